// Runs the editor's program, and has it judged.

import { batch, computed, signal, untracked } from "@preact/signals";
import type { Ruled, Task, Traced } from "../../engine/engine.ts";
import { MAX_SIZES, Run } from "../../engine/engine.ts";
import { Helper } from "../../engine/helper.ts";
import { dismiss, inform, warn } from "../../state/notices.ts";
import { goToStep } from "../../state/playback/moves.ts";
import { showingOf } from "../../state/playback/run.ts";
import { halt } from "../../state/playback/transport.ts";
import type { Ran } from "../../state/shapes.ts";
import {
  blank,
  chosenPanel,
  expanded,
  flipped,
  input,
  knownTopic,
  owedProgramStep,
  present,
  ran,
  recorded,
  seed,
  setup,
  soughtFault,
  submission,
  task,
  view,
} from "../../state/store.ts";
import { isWide } from "../../ui/display.ts";
import { draft, draftLanguage, packDraft } from "../editor/draft.ts";
import { isSameProgram, setUnclaimed } from "../editor/programSettings.ts";
import { type Examination, examine, MARKING_SEED, type Means, usesRandom } from "../python/examine.ts";
import type { Execution } from "../python/execution.ts";
import { execute, type PythonStage, releasePython, stopPython } from "../python/python.ts";
import { callSubject } from "../stepping/callSubject.ts";
import { replace, showingOfTrace } from "../stepping/examined.ts";
import { goToEnd, linePosition } from "../stepping/lines.ts";
import { callLabel } from "../stepping/shownCalls.ts";

/** While it is `checking` more sizes or `recording`, the verdict so far is on screen. */
type Stage = PythonStage | "checking" | "recording";

const MOST_LINE_STEPS = 200_000;

const stage = signal<Stage | null>(null);
const failure = signal<string | null>(null);
const isStopped = signal(false);
/** Aborted when a later Run takes its place. */
let latest = new AbortController();
const judge = new Helper();

/** Null unless a run is under way. */
export const runStage = computed(() => stage.value);
export const hasEarlyVerdict = computed(() => stage.value === "checking" || stage.value === "recording");
export const canStop = computed(() => stage.value !== null && !isStopped.value);
/** Why the last Run had no result. */
export const runFailure = computed(() => failure.value);
export const ranSource = computed(() => (recorded.value ?? ran.value?.request)?.source ?? null);
/** The editor no longer holds the program that was run. */
export const isEdited = computed(() => ranSource.value !== null && ranSource.value !== draft.value);

/** There is Python in the editor, and nothing of it to play. */
export const awaitsFirstRun = computed(
  () =>
    view.value === "code" &&
    draftLanguage.value === "python" &&
    (!ran.value || (Boolean(present.value) && isEdited.value)),
);

/** What has changed since the run on screen, so that its verdict no longer holds. */
export const changedSinceRun = computed(() => {
  if (!ran.value) return null;
  const { request, plain, evidence } = ran.value;
  if (isEdited.value) return "program";
  if (request.input !== input.value) return "input";
  if (ran.value.calls && !evidence.takesN) return null;
  if (evidence.task !== task.value) return "task";
  return [request.n, plain.n].includes(setup.value.n) ? null : "size";
});

export function showBlankBoard(): void {
  const [n, old] = [Math.min(setup.value.n, MAX_SIZES.check), blank.value];
  if (old?.board.n === n) return;
  blank.value = showingOfTrace(null, n, () => null);
  old?.run.free();
}

function momentsOfSources(trace: Traced | null, watched: Execution): Ran["momentOfSource"] {
  if (!trace?.printed) return (move) => watched.momentOfMove[move] ?? 0;
  const ends = Array.from(`${watched.output}\n`.matchAll(/\r\n?|\n/g), ({ index }) => index);
  return (line) => watched.momentOfOutput(ends[line - 1] ?? Number.POSITIVE_INFINITY);
}

function showCalls(examination: Examination, watched: Execution): void {
  const calls = watched.calls();
  // With no recursion each line is a step, which moves nothing in the tree.
  const lines = Array.from({ length: Math.min(watched.moments, MOST_LINE_STEPS) }, (_, at) => at + 1);
  const moments = [0, ...(calls.steps.length > 0 ? calls.moments : lines)];
  const steps = new Uint8Array(moments.length - 1);
  calls.steps.forEach(({ exit, gives }, at) => {
    steps[at] = exit === at + 1 ? 0 : Number.isFinite(gives) ? 2 : 1;
  });
  const subject = callSubject(
    calls,
    () => linePosition.value,
    () => callLabel.value,
    (from, to) => watched.output.slice(watched.momentAt(from).printed, watched.momentAt(to).printed),
  );
  const showing = showingOf(Run.ofCalls(steps), { n: 1, algorithm: "sets", given: [], blocked: [] }, subject);
  replace(ran, {
    ...examination,
    checked: examination.ruled.checked,
    showing,
    watched,
    calls,
    moments,
    momentOfSource: () => 0,
  });
}

