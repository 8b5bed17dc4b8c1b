// Playback.

import { batch, effect } from "@preact/signals";
import { reset } from "./moves.ts";
import { isRushing, pauseAtSolutions, playing, run, scene, speed, stepSize } from "./store.ts";
import { arrive, cancelSeek, pursueFor } from "./travel.ts";
import { passTurn } from "./turns.ts";

const SEARCH_MS_PER_FRAME = 4;
/** Frames stop in a background tab, and that time must not be made up afterwards. */
const MAX_FRAME_MS = 100;

/** Calls `advance` on each frame with the whole steps that have come due, until the result is called. */
export function startClock(rate: () => number, advance: (steps: number) => void): () => void {
  // The first step comes at once, so that Play answers even at the slowest speed.
  let due = 1;
  let before: number | undefined;
  let frame = requestAnimationFrame(function tick(now: number): void {
    frame = requestAnimationFrame(tick);
    due += (Math.min(now - (before ?? now), MAX_FRAME_MS) / 1000) * rate();
    before = now;
    const steps = Math.floor(due);
    due -= steps;
    if (steps > 0) advance(steps);
  });
  return () => cancelAnimationFrame(frame);
}

function playSteps(steps: number): void {
  const found = scene.value.state.counts.solutions;
  run.value.aimAhead(stepSize.value, steps, pauseAtSolutions.value);
  let outcome = pursueFor(run.value, SEARCH_MS_PER_FRAME);
  if (outcome === "paused") {
    // The device cannot keep up. Stop short, but on a step of the chosen size.
    run.value.arrive();
    run.value.aimAhead(stepSize.value, 1, false);
    outcome = pursueFor(run.value, SEARCH_MS_PER_FRAME);
  }
  batch(() => {
    passTurn();
    arrive(!isRushing.value);
    const { done, counts } = scene.value.state;
    if (done || outcome === "ended" || (pauseAtSolutions.value && counts.solutions > found)) playing.value = false;
  });
}

effect(() => (playing.value ? startClock(() => speed.value, playSteps) : undefined));

export function togglePlay(): void {
  const start = !playing.value;
  batch(() => {
    cancelSeek();
    if (start && scene.value.state.done) reset();
    playing.value = start;
  });
}
