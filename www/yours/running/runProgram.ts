// Runs the editor's program, and has it judged.

import { batch, computed, signal, untracked } from "@preact/signals";
import type { Judgement } from "../../engine/engine.ts";
import { MAX_SIZES } from "../../engine/engine.ts";
import { presentBeside } from "../../state/modes/presenting.ts";
import { dismiss, inform, warn } from "../../state/notices.ts";
import { goToStep } from "../../state/playback/moves.ts";
import { halt } from "../../state/playback/transport.ts";
import { present, setup, view } from "../../state/read.ts";
import { choosePanel, setExpanded } from "../../state/settings.ts";
import { isWide } from "../../ui/display.ts";
import { dismissDraftNews, draft, draftLanguage } from "../editor/draft.ts";
import { isSameProgram, setUnclaimed } from "../editor/programSettings.ts";
import { packProgram } from "../link/programLink.ts";
import { type Examination, examine, MARKING_SEED, usesRandom } from "../python/examine.ts";
import { endOfJob, execute, type PythonStage, releasePython, stopPython } from "../python/python.ts";
import { shownGrid } from "../stepping/callLabel.ts";
import { goToEnd } from "../stepping/position.ts";
import { pythonRunOf } from "../stepping/showings.ts";
import {
  copyRun,
  flipped,
  input,
  knownTopic,
  owedProgramStep,
  pythonRun,
  replaceResult,
  seed,
  soughtIn,
  submission,
  task,
} from "../store.ts";
import { Judge } from "../verdict/judge.ts";

/** While it is `checking` more sizes or `recording`, the verdict so far is on screen. */
type Stage = PythonStage | "checking" | "recording";

const stage = signal<Stage | null>(null);
const failure = signal<string | null>(null);
const isStopped = signal(false);
/** Aborted when a later Run takes its place. */
let latest = new AbortController();
const judge = new Judge();

/** Null unless a run is under way. */
export const runStage = computed(() => stage.value);
export const hasEarlyVerdict = computed(() => stage.value === "checking" || stage.value === "recording");
export const canStop = computed(() => stage.value !== null && !isStopped.value);
/** Why the last Run had no result. */
export const runFailure = computed(() => failure.value);
export const ranSource = computed(() => (copyRun.value ?? pythonRun.value?.request)?.source ?? null);
/** The editor no longer holds the program that was run. */
export const isEdited = computed(() => ranSource.value !== null && ranSource.value !== draft.value);

/** There is Python in the editor, and nothing of it to play. */
export const awaitsFirstRun = computed(
  () =>
    view.value === "code" &&
    draftLanguage.value === "python" &&
    (!pythonRun.value || (Boolean(present.value) && isEdited.value)),
);

/** What has changed since the run on screen, so that its verdict no longer holds. */
export const changedSinceRun = computed(() => {
  if (!pythonRun.value) return null;
  const { request, plain, evidence } = pythonRun.value;
  if (isEdited.value) return "program";
  if (request.input !== input.value) return "input";
  if (pythonRun.value.calls && !evidence.takesN) return null;
  if (evidence.task !== task.value) return "task";
  return [request.n, plain.n].includes(setup.value.n) ? null : "size";
});

function show(examination: Examination, isFinal: boolean = true): void {
  const next = pythonRunOf(examination, isFinal);
  replaceResult(pythonRun, next);
  // Show the output first if the program crashed or has no tree.
  const lacksTree = next.calls && !(next.calls.steps.length > 0 && next.plain.ending.kind === "finished");
  if (view.value !== "code") return;
  if (next.repeat) goToStep(next.repeat.entry);
  else if (lacksTree) goToEnd();
  // A clicker cannot open the code, and a grid means little without it.
  if (present.value === "board" && shownGrid.value) presentBeside("code");
}

/** A narrow screen shows one panel at a time, and the code that is about to play needs all of its own. */
function showVerdictPanel(): void {
  if (isWide.value) return;
  choosePanel("verdict");
  setExpanded(false);
  dismissDraftNews();
}

