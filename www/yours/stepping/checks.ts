// Every check of a user's program: its steps and its refusals, counted together as stops.

import { computed } from "@preact/signals";
import type { Traced } from "../../engine/engine.ts";
import { dismiss } from "../../state/notices.ts";
import { goToStep, RUN_TRACK } from "../../state/playback/moves.ts";
import { halt, pause, type Track } from "../../state/playback/transport.ts";
import { between, ran, scene, view } from "../../state/store.ts";
import { nextPause, showPlace } from "./between.ts";
import { shownTrace } from "./examined.ts";
import { countRefusals, refusalAt, refusalCount, refusalsBefore } from "./refusals.ts";

export const hasRefusals = computed(() => refusalCount(shownTrace.value) > 0);

const stopOfStep = (trace: Traced, step: number): number => step + refusalsBefore(trace, step);

/** The program's end is its last step, or a stop of its own if refusals follow that. */
const lastStop = computed(() => {
  const trace = shownTrace.value;
  if (!trace) return 0;
  const stops = trace.sources.length + refusalCount(trace);
  return stopOfStep(trace, trace.sources.length) < stops ? stops + 1 : stops;
});

const now = computed(() => {
  const [trace, place, { index, done }] = [shownTrace.value, between.value, scene.value.state];
  if (place?.scene === scene.value) return index + place.passed;
  return done || !trace ? lastStop.value : stopOfStep(trace, index);
});

function showStop(wanted: number): void {
  const [trace, program] = [shownTrace.value, view.value === "code" ? ran.value : null];
  if (!trace) return;
  const stop = Math.max(0, wanted);
  if (stop >= lastStop.value) {
    goToStep(trace.sources.length);
    return;
  }
  const passed = countRefusals(trace, ({ step }, index) => step + index < stop);
  const [step, last] = [stop - passed, passed > 0 ? refusalAt(trace, passed - 1) : undefined];
  const refusal = last?.step === step ? last : undefined;
  const moment = (refusal ? program?.momentOfSource(refusal.source) : program?.moments[step]) ?? 0;
  showPlace({ step, moment, passed, refusal });
}

function goToStop(stop: number): void {
  halt();
  dismiss();
  showStop(stop);
}

export const CHECK_TRACK: Track = {
  ...RUN_TRACK,
  isAtStart: computed(() => now.value === 0),
  isOver: computed(() => now.value >= lastStop.value),
  goTo: (step) => (step === 0 ? goToStop(0) : goToStep(step)),
  step: () => goToStop(now.value + 1),
  back: () => goToStop(now.value - 1),
  advance(stops) {
    const [trace, step] = [shownTrace.value, nextPause()];
    const limit = trace && step !== null ? stopOfStep(trace, step) : lastStop.value;
    showStop(Math.min(now.value + stops, limit));
    if (now.value >= limit) pause();
  },
};
