// The state of Your code. Components read it through read.ts, and call actions.

import { batch, computed, type Signal, signal } from "@preact/signals";
import type { Judgement, Task, Topic } from "../engine/engine.ts";
import { kept } from "../state/link/visit.ts";
import { halt } from "../state/playback/transport.ts";
import { shown, view } from "../state/read.ts";
import type { Showing } from "../state/shapes.ts";
import type { LinkKeys } from "./link/keys.ts";
import type { Between, CopyResult, PythonRun, Result, TraceStepSize } from "./shapes.ts";

// What has been judged.

/** The editor's program has one of these two, by its language, and an empty board until then. */
export const pythonRun = signal<PythonRun | null>(null);
export const copyRun = signal<CopyResult | null>(null);
export const blank = signal<Showing | null>(null);
/** The text of Paste output. */
export const pastedRun = signal<Result | null>(null);

/** The result of the view that is on screen. */
export const shownResult = computed<Result | null>(() =>
  view.value === "code" ? (copyRun.value ?? pythonRun.value) : view.value === "check" ? pastedRun.value : null,
);
export const showing = computed(() => shownResult.value?.showing ?? (view.value === "code" ? blank.value : null));
export const shownTrace = computed(() => shownResult.value?.judgement.trace ?? null);
/** Set while a program that is not about queens is on screen. */
export const shownCalls = computed(() =>
  shownResult.value === pythonRun.value ? (pythonRun.value?.calls ?? null) : null,
);

/** Puts `next` in the place of whatever `slot` holds, and frees the old run. */
export function replaceResult<Kind extends Result>(slot: Signal<Kind | null>, next: Kind | null): void {
  const old = slot.peek()?.showing;
  batch(() => {
    if (old === shown.peek()) halt();
    slot.value = next;
  });
  old?.run.free();
}

// What the user has chosen.

export const task = signal<Task>("all");
/** The answers to the program's questions, and what its random numbers follow from. */
export const input = signal("");
export const seed = signal<number | null>(null);
/** The program's board is drawn transposed. */
export const flipped = signal(false);
/** What the user says that the program is about. */
export const topic = signal<Topic | null>(null);
/** The variable that labels its calls, or empty. */
export const chosenLabel = signal("");
/** The variable whose grid is shown, or empty. */
export const chosenGrid = signal("");
/** The editor's program came in a link that is about queens, or was pasted over one that did. */
export const isLabWork = kept("lab-work", false);
/** Set while the editor's program is a row of the marks, which is judged as it was there. */
export const submission = signal<{ modules: Record<string, string> } | null>(null);
/** Null leaves the topic to the evidence. */
export const knownTopic = computed<Topic | null>(
  () => topic.value ?? (isLabWork.value || submission.value ? "queens" : null),
);
/** The size that the pasted text is judged at, or 0. */
export const pastedSize = kept("pasted-size", 0);

// Where stepping stands.

export const traceStepSize = signal<TraceStepSize>("moves");
export const between = signal<Between | null>(null);
/** The judgement for which Go to the fault was last pressed. */
export const soughtIn = signal<Judgement | null>(null);

// What the link carries.

/** The editor's text, packed. Null from an edit until it is run or shared. */
export const packedProgram = signal<string | null>(null);
/** What goes into the link with it. */
export const besideProgram = signal<Pick<LinkKeys, "language" | "moveLines" | "output" | "size">>({
  language: null,
  moveLines: null,
  output: null,
  size: 0,
});
export const packedOutput = signal<string | null>(null);
/** A link's step, until the program has been run or the pasted text judged. */
export const owedProgramStep = signal<number | null>(null);
export const owedOutputStep = signal<number | null>(null);
