// The board and the tree as files for slides, from the painters that draw them on screen.

import { TreeView } from "../../engine/engine.ts";
import { boardOnScreen } from "../../panels/board/Board.tsx";
import { paintBoard } from "../../panels/board/painter.ts";
import { pictureAt } from "../../panels/board/SceneBoard.tsx";
import { cameraMode, chosenMode, hasTwigs, paintTree, sizeToLabel } from "../../panels/tree/camera.ts";
import { warn } from "../../state/notices.ts";
import { board, callTree, climb, hasRun, isClimbing, scene, totals, view } from "../../state/read.ts";
import { palette } from "../../ui/display.ts";
import { download } from "../../ui/download.ts";
import { type Surface, surfaceOf } from "../../ui/surface.ts";
import type { Size } from "../../ui/useSize.ts";

const PIXEL_RATIO = 3;
const TREE = { width: 1280, height: 540 };
/** A tree with twigs gets this width for each, up to the largest canvas that a phone allows. */
const WIDE = { each: 10, most: 7600, tallest: 1100, ratio: 2 };

export const fileName = (what: string): string =>
  `queenstep-${callTree.value ? "calls" : `n${(isClimbing.value ? climb : board).value.n}`}-${hasRun.value ? `step${scene.value.state.index}` : view.value}${what}`;

function savePng(what: string, size: Size, paint: (surface: Surface) => void): void {
  const canvas = document.createElement("canvas");
  const surface = surfaceOf(
    canvas,
    size,
    size.width > TREE.width || size.height > 720 ? WIDE.ratio : PIXEL_RATIO,
    palette.value,
  );
  surface.context.fillStyle = palette.value.panel;
  surface.context.fillRect(0, 0, size.width, size.height);
  paint(surface);
  const name = fileName(`-${what}.png`);
  canvas.toBlob((png) => (png ? download(name, png) : warn("The browser could not make the picture.")));
}

export function saveBoard(): void {
  const picture = (view.value === "practice" && boardOnScreen()) || pictureAt(1);
  savePng("board", { width: 720, height: 720 }, (surface) => paintBoard(surface, picture));
}

export function saveTree(): void {
  const needed = sizeToLabel(TREE.width);
  const isTooLarge = needed !== null && (needed.width > WIDE.most || needed.height > WIDE.tallest);
  // Only a fitted tree is sure to have all its levels on the picture.
  const mode = isTooLarge || (totals.value && cameraMode.value === "follow" && chosenMode.value) ? "follow" : "fit";
  const treeView = new TreeView();
  const paint = (surface: Surface): void => void paintTree(surface, treeView, mode);
  let { width, height } = TREE;
  if (needed && mode === "fit") [width, height] = [Math.max(width, needed.width), Math.max(height, needed.height)];
  if (hasTwigs.value && mode === "fit") {
    // A tree's breadth is known once it has been painted.
    paint(surfaceOf(document.createElement("canvas"), TREE, 1, palette.value));
    width = Math.max(width, Math.min(WIDE.most, WIDE.each * treeView.breadth()));
  }
  savePng("tree", { width, height }, paint);
  treeView.free();
}
