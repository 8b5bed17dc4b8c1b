import "./tree.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { TreeNode } from "../../engine/engine.ts";
import { at } from "../../engine/square.ts";
import { goToNode } from "../../state/playback/moves.ts";
import { board, callTree, run, showVisits } from "../../state/read.ts";
import { Canvas } from "../../ui/Canvas.tsx";
import { Tooltip } from "../../ui/floating.tsx";
import { count, plural } from "../../ui/format.ts";
import { resetting } from "../../ui/resetting.ts";
import type { Surface } from "../../ui/surface.ts";
import { pictureOf, queensOn } from "../board/picture.ts";
import { Thumbnail } from "../board/Thumbnail.tsx";
import { isFolded, noteRoom, paintTree, treeCaption, treeInputs, treeView } from "./camera.ts";
import { listenForGestures, onTreeKey, pointIn, setOrigin } from "./gestures.ts";

/** How near a node the pointer must be, in pixels. */
const REACH = { mouse: 10, touch: 22 };

const hovered = resetting<{ node: TreeNode; x: number; y: number } | null>(null, treeInputs);

function nodeUnder({ target, clientX, clientY, pointerType }: PointerEvent): TreeNode | undefined {
  return treeView.value.pick(
    ...pointIn(target as Element, clientX, clientY),
    pointerType === "touch" ? REACH.touch : REACH.mouse,
  );
}

/** A node that stands for an outcome leads to the step that finds it. */
function choose({ path, price, placements, isByDiamond }: TreeNode): void {
  const way = isByDiamond ? run.value.toFirstSolution(Uint32Array.from(path)) : path;
  const isOutcome = !callTree.value && (isByDiamond || placements === 0 || way.length === board.value.n);
  goToNode(way, price !== null ? "exit" : isOutcome ? "return" : "entry");
}

function paint(surface: Surface): void {
  noteRoom(surface);
  setOrigin(paintTree(surface, treeView.value));
  isFolded.value = treeView.value.isFolded();
}

function describe({ price, placements, solutions }: TreeNode): string {
  if (price !== null) return `Rejected, which rules out ${plural(price, "full board")}`;
  if (placements === null || solutions === null) return "";
  if (placements === 0) return solutions > 0 ? "A solution" : "A dead end";
  return `${plural(placements, "node")} and ${plural(solutions, "solution")} below`;
}

function Preview(): JSX.Element | null {
  if (!hovered.value) return null;
  const { node, x, y } = hovered.value;
  const anchor = (): Pick<DOMRect, "left" | "right" | "top" | "bottom"> => ({
    left: x,
    right: x,
    top: y - 14,
    bottom: y + 14,
  });
  if (callTree.value) {
    const text = callTree.value.describe(node);
    return text ? <Tooltip anchor={anchor}>{text}</Tooltip> : null;
  }
  const queens = queensOn(node.squares);
  const [last, rejected] = [queens.at(-1), node.price !== null];
  if (last) Object.assign(last, { tone: rejected ? "conflict" : "path", hollow: rejected });
  return (
    <Tooltip anchor={anchor}>
      <div class="preview">
        <Thumbnail picture={pictureOf(board.value, queens)} side={Math.max(150, board.value.n * 6 + 6)} />
        <strong>
          {showVisits.value && node.visit !== null && `Node ${count(node.visit)}: `}
          {last ? at(last) : "The empty board"}
        </strong>
        {describe(node)}
      </div>
    </Tooltip>
  );
}

export function Tree(): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  treeInputs();
  useLayoutEffect(() => {
    const goThere = (event: PointerEvent): void => {
      const node = nodeUnder(event);
      if (node) choose(node);
    };
    if (box.current) listenForGestures(box.current, goThere);
  }, []);

  function hover(event: PointerEvent): void {
    const node = event.type === "pointermove" && event.buttons === 0 ? nodeUnder(event) : undefined;
    hovered.value = node ? { node, x: event.clientX, y: event.clientY } : null;
    box.current?.classList.toggle("on-node", Boolean(node));
  }

  return (
    <div
      ref={box}
      class="tree"
      role="application"
      aria-label={callTree.value ? "Call tree view" : "Search tree view"}
      aria-description="Arrow keys move the search to the parent, first child or a sibling. Shift and arrows pan; plus and minus zoom."
      tabIndex={0}
      onKeyDown={onTreeKey}
      onPointerMove={hover}
      onPointerLeave={hover}
    >
      <Canvas paint={(surface) => paint(surface)} />
      {!callTree.value && <span class="unseen">{treeCaption()}</span>}
      <Preview />
    </div>
  );
}