/** `board` names the variable to watch, in the same run as before. */
export async function runProgram(board?: string): Promise<void> {
  const [source, { n }] = [draft.value, setup.value];
  if (canStop.value) return;
  if (source.trim() === "") return inform("There is no program to run yet. Write one, paste one, or see an example.");
  if (draftLanguage.value !== "python") {
    showVerdictPanel();
    return;
  }
  if (n > MAX_SIZES.check) return warn(`Your code runs up to n = ${MAX_SIZES.check}, and the board size is ${n}.`);
  latest.abort();
  judge.stop();
  latest = new AbortController();
  const { signal } = latest;
  const modules = submission.value?.modules;
  const isRepeat = board !== undefined || owedProgramStep.value !== null;
  batch(() => {
    halt();
    dismiss();
    soughtIn.value = null;
    setUnclaimed(false);
    [stage.value, failure.value, isStopped.value] = ["loading", null, false];
    const nextSeed = submission.value ? MARKING_SEED : (isRepeat && seed.value) || Math.ceil(Math.random() * 1e6);
    seed.value = usesRandom({ source, modules }) ? nextSeed : null;
    showVerdictPanel();
  });
  packProgram();
  const request = {
    source,
    n,
    board,
    task: task.value,
    input: input.value,
    seed: seed.value ?? 0,
    isFlipped: flipped.value,
    topic: knownTopic.value,
    modules,
    isMarking: submission.value !== null,
  };
  try {
    const examination = await examine(
      { ...request, keepsSize: Boolean(owedProgramStep.value) },
      {
        judge: (evidence, moves) => judge.call("judgeRun", evidence, moves),
        async execute(job) {
          await endOfJob();
          signal.throwIfAborted();
          return execute(job, (next) => {
            if (!hasEarlyVerdict.value) stage.value = next;
          });
        },
        isStopped: () => isStopped.value,
        onVerdict(early) {
          if (signal.aborted || draft.value !== source) return;
          show(early, false);
          stage.value = early.evidence.isOngoing ? "checking" : "recording";
        },
      },
    );
    signal.throwIfAborted();
    // The user may have been stepping through the recording while other sizes were checked.
    const isShown = examination.recording && pythonRun.value?.recording === examination.recording;
    const reached = isShown ? pythonRun.value?.showing.scene.value.state.index : 0;
    // Another program has taken the editor meanwhile.
    if (!isSameProgram(source, draft.value)) replaceResult(pythonRun, null);
    else {
      if (examination.request.input !== request.input) {
        input.value = examination.request.input;
        inform("Input was emptied, because this program asks only for the board size.");
      }
      show(examination);
    }
    const step = reached || owedProgramStep.value;
    owedProgramStep.value = null;
    if (step && pythonRun.value && view.value === "code") goToStep(step);
  } catch (error) {
    if (signal.aborted) return;
    replaceResult(pythonRun, null);
    failure.value = (error as Error).message;
  }
  releasePython();
  stage.value = null;
}

export function stopProgram(): void {
  isStopped.value = true;
  stopPython();
}

/** Judges the last run again, for the task, flip and topic that are chosen now, or with another part of its output as the answer. */
export function judgeAgain(choice: number | null = null): void {
  const before = pythonRun.value;
  if (!before || stage.value) return;
  const evidence = { ...before.evidence, task: task.value, isFlipped: flipped.value, topic: knownTopic.value, choice };
  judge.stop();
  judge.call("judgeRun", evidence, before.recording?.moves).then(
    (judgement: Judgement) => pythonRun.value === before && show({ ...before, evidence, judgement }),
    (error: Error) => warn(`The check could not run: ${error.message}.`),
  );
}

/** An effect that has the run judged again whenever the task, the flip or the topic changes. */
export function followTask(): void {
  const evidence = stage.value ? undefined : pythonRun.value?.evidence;
  if (
    evidence &&
    (evidence.task !== task.value || evidence.isFlipped !== flipped.value || evidence.topic !== knownTopic.value)
  )
    untracked(() => judgeAgain(evidence.choice));
}
