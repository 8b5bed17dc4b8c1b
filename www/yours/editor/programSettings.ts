// What belongs to one program and not to the next: its Input, Flip, topic, label, the files beside it, and its run.

import { batch } from "@preact/signals";
import type { Topic } from "../../engine/engine.ts";
import {
  chosenGrid,
  chosenLabel,
  flipped,
  input,
  isLabWork,
  pythonRun,
  replaceResult,
  submission,
  topic,
} from "../store.ts";
import { linesOf } from "./sourceLines.ts";

export type ProgramSettings = {
  input: string;
  flip: boolean;
  about: Topic | null;
  label: string;
  grid: string;
  isLabWork: boolean;
  submission: typeof submission.value;
};

export const NO_SETTINGS: ProgramSettings = {
  input: "",
  flip: false,
  about: null,
  label: "",
  grid: "",
  isLabWork: false,
  submission: null,
};

/** By their text, so that Undo brings a program's settings back with it. */
const settingsLeft = new Map<string, ProgramSettings>();

/** The settings came in a link with no program, so they are for the one that is pasted next. */
let areUnclaimed = false;

export function setUnclaimed(is: boolean): void {
  areUnclaimed = is;
}

export const programSettings = (): ProgramSettings => ({
  input: input.value,
  flip: flipped.value,
  about: topic.value,
  label: chosenLabel.value,
  grid: chosenGrid.value,
  isLabWork: isLabWork.value,
  submission: submission.value,
});

export function applySettings(next: ProgramSettings): void {
  batch(() => {
    [input.value, flipped.value, topic.value, chosenLabel.value] = [next.input, next.flip, next.about, next.label];
    [chosenGrid.value, isLabWork.value, submission.value] = [next.grid, next.isLabWork, next.submission];
  });
}

const questionsIn = (source: string): number => source.match(/\binput\s*\(|\bstdin\b/g)?.length ?? 0;

/** An edit leaves the same program if it keeps most of its lines, and asks as many questions. */
export function isSameProgram(before: string, after: string): boolean {
  const filled = (source: string): string[] => linesOf(source).flatMap((line) => line.trim() || []);
  const [old, now] = [filled(before), new Set(filled(after))];
  return 2 * old.filter((line) => now.has(line)).length >= old.length && questionsIn(before) === questionsIn(after);
}

/** Another program takes the editor. A student who pastes it over a lab's starter is still doing that lab. */
export function changeProgram(from: string, to: string, how: "opened" | "edited"): void {
  const left = programSettings();
  if (from.trim()) settingsLeft.set(from, left);
  const next = areUnclaimed && how === "edited" ? left : (settingsLeft.get(to) ?? NO_SETTINGS);
  batch(() => {
    applySettings({ ...next, isLabWork: next.isLabWork || (how === "edited" && left.isLabWork) });
    replaceResult(pythonRun, null);
  });
}
