// The actions that change one thing and nothing else.

import type { Signal } from "@preact/signals";
import type { Practice } from "./link/shape.ts";
import { dismiss } from "./notices.ts";
import {
  chosenPanel,
  dialog,
  expanded,
  labels,
  language,
  pauseAtSolutions,
  practice,
  showTwigs,
  showVisits,
} from "./store.ts";

export function setterOf<Value>(setting: Signal<Value>): (value: Value) => void {
  return (value) => {
    setting.value = value;
  };
}

export const setLanguage = setterOf(language);
export const setPauseAtSolutions = setterOf(pauseAtSolutions);
export const setLabels = setterOf(labels);
export const setShowTwigs = setterOf(showTwigs);
export const setShowVisits = setterOf(showVisits);
export const setExpanded = setterOf(expanded);
export const choosePanel = setterOf(chosenPanel);
export const openDialog = setterOf(dialog);

export const closeDialog = (): void => openDialog(null);

export function changePractice(part: Partial<Practice>): void {
  dismiss();
  practice.value = { ...practice.value, ...part };
}
