// The board and the tree as files for slides, from the painters that draw them on screen.
import { boardOnScreen } from "../board/Board.tsx";
import { paintBoard } from "../board/painter.ts";
import { scenePicture } from "../board/scenePicture.ts";
import { TreeView } from "../engine/engine.ts";
import { scene, setup, view, warn } from "../state/store.ts";
import { paintTree } from "../tree/camera.ts";
import { palette } from "../ui/display.ts";
import { download } from "../ui/download.ts";
import { type Surface, surfaceOf } from "../ui/surface.ts";
import type { Size } from "../ui/useSize.ts";
import { watchPicture } from "../watch/WatchBoard.tsx";

const PIXEL_RATIO = 3;

export const fileName = (what: string): string =>
  `queenstep-n${setup.value.n}-${view.value === "watch" ? `step${scene.value.state.index}` : view.value}${what}`;

function savePng(what: string, size: Size, paint: (surface: Surface) => void): void {
  const canvas = document.createElement("canvas");
  const surface = surfaceOf(canvas, size, PIXEL_RATIO, palette.value);
  surface.context.fillStyle = palette.value.panel;
  surface.context.fillRect(0, 0, size.width, size.height);
  paint(surface);
  const name = fileName(`-${what}.png`);
  canvas.toBlob((png) => (png ? download(name, png) : warn("The browser could not make the picture.")));
}

export function saveBoard(): void {
  const picture = (view.value === "practice" && boardOnScreen()) || {
    ...scenePicture(setup.value, scene.value),
    labels: watchPicture.value.labels,
  };
  savePng("board", { width: 720, height: 720 }, (surface) => paintBoard(surface, picture));
}

export function saveTree(): void {
  const treeView = new TreeView();
  savePng("tree", { width: 1280, height: 540 }, (surface) => paintTree(surface, treeView));
  treeView.free();
}
