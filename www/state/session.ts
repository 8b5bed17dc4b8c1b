// Starts a run for a setup, and gets its totals.
import { batch } from "@preact/signals";
import { Run } from "../engine/engine.ts";
import { Helper } from "../engine/helper.ts";
import { startMotion } from "./motion.ts";
import type { Setup } from "./setup.ts";
import { overview, playing, run, scene, setup } from "./store.ts";
import { cancelSeek } from "./travel.ts";

const helper = new Helper();

function findOverview(): void {
  helper.stop();
  const effort = run.value.effort();
  overview.value = effort === "instant" ? run.value.overview() : effort === "seconds" ? "counting" : "too-large";
  if (effort !== "seconds") return;
  helper
    .call("overview", setup.value)
    .then(
      (result) => {
        run.value.importTable(result.table);
        overview.value = result.overview;
      },
      () => {
        overview.value = "failed";
      },
    )
    .finally(() => helper.stop());
}

/** Starts afresh at position 0, paused. */
export function startRun(next: Setup): void {
  const old = run.value;
  batch(() => {
    playing.value = false;
    cancelSeek();
    run.value = new Run(next);
    setup.value = next;
    scene.value = run.value.scene();
    startMotion(false);
    findOverview();
  });
  old.free();
}
