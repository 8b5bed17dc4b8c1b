// The call tree that is on screen, if the program is not about queens.

import { computed } from "@preact/signals";
import { chosenLabel, ran, shown } from "../../state/store.ts";

export const shownCalls = computed(() => (ran.value?.showing === shown.value ? ran.value.calls : null));

/** The choice of label that stands for the arguments. No variable has this name. */
export const ARGUMENTS = "(arguments)";

/** The variable that labels the nodes, or null for the arguments. */
export const callLabel = computed(() => {
  const [calls, chosen] = [shownCalls.value, chosenLabel.value];
  return chosen === ARGUMENTS ? null : calls?.variables.includes(chosen) ? chosen : (calls?.usual ?? null);
});
