// Starts a run for a setup, and gets its totals.

import { batch, effect } from "@preact/signals";
import { BUGS } from "../bugs/catalogue.ts";
import { Run } from "../engine/engine.ts";
import { Helper } from "../engine/helper.ts";
import { keysOf } from "../ui/collections.ts";
import type { Link } from "./link.ts";
import { startMotion } from "./motion.ts";
import { type Setup, sameSetup } from "./setup.ts";
import { bug, overview, playing, practice, race, run, scene, setup, view } from "./store.ts";
import { cancelSeek } from "./travel.ts";

// Only Watch needs the totals, and elsewhere this worker would take a core from a count or a race.
effect(() => {
  if (overview.value !== "counting" || view.value !== "watch") return;
  const [helper, measured] = [new Helper(), run.value];
  helper.call("overview", setup.value).then(
    (result) => {
      measured.importTable(result.table);
      overview.value = result.overview;
    },
    () => {
      overview.value = "failed";
    },
  );
  return () => helper.stop();
});

/** Starts afresh at position 0, paused. */
export function startRun(next: Setup, nextBug: Link["bug"]): void {
  const old = run.value;
  batch(() => {
    playing.value = false;
    cancelSeek();
    run.value = new Run(next, nextBug ? keysOf(BUGS).indexOf(nextBug.name) : undefined);
    bug.value = nextBug;
    if (!sameSetup({ ...next, algorithm: setup.value.algorithm }, setup.value)) {
      race.value = { ...race.value, clock: 0 };
      practice.value = { ...practice.value, question: 1, queens: [] };
    }
    setup.value = next;
    scene.value = run.value.scene();
    startMotion(false);
    const effort = run.value.effort();
    overview.value = effort === "instant" ? run.value.overview() : effort === "seconds" ? "counting" : "too-large";
  });
  old.free();
}
