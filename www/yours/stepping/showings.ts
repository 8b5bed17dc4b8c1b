// Makes a run that the visualizer can show: of a trace of queens, or of a recursion's calls.

import { CallStep, MAX_SIZES, Run, type Traced } from "../../engine/engine.ts";
import type { Setup } from "../../engine/setup.ts";
import { inform } from "../../state/notices.ts";
import { goToStep } from "../../state/playback/moves.ts";
import { showingOf } from "../../state/playback/run.ts";
import { scene, setup } from "../../state/read.ts";
import type { Showing, Stepping } from "../../state/shapes.ts";
import type { Call } from "../python/call.ts";
import type { Calls } from "../python/callLabels.ts";
import type { Examination } from "../python/examine.ts";
import type { Execution } from "../python/execution.ts";
import type { PythonRun } from "../shapes.ts";
import { between, blank } from "../store.ts";
import { callLabel } from "./callLabel.ts";
import { callSubject } from "./callSubject.ts";
import { callTreeOf } from "./paintCalls.ts";
import { linePosition } from "./position.ts";
import { TRACE_STEPPING } from "./stepSizes.ts";
import { type LinePosition, traceSubject } from "./traceSubject.ts";

const MOST_LINE_STEPS = 200_000;

const plainBoard = (n: number): Setup => ({ n, algorithm: "sets", given: [], blocked: [] });

/** With no trace it is an empty board of size `n`. */
export function showingOfTrace(
  trace: Traced | null,
  n: number = 0,
  position: () => LinePosition | null = () => null,
): Showing {
  const board = plainBoard(trace?.n ?? n);
  const subject = traceSubject(trace, position, () => between.value);
  return showingOf(Run.ofTrace(board.n, trace?.events ?? new Uint32Array()), board, subject, TRACE_STEPPING);
}

export function showBlankBoard(): void {
  const [n, old] = [Math.min(setup.value.n, MAX_SIZES.check), blank.value];
  if (old?.board.n === n) return;
  blank.value = showingOfTrace(null, n);
  old?.run.free();
}

function steppingOfCalls(steps: CallStep[]): Stepping {
  return {
    ...TRACE_STEPPING,
    isInBranch: ({ state: { counts } }) => counts.placements > counts.backtracks,
    goToNextResult() {
      const step = steps.indexOf(CallStep.CallWithResult, scene.value.state.index);
      if (step < 0) inform("No later call is known to give a result.");
      else goToStep(step + 1);
    },
  };
}

function showingOfCalls(calls: Calls, stepCount: number, watched: Execution, repeat: Call | undefined): Showing {
  const steps = Array.from({ length: stepCount }, (_, at) => {
    const call = calls.steps[at];
    if (!call || call.exit === at + 1) return CallStep.Return;
    return Number.isFinite(call.gives) ? CallStep.CallWithResult : CallStep.Call;
  });
  const subject = callSubject(
    calls,
    () => linePosition.value,
    () => callLabel.value,
    watched.output,
    repeat,
  );
  return showingOf(Run.ofCalls(steps), plainBoard(1), subject, steppingOfCalls(steps), callTreeOf(calls));
}

function momentsOfSources(trace: Traced | null, watched: Execution): PythonRun["momentOfSource"] {
  if (!trace?.printed) return (move) => watched.momentOfMove[move] ?? 0;
  const ends = Array.from(`${watched.output}\n`.matchAll(/\r\n?|\n/g), ({ index }) => index);
  return (line) => watched.momentOfOutput(ends[line - 1] ?? Number.POSITIVE_INFINITY);
}

/** `isFinal` says that no recording is still to come. */
export function pythonRunOf(examination: Examination, isFinal: boolean): PythonRun {
  const { plain, recording, judgement } = examination;
  const watched = recording ?? plain;
  if (judgement.verdict.topic === "other") {
    const calls = watched.calls();
    // With no recursion each line is a step, which moves nothing in the tree.
    const lines = Array.from({ length: Math.min(watched.moments, MOST_LINE_STEPS) }, (_, at) => at + 1);
    const moments = [0, ...(calls.steps.length > 0 ? calls.moments : lines)];
    const repeat = judgement.verdict.crash?.isOverflow || plain.ending.kind === "stopped" ? calls.repeat() : undefined;
    const showing = showingOfCalls(calls, moments.length - 1, watched, repeat);
    return { ...examination, isFinal, showing, watched, calls, repeat, moments, momentOfSource: () => 0 };
  }
  const showing = showingOfTrace(judgement.trace, judgement.report.n ?? plain.n, () => linePosition.value);
  const momentOfSource = momentsOfSources(judgement.trace, watched);
  const moments = [0, ...Array.from(judgement.trace?.sources ?? [], momentOfSource)];
  return { ...examination, isFinal, showing, watched, calls: null, moments, momentOfSource };
}
