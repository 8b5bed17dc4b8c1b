// The step sizes of a user's program. Queen moves are its numbered steps, and the other two also stop between them.

import { computed, type ReadonlySignal } from "@preact/signals";
import { goToStep, RUN_TRACK } from "../../state/playback/moves.ts";
import { pause, pursueFor } from "../../state/playback/transport.ts";
import { pauseAtSolutions, run, scene, view } from "../../state/read.ts";
import type { Stepping, Track } from "../../state/shapes.ts";
import { draftLanguage } from "../editor/draft.ts";
import type { TraceStepSize } from "../shapes.ts";
import { between, pythonRun, shownCalls, shownTrace, traceStepSize } from "../store.ts";
import { goToPlace, momentNow, type Place, placeOfMoment, placeOfRefusal, placeOfStep, showPlace } from "./position.ts";
import { countRefusals, refusalCount } from "./refusals.ts";

/** The places that one step size stops at, numbered from 0. */
type Stops = {
  now: ReadonlySignal<number>;
  last: ReadonlySignal<number>;
  ofStep(step: number): number;
  place(stop: number): Place;
};

/** The step at which Play must pause, if there is one. */
function nextPause(): number | null {
  if (!pauseAtSolutions.value) return null;
  run.value.aimAt("solutions", scene.value.state.counts.solutions + 1);
  return pursueFor(run.value, Number.POSITIVE_INFINITY) === "arrived" ? run.value.reached() : null;
}

function trackOf({ now, last, ofStep, place }: Stops): Track {
  const placeOf = (stop: number): Place => place(Math.max(0, Math.min(stop, last.value)));
  return {
    ...RUN_TRACK,
    isAtStart: computed(() => now.value === 0),
    isOver: computed(() => now.value >= last.value),
    goTo: (step) => (step === 0 ? goToPlace(placeOf(0)) : goToStep(step)),
    step: () => goToPlace(placeOf(now.value + 1)),
    back: () => goToPlace(placeOf(now.value - 1)),
    advance(stops) {
      const step = nextPause();
      const limit = step === null ? last.value : ofStep(step);
      showPlace(placeOf(Math.min(now.value + stops, limit)));
      if (now.value >= limit) pause();
    },
  };
}

const stopOfStep = (step: number): number => step + placeOfStep(step).passed;
const lastStep = computed(() => shownTrace.value?.sources.length ?? 0);

/** The program's end is its last step, or a stop of its own if refusals follow that. */
const lastCheck = computed(() => {
  const stops = lastStep.value + refusalCount(shownTrace.value);
  return stopOfStep(lastStep.value) < stops ? stops + 1 : stops;
});

/** Every step, and every refusal. */
const CHECKS = trackOf({
  now: computed(() => {
    const [place, { index, done }] = [between.value, scene.value.state];
    if (place?.scene !== scene.value) return done ? lastCheck.value : stopOfStep(index);
    const isEnd = done && !place.refusal && place.passed === refusalCount(shownTrace.value);
    return isEnd ? lastCheck.value : index + place.passed;
  }),
  last: lastCheck,
  ofStep: stopOfStep,
  place(stop) {
    const trace = shownTrace.value;
    if (!trace || stop === lastCheck.value) {
      const moment = (view.value === "code" && pythonRun.value?.watched.moments) || 0;
      return { step: lastStep.value, moment, passed: refusalCount(trace), isAtRefusal: false };
    }
    const passed = countRefusals(trace, ({ step }, index) => step + index < stop);
    const refusal = passed > 0 ? placeOfRefusal(passed - 1) : null;
    return refusal?.step === stop - passed ? refusal : placeOfStep(stop - passed);
  },
});

/** Every line of Python. */
const LINES = trackOf({
  now: momentNow,
  last: computed(() => pythonRun.value?.watched.moments ?? 0),
  ofStep: (step) => placeOfStep(step).moment,
  place: placeOfMoment,
});

const offered = computed<[TraceStepSize, string][]>(() => {
  const isPython = view.value === "code" && draftLanguage.value === "python";
  const hasRefusals = refusalCount(shownTrace.value) > 0;
  if (view.value === "check" && !hasRefusals) return [];
  const sizes: [TraceStepSize, string, boolean][] = [
    ["checks", "Every check", hasRefusals || (isPython && !pythonRun.value)],
    ["moves", shownCalls.value ? "Calls and returns" : "Queen moves", shownCalls.value?.steps.length !== 0],
    ["lines", "Line by line", isPython],
  ];
  return sizes.flatMap(([size, label, isOffered]) => (isOffered ? [[size, label]] : []));
});

export const TRACE_STEPPING: Stepping = {
  sizes: () => offered.value,
  size() {
    const sizes = offered.value.map(([size]) => size);
    return [traceStepSize.value, "moves" as const].find((size) => sizes.includes(size)) ?? "lines";
  },
  chooseSize(size: TraceStepSize) {
    traceStepSize.value = size;
  },
  track() {
    if (traceStepSize.value === "checks" && refusalCount(shownTrace.value) > 0) return CHECKS;
    return traceStepSize.value === "lines" && view.value === "code" && pythonRun.value ? LINES : RUN_TRACK;
  },
  stops: () => "steps",
  isInBranch: ({ path }) => path.length > 0,
};
