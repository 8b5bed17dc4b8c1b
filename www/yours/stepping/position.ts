// Where a user's program stands. That may be between two numbered steps: at a refusal, or at a line of Python.
// A moment is the instant after one line has run, and it belongs to the last step before it.

import { batch, computed } from "@preact/signals";
import type { Ending, Scene, Traced, TracedFault } from "../../engine/engine.ts";
import { holds } from "../../engine/square.ts";
import { dismiss } from "../../state/notices.ts";
import { arrive } from "../../state/playback/moves.ts";
import { halt, pursueFor } from "../../state/playback/transport.ts";
import { run, scene, subject, textScene, view } from "../../state/read.ts";
import { choosePanel } from "../../state/settings.ts";
import { isWide } from "../../ui/display.ts";
import type { PythonRun } from "../shapes.ts";
import { between, pythonRun, shownResult, shownTrace, soughtIn } from "../store.ts";
import { countRefusals, queensAbove, refusalAt, refusalOfEvent, refusalsBefore } from "./refusals.ts";
import type { LinePosition } from "./traceSubject.ts";

/** `passed` counts the refusals so far. With `isAtRefusal`, the last of them is what is shown. */
export type Place = { step: number; moment: number; passed: number; isAtRefusal: boolean };

/** Null where the result on screen has no lines. */
const shownProgram = computed(() => (shownResult.value === pythonRun.value ? pythonRun.value : null));

export function placeOfStep(step: number): Place {
  const [trace, moment] = [shownTrace.value, shownProgram.value?.moments[step] ?? 0];
  return { step, moment, passed: trace ? refusalsBefore(trace, step) : 0, isAtRefusal: false };
}

export function placeOfRefusal(index: number): Place {
  const { step = 0, source = 0 } = shownTrace.value ? refusalAt(shownTrace.value, index) : {};
  return { step, moment: shownProgram.value?.momentOfSource(source) ?? 0, passed: index + 1, isAtRefusal: true };
}

export function placeOfMoment(wanted: number): Place {
  const [program, trace] = [shownProgram.value, shownTrace.value];
  if (!program) return placeOfStep(0);
  const { moments, watched, momentOfSource } = program;
  const moment = Math.max(0, Math.min(wanted, watched.moments));
  let step = scene.value.state.index;
  while (step > 0 && (moments[step] ?? 0) > moment) step--;
  while ((moments[step + 1] ?? Number.POSITIVE_INFINITY) <= moment) step++;
  const passed = trace
    ? countRefusals(trace, (it) => it.step < step || (it.step === step && momentOfSource(it.source) <= moment))
    : 0;
  const last = passed > 0 ? placeOfRefusal(passed - 1) : null;
  const isAtRefusal = last?.step === step && last.moment === moment && moments[step] !== moment;
  return { step, moment, passed, isAtRefusal };
}

export function showPlace({ step, moment, passed, isAtRefusal }: Place): void {
  batch(() => {
    const [trace, isNext] = [shownTrace.value, step === scene.value.state.index + 1];
    run.value.aimAt("steps", step);
    pursueFor(run.value, Number.POSITIVE_INFINITY);
    arrive(isNext);
    between.value = { scene: scene.value, moment, passed, refusal: null };
    if (!trace || !isAtRefusal) return;
    const refusal = refusalAt(trace, passed - 1);
    const above = queensAbove(trace, scene.value, refusal.square);
    const { attacks } = run.value.explain(refusal.square.row, refusal.square.col);
    between.value = {
      ...between.value,
      refusal: { ...refusal, attacks: attacks.filter(({ queen }) => holds(above, queen)) },
    };
  });
}

export function goToPlace(place: Place): void {
  batch(() => {
    halt();
    dismiss();
    showPlace(place);
  });
}

/** The last step stands for the program's end. */
function momentOf(position: Scene, { moments, watched }: PythonRun): number {
  if (between.value?.scene === position) return between.value.moment;
  return position.state.done ? watched.moments : (moments[position.state.index] ?? 0);
}

export const momentNow = computed(() => {
  const program = pythonRun.value;
  return program ? momentOf(program.showing.scene.value, program) : 0;
});

/** A recording that meets a limit has done less than the run without hooks. */
const endsAlike = (recorded: Ending, plain: Ending): boolean =>
  recorded.kind === plain.kind &&
  (plain.kind === "crashed"
    ? recorded.message.split(":")[0] === plain.message.split(":")[0]
    : !["slow", "overdue", "stopped"].includes(plain.kind));

/** For the text on screen, which lags behind the board in fast playback. */
export const linePosition = computed<LinePosition | null>(() => {
  const program = pythonRun.value;
  if (!program) return null;
  const { showing, watched, plain, moments } = program;
  const position = showing.textScene.value;
  const moment = momentOf(position, program);
  return {
    number: moment,
    moment: watched.momentAt(moment),
    isAtMove: moment === moments[position.state.index],
    ending: moment === watched.moments ? watched.ending : null,
    crash: program.judgement.verdict.crash,
    isCut: watched !== plain && !endsAlike(watched.ending, plain.ending),
    isAwaited: !program.recording && !plain.facts.isMalformed && !program.isFinal,
  };
});

export const goToEnd = (): void => goToPlace(placeOfMoment(Number.POSITIVE_INFINITY));

export const isAtFault = computed(() => Boolean(subject.value.faultAt?.(textScene.value)));

/** A fault says more than the crash of an endless recursion, or than one whose values the trace does not have. */
export const leadsToCrash = computed(() => {
  const { verdict, trace } = shownResult.value?.judgement ?? {};
  return Boolean(verdict?.crash && !((verdict.crash.isOverflow || trace?.printed) && trace?.fault));
});

function placeOfExample({ step, event, kind }: TracedFault, trace: Traced): Place {
  const refusal = event === null ? undefined : refusalOfEvent(trace, event);
  if (refusal !== undefined) return placeOfRefusal(refusal);
  const program = shownProgram.value;
  if (!program || event === null || trace.printed) return placeOfStep(step);
  return placeOfMoment(kind === "halts" ? Number.POSITIVE_INFINITY : program.momentOfSource(event));
}

export function goToExample(fault: TracedFault): void {
  const trace = shownTrace.value;
  if (!trace) return;
  batch(() => {
    goToPlace(placeOfExample(fault, trace));
    between.value &&= { ...between.value, fault };
    if (view.value === "code" && !isWide.value) choosePanel("code");
  });
}

export function goToFault(): void {
  const trace = shownTrace.value;
  const first = trace?.parts.find(({ part }) => part === trace.fault?.part)?.fault ?? trace?.fault;
  batch(() => {
    soughtIn.value = shownResult.value?.judgement ?? null;
    const repeat = shownProgram.value?.repeat;
    if (repeat) goToPlace(placeOfStep(repeat.entry));
    else if (first && (!leadsToCrash.value || first.kind === "halts")) goToExample(first);
    else if (trace?.printed) goToPlace(placeOfStep(trace.sources.length));
    else if (leadsToCrash.value && pythonRun.value) goToEnd();
    if (view.value === "code" && !isWide.value) choosePanel("code");
  });
}
