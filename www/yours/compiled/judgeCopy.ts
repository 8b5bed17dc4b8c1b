// A program in Java, C or C++: its traced copy, and the verdict on what that printed.

import { computed, untracked } from "@preact/signals";
import { MAX_SIZES } from "../../engine/engine.ts";
import { goToStep } from "../../state/playback/moves.ts";
import { setup, view } from "../../state/read.ts";
import { resetting } from "../../ui/resetting.ts";
import { chosenMoveLines, correctDraft, draft, draftLanguage } from "../editor/draft.ts";
import { isCompiled } from "../editor/sourceLanguages.ts";
import { showingOfTrace } from "../stepping/showings.ts";
import { copyRun, flipped, owedProgramStep, pythonRun, replaceResult, task } from "../store.ts";
import { DelayedJudge } from "../verdict/judge.ts";
import { type Copy, type MoveLines, traceCopy } from "./copy/copy.ts";
import { type Printed, printed } from "./printed.ts";

export const copySize = computed(() => Math.min(setup.value.n, MAX_SIZES.check));

/** Null unless the editor's language is a compiled one. */
export const copy = computed<Copy | null>(() => {
  const language = draftLanguage.value;
  return isCompiled(language) ? traceCopy(draft.value, language, copySize.value, chosenMoveLines.value) : null;
});

const isChoosing = resetting(false, () => view.value);
export const isChoosingLines = computed(() => isChoosing.value);

/** Opens or closes the dialog for the lines that move a queen. */
export function chooseLines(isOpen: boolean): void {
  isChoosing.value = isOpen;
}

/** Makes this the line that places a queen, or one that lifts her, or takes that back. What is not chosen is found. */
export function toggleMoveLine(line: number, part: keyof MoveLines): void {
  const shown = copy.value?.moveLines[part] ?? [];
  const lines = shown.includes(line)
    ? shown.filter((each) => each !== line)
    : part === "lift"
      ? [...shown, line]
      : [line];
  correctDraft({ moveLines: { place: [], lift: [], ...chosenMoveLines.value, [part]: lines } });
}

/** Where the page asks for the line that places a queen, a click on one that could do so is the answer. */
export function clickLine(line: number, isOnNumber: boolean): void {
  const language = draftLanguage.value;
  if (!isCompiled(language) || !copy.value?.candidates.includes(line)) return;
  const moveLines = { place: [line], lift: [] };
  if (copy.value.text === null && traceCopy(draft.value, language, copySize.value, moveLines).text)
    correctDraft({ moveLines });
  else if (isOnNumber) chooseLines(true);
}

type ToJudge = { source: string; copy: Copy; paste: Printed };

let lastToJudge: ToJudge | null = null;

/** What is to be judged. An edit leaves a run beside the source that made it, so that its cause stays to be mended. */
const toJudge = computed<ToJudge | null>(() => {
  const [now, paste, last] = [copy.value, printed.value, lastToJudge];
  const isOwn = last?.paste === paste && last.copy.text !== null && paste.text.includes(last.copy.stamp);
  if (!now || !paste.text.trim()) lastToJudge = null;
  else if (!isOwn || (last.copy.stamp === now.stamp && last.source !== draft.value))
    lastToJudge = { source: draft.value, copy: now, paste };
  return lastToJudge;
});

const chosenReading = resetting<number | null>(null, () => printed.value);
const judging = new DelayedJudge();

export const copyWaiting = judging.waiting;
/** The copy that was run is no longer the one on offer. */
export const isCopyOutdated = computed(() => toJudge.value !== null && toJudge.value.copy.stamp !== copy.value?.stamp);

export function chooseCopyReading(index: number): void {
  chosenReading.value = index;
}

let wasShown = false;
/** The editor's text is in storage, which is slow to open. */
const hasEditor = computed(() => {
  wasShown ||= view.value === "code";
  return wasShown;
});

/** An effect that drops Python's run once the editor holds another language. */
export function dropPythonRun(): void {
  if (pythonRun.value && draftLanguage.value !== "python") untracked(() => replaceResult(pythonRun, null));
}

/** An effect that judges what the traced copy printed, after each change to it. */
export function judgePrinted(): (() => void) | undefined {
  const judged = hasEditor.value ? toJudge.value : null;
  if (!judged) return void untracked(() => replaceResult(copyRun, null));
  const { source, copy, paste } = judged;
  const evidence = {
    output: paste.text,
    structure: copy.structure,
    stamp: copy.stamp,
    task: task.value,
    choice: chosenReading.value,
    isFlipped: flipped.value,
    n: paste.size || null,
  };
  return judging.start(
    (judge) => judge.call("judgeCopy", evidence),
    (judgement) => {
      const showing = judgement?.trace ? showingOfTrace(judgement.trace) : null;
      replaceResult(copyRun, judgement && { judgement, source, showing });
      const step = owedProgramStep.value;
      owedProgramStep.value = null;
      if (step && showing && view.value === "code") goToStep(step);
    },
  );
}
