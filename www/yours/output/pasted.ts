// The output being checked. It outlasts a visit to another tab, and a reload.

import { batch, computed, signal, untracked } from "@preact/signals";
import type { Checked } from "../../engine/engine.ts";
import { Helper } from "../../engine/helper.ts";
import { kept } from "../../state/link/visit.ts";
import { goToStep } from "../../state/playback/moves.ts";
import { owedOutputStep, packedOutput, pasted, pastedSize as size, task, view } from "../../state/store.ts";
import { resetting } from "../../ui/resetting.ts";
import { replace, showingOfTrace } from "../stepping/examined.ts";
import { offerUndo } from "./outputNews.ts";

export const TYPING_PAUSE_MS = 250;

const text = kept("pasted", "");
const chosenReading = resetting<number | undefined>(undefined, () => [text.value, size.value]);
const progress = signal<"checking" | Error | null>(null);

export const pastedText = computed(() => text.value);
export const isPastedTextSaved = computed(() => text.isSaved);
/** 0 leaves n to the boards. */
export const givenSize = computed(() => size.value);
/** Null once `pasted` has the verdict on the text as it is. */
export const checkProgress = computed(() => progress.value);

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

/** An effect. The last verdict stays until the next has come, so that the screen holds still for typing. */
export function checkPasted(): (() => void) | undefined {
  const [output, options, choice] = [text.value, { n: size.value || undefined, task: task.value }, chosenReading.value];
  progress.value = output ? "checking" : null;
  if (!output) return void untracked(() => replace(pasted, null));
  const helper = new Helper();
  const finish = (checked: Checked | Error): void =>
    batch(() => {
      helper.stop();
      progress.value = checked instanceof Error ? checked : null;
      replace(
        pasted,
        checked instanceof Error
          ? null
          : { checked, showing: checked.trace && showingOfTrace(checked.trace, 0, () => null) },
      );
      const step = owedOutputStep.value;
      owedOutputStep.value = null;
      if (step && view.value === "check" && pasted.value?.showing) goToStep(step);
    });
  const timer = setTimeout(() => helper.call("check", output, options, choice).then(finish, finish), TYPING_PAUSE_MS);
  return () => {
    clearTimeout(timer);
    helper.stop();
  };
}
