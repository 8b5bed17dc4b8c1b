// Goes to a place between two steps of a user's program: a line, or a refusal.

import { batch } from "@preact/signals";
import { holds } from "../../engine/square.ts";
import { arrive } from "../../state/playback/moves.ts";
import { pursueFor } from "../../state/playback/transport.ts";
import { between, pauseAtSolutions, run, scene } from "../../state/store.ts";
import { shownTrace } from "./examined.ts";
import { queensAbove, type Refusal, refusalsBefore } from "./refusals.ts";

type Place = { step: number; moment: number; passed?: number; refusal?: Refusal };

export function showPlace({ step, moment, passed, refusal }: Place): void {
  batch(() => {
    const [trace, isNext] = [shownTrace.value, step === scene.value.state.index + 1];
    run.value.aimAt("steps", step);
    pursueFor(run.value, Number.POSITIVE_INFINITY);
    arrive(isNext);
    const above = trace && refusal ? queensAbove(trace, scene.value, refusal.square) : [];
    const attacks = refusal ? run.value.explain(refusal.square.row, refusal.square.col).attacks : [];
    between.value = {
      scene: scene.value,
      moment,
      passed: passed ?? (trace ? refusalsBefore(trace, step) : 0),
      refusal: refusal ? { ...refusal, attacks: attacks.filter(({ queen }) => holds(above, queen)) } : null,
    };
  });
}

/** The step at which Play must pause, if there is one. */
export function nextPause(): number | null {
  if (!pauseAtSolutions.value) return null;
  run.value.aimAt("solutions", scene.value.state.counts.solutions + 1);
  return pursueFor(run.value, Number.POSITIVE_INFINITY) === "arrived" ? run.value.reached() : null;
}
