// A program in Java, C or C++: its traced copy, and the verdict on what that printed.

import { batch, computed, signal, untracked } from "@preact/signals";
import { MAX_SIZES, type Ruled } from "../../engine/engine.ts";
import { Helper } from "../../engine/helper.ts";
import { goToStep } from "../../state/playback/moves.ts";
import { openDialog } from "../../state/settings.ts";
import { flipped, owedProgramStep, ran, recorded, setup, task, view } from "../../state/store.ts";
import { resetting } from "../../ui/resetting.ts";
import { chosenMarks, correctDraft, draft, draftLanguage } from "../editor/draft.ts";
import { isCompiled } from "../editor/sourceLanguages.ts";
import { TYPING_PAUSE_MS } from "../output/pasted.ts";
import { replace, showingOfTrace } from "../stepping/examined.ts";
import { type Copy, type Marks, traceCopy } from "./copy/copy.ts";
import { type Printed, printed } from "./printed.ts";

export const copySize = computed(() => Math.min(setup.value.n, MAX_SIZES.check));

/** Null unless the editor's language is a compiled one. */
export const copy = computed<Copy | null>(() => {
  const language = draftLanguage.value;
  return isCompiled(language) ? traceCopy(draft.value, language, copySize.value, chosenMarks.value) : null;
});

/** Makes this the line that places a queen, or one that lifts her, or takes that back. What is not chosen is found. */
export function toggleMark(line: number, part: keyof Marks): void {
  const shown = copy.value?.marks[part] ?? [];
  const lines = shown.includes(line)
    ? shown.filter((each) => each !== line)
    : part === "lift"
      ? [...shown, line]
      : [line];
  correctDraft({ marks: { place: [], lift: [], ...chosenMarks.value, [part]: lines } });
}

/** Where the page asks for the line that places a queen, a click on one that could do so is the answer. */
export function clickLine(line: number, isOnNumber: boolean): void {
  const language = draftLanguage.value;
  if (!isCompiled(language) || !copy.value?.candidates.includes(line)) return;
  const marks = { place: [line], lift: [] };
  if (copy.value.text === null && traceCopy(draft.value, language, copySize.value, marks).text) correctDraft({ marks });
  else if (isOnNumber) openDialog("lines");
}

type Case = { source: string; copy: Copy; paste: Printed };

let lastCase: Case | null = null;

/** What is to be judged. An edit leaves a run beside the source that made it, so that its cause stays to be mended. */
const toJudge = computed<Case | null>(() => {
  const [now, paste, last] = [copy.value, printed.value, lastCase];
  const isOwn = last?.paste === paste && last.copy.text !== null && paste.text.includes(last.copy.stamp);
  if (!now || !paste.text.trim()) lastCase = null;
  else if (!isOwn || (last.copy.stamp === now.stamp && last.source !== draft.value))
    lastCase = { source: draft.value, copy: now, paste };
  return lastCase;
});

const chosenReading = resetting<number | null>(null, () => printed.value);
const progress = signal<"checking" | Error | null>(null);

/** Null once `recorded` has the verdict on the text as it is. */
export const judgingProgress = computed(() => progress.value);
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

/** An effect. */
export function dropPythonRun(): void {
  if (ran.value && draftLanguage.value !== "python") untracked(() => replace(ran, null));
}

/** An effect. */
export function judgePrinted(): (() => void) | undefined {
  const judged = hasEditor.value ? toJudge.value : null;
  progress.value = judged && "checking";
  if (!judged) return void untracked(() => replace(recorded, null));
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
  const helper = new Helper();
  const finish = (ruled: Ruled | Error): void =>
    batch(() => {
      helper.stop();
      progress.value = ruled instanceof Error ? ruled : null;
      if (ruled instanceof Error) return replace(recorded, null);
      const { trace } = ruled.checked;
      replace(recorded, { ...ruled, source, showing: trace && showingOfTrace(trace, 0, () => null) });
      const step = owedProgramStep.value;
      owedProgramStep.value = null;
      if (step && trace && view.value === "code") goToStep(step);
    });
  const timer = setTimeout(() => helper.call("ruleOnCopy", evidence).then(finish, finish), TYPING_PAUSE_MS);
  return () => {
    clearTimeout(timer);
    helper.stop();
  };
}
