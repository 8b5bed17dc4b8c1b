// What Watch and Compare share: seeking in slices so that no distance freezes the tab, Cancel, and the clock.

import { batch } from "@preact/signals";
import type { Outcome, Run } from "../../engine/engine.ts";
import { playing, seeking } from "../store.ts";

const SLICE_MS = 24;
/** The search's share of a frame of playback. */
export const FRAME_SLICE_MS = 4;
/** Playback may fall behind for this long before its progress is shown. */
const PATIENCE_MS = 300;
/** A fraction of a millisecond's work between looks at the clock. */
export const BUDGET = 4000;
/** Frames stop in a background tab, and that time must not be made up afterwards. */
const MAX_FRAME_MS = 100;

type Trip = {
  /** Completes "Going to …". */
  what: string;
  /** Each has been aimed. */
  runs: Run[];
  target?: number;
  reached?: () => number;
  /** `ended` says that a run ended before its aim. */
  onDone: (ended: boolean) => void;
  onCancel?: () => void;
};

let underWay: { timer: ReturnType<typeof setTimeout>; trip: Trip } | undefined;

export const isUnderWay = (): boolean => underWay !== undefined;

export function pursueFor(pursuer: Run, milliseconds: number): Outcome {
  const deadline = performance.now() + milliseconds;
  let outcome: Outcome;
  do outcome = pursuer.pursue(BUDGET);
  while (outcome === "paused" && performance.now() < deadline);
  return outcome;
}

function dropTrip(): void {
  clearTimeout(underWay?.timer);
  underWay = undefined;
  seeking.value = null;
}

/** Replaces any trip under way. What is on screen changes only in `onDone`. */
export function setOut(trip: Trip): void {
  const start = performance.now();
  let [behind, ended] = [trip.runs, false];
  function slice(): void {
    const outcomes = behind.map((run) => pursueFor(run, playing.value ? FRAME_SLICE_MS : SLICE_MS / behind.length));
    ended ||= outcomes.includes("ended");
    behind = behind.filter((_, index) => outcomes[index] === "paused");
    if (behind.length === 0) {
      dropTrip();
      trip.onDone(ended);
      return;
    }
    underWay = { timer: setTimeout(() => batch(slice)), trip };
    if (playing.value && performance.now() - start < PATIENCE_MS) return;
    seeking.value = { what: trip.what, target: trip.target ?? null, reached: trip.reached?.() ?? null };
  }
  batch(() => {
    dropTrip();
    slice();
  });
}

export function pause(): void {
  playing.value = false;
}

/** Pauses, and gives up any seek. The position on screen stays. */
export function halt(): void {
  batch(() => {
    pause();
    underWay?.trip.onCancel?.();
    dropTrip();
  });
}

export function cancelSeek(): void {
  if (seeking.value) halt();
}

/** Calls `advance` on each frame with the whole units that have come due, until the result is called. */
export function startClock(rate: () => number, advance: (units: number) => void): () => void {
  // The first comes at once, so that Play answers even at the slowest speed.
  let due = 1;
  let before: number | undefined;
  let frame = requestAnimationFrame(function tick(now: number): void {
    frame = requestAnimationFrame(tick);
    due += (Math.min(now - (before ?? now), MAX_FRAME_MS) / 1000) * rate();
    before = now;
    const units = Math.floor(due);
    due -= units;
    if (units > 0) advance(units);
  });
  return () => cancelAnimationFrame(frame);
}
