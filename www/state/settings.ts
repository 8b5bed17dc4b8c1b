// The actions that change one thing and nothing else.

import type { Signal } from "@preact/signals";
import type { Practice } from "./link/link.ts";
import { dismiss } from "./notices.ts";
import {
  chosenLabel,
  chosenPanel,
  dialog,
  expanded,
  flipped,
  input,
  labels,
  language,
  pauseAtSolutions,
  practice,
  showTwigs,
  showVisits,
  stepSize,
  topic,
  traceStepSize,
} from "./store.ts";

function setterOf<Value>(setting: Signal<Value>): (value: Value) => void {
  return (value) => {
    setting.value = value;
  };
}

export const setLanguage = setterOf(language);
export const setStepSize = setterOf(stepSize);
export const setPauseAtSolutions = setterOf(pauseAtSolutions);
export const setInput = setterOf(input);
export const setTraceStepSize = setterOf(traceStepSize);
export const setFlipped = setterOf(flipped);
export const setTopic = setterOf(topic);
export const setChosenLabel = setterOf(chosenLabel);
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
