// The output being checked. It outlasts a visit to another tab, and a reload.

import { batch, computed, untracked } from "@preact/signals";
import { kept } from "../../state/link/visit.ts";
import { goToStep } from "../../state/playback/moves.ts";
import { view } from "../../state/read.ts";
import { resetting } from "../../ui/resetting.ts";
import { showingOfTrace } from "../stepping/showings.ts";
import { owedOutputStep, packedOutput, pastedRun, replaceResult, pastedSize as size, task } from "../store.ts";
import { DelayedJudge } from "../verdict/judge.ts";
import { offerUndo } from "./outputNews.ts";

const text = kept("pasted", "");
const chosenReading = resetting<number | undefined>(undefined, () => [text.value, size.value]);
const judging = new DelayedJudge();

export const pastedText = computed(() => text.value);
export const isPastedTextSaved = computed(() => text.isSaved);
/** 0 leaves n to the boards. */
export const givenSize = computed(() => size.value);
export const pastedWaiting = judging.waiting;

export function setPastedText(next: string): void {
  batch(() => {
    [text.value, packedOutput.value, owedOutputStep.value] = [next, null, null];
  });
}

/** For a change that the text box's own Undo cannot take back. */
export function replacePastedText(next: string, news: string = "The earlier text was replaced."): void {
  const before = text.value;
  setPastedText(next);
  if (before.trim() && before !== next) offerUndo(news, () => setPastedText(before));
}

export function setGivenSize(n: number): void {
  size.value = n;
}

export function chooseReading(index: number): void {
  chosenReading.value = index;
}

/** An effect that judges the text after each change. The last verdict stays meanwhile, so that the screen holds still. */
export function judgePasted(): (() => void) | undefined {
  const [output, options, choice] = [text.value, { n: size.value || undefined, task: task.value }, chosenReading.value];
  if (!output) return void untracked(() => replaceResult(pastedRun, null));
  return judging.start(
    (judge) => judge.call("judgeOutput", output, options, choice),
    (judgement) => {
      replaceResult(pastedRun, judgement && { judgement, showing: judgement.trace && showingOfTrace(judgement.trace) });
      const step = owedOutputStep.value;
      owedOutputStep.value = null;
      if (step && view.value === "check" && judgement?.trace) goToStep(step);
    },
  );
}
