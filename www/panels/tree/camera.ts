// The tree's view. The engine holds the camera; these signals say when to repaint.

import type { ReadonlySignal } from "@preact/signals";
import { batch, computed, signal } from "@preact/signals";
import { TreeView } from "../../engine/engine.ts";
import { firstNumber } from "../../engine/square.ts";
import { hasQuestionAhead } from "../../state/modes/lessons.ts";
import { board, callTree, run, scene, showTwigs, showVisits, subject, totals } from "../../state/read.ts";
import { resetting } from "../../ui/resetting.ts";
import { type Surface, setFont } from "../../ui/surface.ts";
import type { Size } from "../../ui/useSize.ts";

/** Makes a view on first use, which is after the engine has loaded. */
export const lazyTreeView = (): ReadonlySignal<TreeView> => computed(() => new TreeView());

export const treeView = lazyTreeView();

export const showAhead = signal(true);

/** On a larger board a fitted tree folds its twigs away. */
const MAX_SIZE_TO_FIT_TWIGS = 4;

/** Null until the user chooses. */
export const chosenMode = resetting<"fit" | "follow" | null>(null, () => showTwigs.value);
/** A view that was panned or zoomed means nothing in a tree of another shape. */
const isFree = resetting(false, () => [run.value, totals.value, showTwigs.value]);
export const hasTwigs = computed(() => showTwigs.value && run.value.hasTwigs());
/** A tree of calls has too little room on screen for all its labels. */
const isCrowded = signal(false);
export const cameraMode = computed(() => {
  const fits =
    totals.value && !(hasTwigs.value && board.value.n > MAX_SIZE_TO_FIT_TWIGS) && !(callTree.value && isCrowded.value);
  return isFree.value ? "free" : (chosenMode.value ?? (fits ? "fit" : "follow"));
});
/** Some of the tree on screen is too small to draw. */
export const isFolded = signal(false);
/** Counts pans and zooms. */
const cameraMoves = signal(0);

/** The height of a level that holds a call's label. */
const LABELLED_LEVEL = 24;

/** The least size at which a whole tree of calls shows every label. Null for a search tree. */
export function sizeToLabel(width: number): Size | null {
  const [calls, room] = [callTree.value, callTree.value?.room(width)];
  if (!calls || !room) return null;
  const margins = TreeView.widthToLabel(0);
  return {
    width: margins + room.left + (run.value.leaves() ?? 1) * room.least,
    height: margins + room.above + room.below + calls.levels * LABELLED_LEVEL,
  };
}

/** The tree on screen calls this before it paints. */
export function noteRoom({ width, height }: Size): void {
  const needed = sizeToLabel(width);
  isCrowded.value = needed !== null && (needed.width > width || needed.height > height);
}

export function setCameraMode(mode: "fit" | "follow"): void {
  [chosenMode.value, isFree.value] = [mode, false];
}

function moved(): void {
  batch(() => {
    isFree.value = true;
    cameraMoves.value++;
  });
}

export function pan(right: number, down: number): void {
  treeView.value.pan(right, down);
  moved();
}

export function zoom(factor: number, x: number, y: number): void {
  treeView.value.zoom(factor, x, y);
  moved();
}

/** Zooms about the current node if it is on screen, and otherwise about the middle. */
export function zoomOnCurrent(factor: number): void {
  treeView.value.zoomOnCurrent(factor);
  moved();
}

/** Reads all that the picture depends on, so that the caller runs again when any of it changes. */
export const treeInputs = (): unknown[] => [
  ...[scene, totals, cameraMode, cameraMoves, showAhead, showTwigs, showVisits, hasQuestionAhead, firstNumber].map(
    ({ value }) => value,
  ),
  ...(callTree.value?.inputs() ?? []),
];

const CAPTION_HEIGHT = 14;

export function treeCaption(): string {
  const digits = showVisits.value ? "order of visit" : subject.value.byColumn ? "row" : "column";
  const parts = [
    scene.value.state.index > 0 && `Digits: ${digits}`,
    hasTwigs.value && "× rejected",
    !totals.value && "Current path and siblings",
  ];
  return parts.filter(Boolean).join(" · ");
}

/** The tree slides under a strip of this height. */
function paintCaption(surface: Surface, strip: number): void {
  const { context, width, palette } = surface;
  context.fillStyle = palette.panel;
  context.fillRect(0, 0, width, strip);
  setFont(surface, 400, 11);
  Object.assign(context, { fillStyle: palette.ink, textAlign: "left", textBaseline: "top" });
  context.fillText(treeCaption(), 8, 2);
}

/** Returns where on the surface the tree starts. */
export function paintTree(
  surface: Surface,
  view: TreeView,
  mode: typeof cameraMode.value = cameraMode.value,
): [x: number, y: number] {
  const [{ context, width, height, palette }, labels] = [surface, callTree.value];
  const room = labels?.room(width);
  // A fitted tree leaves its own margin free for the caption.
  const strip = mode === "fit" ? 0 : CAPTION_HEIGHT;
  const { left = 0, above = strip, below = 0 } = room ?? {};
  if (mode === "fit") view.fit();
  if (mode === "follow") view.follow();
  view.show(showAhead.value && !hasQuestionAhead.value, showTwigs.value);
  view.label(firstNumber.value, subject.value.byColumn ?? false, showVisits.value, room?.label);
  context.save();
  context.translate(left, above);
  view.paint(run.value, context, width - left, height - above - below, palette);
  if (labels) labels.paint(surface, view, left);
  context.restore();
  if (!labels) paintCaption(surface, strip);
  return [left, above];
}
