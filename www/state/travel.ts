// Takes the run to its goal in slices, so that no distance freezes the tab.
import { batch } from "@preact/signals";
import type { Outcome, Run } from "../engine/engine.ts";
import { startMotion } from "./motion.ts";
import { playing, run, scene, seeking } from "./store.ts";

const SLICE_MS = 24;
/** A fraction of a millisecond's work between looks at the clock. */
const BUDGET = 4000;

let nextSlice: ReturnType<typeof setTimeout> | undefined;

export function pursueFor(pursuer: Run, milliseconds: number): Outcome {
  const deadline = performance.now() + milliseconds;
  let outcome: Outcome;
  do outcome = pursuer.pursue(BUDGET);
  while (outcome === "paused" && performance.now() < deadline);
  return outcome;
}

/** Shows the position that the pursuit has got to. */
export function arrive(animated: boolean): void {
  run.value.arrive();
  batch(() => {
    seeking.value = null;
    scene.value = run.value.scene();
    startMotion(animated);
  });
}

/** Gives up a seek. The position on screen stays. */
export function cancelSeek(): void {
  clearTimeout(nextSlice);
  seeking.value = null;
}

type Trip = {
  /** Completes "Going to …". */
  what: string;
  aim: (run: Run) => void;
  target?: number;
  animated?: boolean;
  /** Called if the run ends before the goal. */
  onEnd?: () => void;
  /** Stay put in that case, instead of going to the end. */
  orStay?: boolean;
};

/** Pauses playback, replaces any seek under way, and goes. */
export function travel({ what, aim, target, animated = false, onEnd, orStay }: Trip): void {
  const slice = (): void => {
    const outcome = pursueFor(run.value, SLICE_MS);
    if (outcome === "paused") {
      seeking.value = { what, target: target ?? null, reached: run.value.reached() };
      nextSlice = setTimeout(slice);
      return;
    }
    if (outcome === "ended" && orStay) cancelSeek();
    else arrive(animated);
    if (outcome === "ended") onEnd?.();
  };
  batch(() => {
    playing.value = false;
    cancelSeek();
    aim(run.value);
    slice();
  });
}