function show(examination: Examination): void {
  const { plain, recording, ruled } = examination;
  const [{ checked }, watched] = [ruled, recording ?? plain];
  if (ruled.ruling.topic === "other") {
    showCalls(examination, watched);
    // With no tree to grow, or after a crash, its output is what there is to see.
    const hasTree = ran.value?.calls?.steps.length && plain.ending.kind === "finished";
    if (!hasTree && view.value === "code") goToEnd();
    return;
  }
  const showing = showingOfTrace(checked.trace, checked.report.n ?? plain.n, () => linePosition.value);
  const momentOfSource = momentsOfSources(checked.trace, watched);
  const moments = [0, ...Array.from(checked.trace?.sources ?? [], momentOfSource)];
  replace(ran, { ...examination, checked, showing, watched, calls: null, moments, momentOfSource });
}

const rule: Means["rule"] = (evidence, moves) => judge.call("rule", evidence, moves);

/** `board` names the variable to watch, in the same run as before. */
export async function runProgram(board?: string): Promise<void> {
  const [source, { n }] = [draft.value, setup.value];
  if (canStop.value) return;
  if (draftLanguage.value !== "python") {
    if (!isWide.value) [chosenPanel.value, expanded.value] = ["verdict", false];
    return;
  }
  if (n > MAX_SIZES.check) return warn(`Your code runs up to n = ${MAX_SIZES.check}, and the board size is ${n}.`);
  latest.abort();
  judge.stop();
  stopPython();
  latest = new AbortController();
  const { signal } = latest;
  const modules = submission.value?.modules;
  const isRepeat = board !== undefined || owedProgramStep.value !== null;
  batch(() => {
    halt();
    dismiss();
    soughtFault.value = null;
    setUnclaimed(false);
    [stage.value, failure.value, isStopped.value] = ["loading", null, false];
    const nextSeed = submission.value ? MARKING_SEED : (isRepeat && seed.value) || Math.ceil(Math.random() * 1e6);
    seed.value = usesRandom({ source, modules }) ? nextSeed : null;
    if (!isWide.value) [chosenPanel.value, expanded.value] = ["verdict", false];
  });
  packDraft();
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
        rule,
        execute(job) {
          signal.throwIfAborted();
          return execute(job, (next) => {
            if (!hasEarlyVerdict.value) stage.value = next;
          });
        },
        isStopped: () => isStopped.value,
        onVerdict(early) {
          if (signal.aborted || draft.value !== source) return;
          show(early);
          stage.value = early.evidence.isOngoing ? "checking" : "recording";
        },
      },
    );
    signal.throwIfAborted();
    // The user may have been stepping through the recording while other sizes were checked.
    const isShown = examination.recording && ran.value?.recording === examination.recording;
    const reached = isShown ? ran.value?.showing.scene.value.state.index : 0;
    // Another program has taken the editor meanwhile.
    if (!isSameProgram(source, draft.value)) replace(ran, null);
    else {
      if (examination.request.input !== request.input) {
        input.value = examination.request.input;
        inform("Input was emptied, because this program asks only for the board size.");
      }
      show(examination);
    }
    const step = reached || owedProgramStep.value;
    owedProgramStep.value = null;
    if (step && ran.value && view.value === "code") goToStep(step);
  } catch (error) {
    if (signal.aborted) return;
    replace(ran, null);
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
  const before = ran.value;
  if (!before || stage.value) return;
  const evidence = { ...before.evidence, task: task.value, isFlipped: flipped.value, topic: knownTopic.value, choice };
  judge.stop();
  judge.call("rule", evidence, before.recording?.moves).then(
    (ruled: Ruled) => ran.value === before && show({ ...before, evidence, ruled }),
    (error: Error) => warn(`The check could not run: ${error.message}.`),
  );
}

/** An effect. However the task, the flip or the topic changes, the verdict follows it. */
export function followTask(): void {
  const evidence = stage.value ? undefined : ran.value?.evidence;
  if (
    evidence &&
    (evidence.task !== task.value || evidence.isFlipped !== flipped.value || evidence.topic !== knownTopic.value)
  )
    untracked(() => judgeAgain(evidence.choice));
}

export function chooseTask(next: Task): void {
  task.value = next;
}
