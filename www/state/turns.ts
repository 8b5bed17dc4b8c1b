// Faster than a step a frame, nobody can read the text, and laying all of it out would cost more than the frame
// has. The board and the tree still follow every frame; the panels of text take turns.
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Run, Scene } from "../engine/engine.ts";
import { playing, run, scene, speed } from "./store.ts";

const READERS = ["narration", "code", "calls", "state", "numbers"] as const;
const STEPS_A_SECOND_IN_FULL = 60;

const turn = signal(0);

/** Call once for each frame of playback. */
export function passTurn(): void {
  turn.value = (turn.value + 1) % READERS.length;
}

/** The scene for a panel of text. It is the store's own, except between the panel's turns. */
export function sceneFor(reader: (typeof READERS)[number]): ReadonlySignal<Scene> {
  let shown: { scene: Scene; run: Run } | undefined;
  return computed(() => {
    const mustWait = playing.value && speed.value > STEPS_A_SECOND_IN_FULL && READERS[turn.value] !== reader;
    // A panel that has been closed may hold a scene of an earlier run.
    if (!mustWait || shown?.run !== run.value) shown = { scene: scene.value, run: run.value };
    return shown.scene;
  });
}
