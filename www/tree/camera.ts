// The tree's view. The engine holds the camera; these signals say when to repaint.

import { batch, computed, effect, signal } from "@preact/signals";
import { TreeView } from "../engine/engine.ts";
import { isAsking } from "../lessons/progress.ts";
import { run, scene, setup, showTwigs, totals } from "../state/store.ts";
import type { Surface } from "../ui/surface.ts";

export const treeView = new TreeView();

export const showAhead = signal(true);

/** On a larger board a fitted tree folds its twigs away. */
const MAX_SIZE_TO_FIT_TWIGS = 4;

/** Null until the user chooses. */
const chosenMode = signal<"fit" | "follow" | "free" | null>(null);
export const hasTwigs = computed(() => showTwigs.value && run.value.hasTwigs());
export const cameraMode = computed(() => {
  const fits = totals.value && !(hasTwigs.value && setup.value.n > MAX_SIZE_TO_FIT_TWIGS);
  return chosenMode.value ?? (fits ? "fit" : "follow");
});
/** Counts pans and zooms. */
const cameraMoves = signal(0);

export function setCameraMode(mode: "fit" | "follow"): void {
  chosenMode.value = mode;
}

// A free view means nothing in a tree of another shape.
effect(() => {
  run.value;
  totals.value;
  if (chosenMode.peek() === "free") chosenMode.value = null;
});

effect(() => {
  showTwigs.value;
  chosenMode.value = null;
});

function moved(): void {
  batch(() => {
    chosenMode.value = "free";
    cameraMoves.value++;
  });
}

export function pan(right: number, down: number): void {
  treeView.pan(right, down);
  moved();
}

export function zoom(factor: number, x: number, y: number): void {
  treeView.zoom(factor, x, y);
  moved();
}

/** Zooms about the current node if it is on screen, and otherwise about the middle. */
export function zoomOnCurrent(factor: number): void {
  const { width = 0, height = 0 } = document.querySelector(".tree")?.getBoundingClientRect() ?? {};
  const { x = -1, y = 0 } = treeView.current() ?? {};
  zoom(factor, x >= 0 && x <= width ? x : width / 2, Math.max(0, Math.min(y, height)));
}

/** Reads all that the picture depends on, so that the caller runs again when any of it changes. */
export const treeInputs = (): unknown[] =>
  [scene, totals, cameraMode, cameraMoves, showAhead, showTwigs, isAsking].map(({ value }) => value);

export function paintTree({ context, width, height, palette }: Surface, view: TreeView = treeView): void {
  if (cameraMode.value === "fit") view.fit();
  if (cameraMode.value === "follow") view.follow();
  view.show(showAhead.value && !isAsking.value, showTwigs.value);
  view.paint(run.value, context, width, height, palette);
}
