// The variable that labels the calls of a program that is not about queens.

import { computed } from "@preact/signals";
import { chosenLabel, shownCalls } from "../store.ts";

/** The choice of label that stands for the arguments. No variable has this name. */
export const ARGUMENTS = "(arguments)";

/** The variable that labels the nodes, or null for the arguments. */
export const callLabel = computed(() => {
  const [calls, chosen] = [shownCalls.value, chosenLabel.value];
  return chosen === ARGUMENTS ? null : calls?.variables.includes(chosen) ? chosen : (calls?.usual ?? null);
});
