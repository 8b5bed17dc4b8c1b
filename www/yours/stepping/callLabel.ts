// What the user sees of a program that is not about queens: its nodes' labels, and its grid.

import { computed } from "@preact/signals";
import { ARGUMENTS } from "../python/callLabels.ts";
import { chosenGrid, chosenLabel, shownCalls } from "../store.ts";

/** The choice that shows no grid. No variable has this name. */
export const NO_GRID = "(none)";

export const callLabel = computed(() => {
  const { labels = [] } = shownCalls.value ?? {};
  return labels.includes(chosenLabel.value) ? chosenLabel.value : (labels[0] ?? ARGUMENTS);
});

/** The variable whose grid stands in the board's place, if one does. */
export const shownGrid = computed(() => {
  const { names = [], usual = null } = shownCalls.value?.grids ?? {};
  return chosenGrid.value === NO_GRID ? null : names.includes(chosenGrid.value) ? chosenGrid.value : usual;
});
