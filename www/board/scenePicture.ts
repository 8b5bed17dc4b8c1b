// The picture of one position of the search.
import { ALGORITHMS } from "../algorithms.ts";
import type { Scene, Square, Step } from "../engine/engine.ts";
import type { Setup } from "../state/setup.ts";
import { hasBit, range } from "../ui/collections.ts";
import { type Mark, type Picture, pictureOf, type Queen, strokeOf, type Tone } from "./picture.ts";
import { holds } from "./square.ts";

const DROP = 0.45;

export function squareOf(step: Step | null): Square | null {
  return step && step.row !== null && step.col !== null ? { row: step.row, col: step.col } : null;
}

export const safeColumns = ({ safe }: Scene, row: number): number[] =>
  range(safe.length).filter((col) => hasBit(safe[row], col));

/** A row that ends without ever having held a queen. */
export function isDeadEnd({ state, stack }: Scene): boolean {
  return state.last?.kind === "fail" || (state.last?.kind === "exhausted" && stack.at(-1)?.explored.length === 0);
}

export function toneOf(scene: Scene): Tone {
  const kind = scene.state.last?.kind;
  if (kind === "solution") return "solution";
  return kind === "reject" || isDeadEnd(scene) ? "conflict" : "path";
}

function queensOf(scene: Scene, tween: number): Queen[] {
  const { last } = scene.state;
  const square = squareOf(last);
  const queens = scene.path.map((queen): Queen => ({ ...queen, tone: last?.kind === "solution" ? "solution" : "ink" }));
  const deepest = queens.at(-1);
  const left = 1 - tween;

  if (last?.kind === "place" && deepest)
    Object.assign(deepest, { tone: "path", shift: { rows: -DROP * left, cols: 0 } });
  if (last?.kind === "exhausted" && deepest) deepest.tone = "path";
  if (!square) return queens;

  if (last?.kind === "try") {
    const shift = square.col === 0 ? { rows: -DROP * left, cols: 0 } : { rows: 0, cols: -left };
    queens.push({ ...square, tone: "path", hollow: true, shift, opacity: square.col === 0 ? tween : 1 });
  }
  // A faulty program may be stopped by a queen that it has already lifted.
  const attacker = scene.attack?.given ? undefined : scene.attack?.queen;
  if (attacker && !holds(scene.path, attacker))
    queens.push({ ...attacker, tone: "conflict", lifted: true, opacity: 0.35 });
  if (last?.kind === "reject") queens.push({ ...square, tone: "conflict", hollow: true });
  if (last?.kind === "remove") {
    queens.push({
      ...square,
      tone: "path",
      lifted: true,
      shift: { rows: -DROP * tween, cols: 0 },
      opacity: 1 - 0.7 * tween,
    });
  }
  return queens;
}

function marksOf({ n, algorithm }: Setup, scene: Scene): Mark[] {
  const { last } = scene.state;
  const marks: Mark[] = scene.read.map((cell) => ({ ...cell, kind: "read" }));
  const { row = null, rejected = [], explored = [] } = scene.stack.at(-1) ?? {};
  if (row !== null) {
    const judged = last?.kind === "reject" ? last.col : null;
    marks.push(...rejected.filter((col) => col !== judged).map((col): Mark => ({ row, col, kind: "rejected" })));
    marks.push(...explored.map((col): Mark => ({ row, col, kind: "explored" })));
  }
  if (ALGORITHMS[algorithm].blind) return marks;
  // An algorithm that tries each square finds out about its own row as it goes.
  const ahead = range(n).filter((other) => (other !== row || !scene.tries) && scene.state.queens[other] === null);
  for (const other of ahead) {
    const attacked = range(n).filter((col) => !hasBit(scene.safe[other], col));
    marks.push(...attacked.map((col): Mark => ({ row: other, col, kind: "attacked" })));
  }
  return marks;
}

/** `tween` is how far the last step's motion has got, from 0 to 1. */
export function scenePicture(setup: Setup, scene: Scene, tween: number = 1): Picture {
  const { last } = scene.state;
  const { attack } = scene;
  const picture = pictureOf(setup, queensOf(scene, tween));
  const deepest = scene.path.at(-1);
  const row = last?.row ?? null;

  for (const queen of picture.queens)
    if (attack && holds([attack.queen, attack.target], queen)) queen.tone = "conflict";
  const returns = deepest && row !== null && (last?.kind === "exhausted" || last?.kind === "fail");
  return {
    ...picture,
    marks: marksOf(setup, scene),
    attacks: (attack ? [attack] : scene.blockers).map((each) => ({ ...strokeOf(each), extent: tween })),
    arrow: returns ? { from: { row, col: deepest.col }, to: deepest, extent: tween } : undefined,
    row: row === null ? undefined : { index: row, tone: isDeadEnd(scene) ? "conflict" : "path" },
    column: last?.col ?? undefined,
    bits: setup.algorithm === "bitmask" && scene.masks ? { row: scene.nextRow ?? 0, masks: scene.masks } : undefined,
    solved: last?.kind === "solution",
  };
}
