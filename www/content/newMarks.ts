// Explains each mark on the board at the step where a search first shows it.

import type { Scene } from "../engine/engine.ts";
import type { Description } from "./algorithms.ts";

export const DOTS_EXPLAINED = "Grey dots mark attacked squares.";

export function explainNewMark(scene: Scene, { blind, hasMasks }: Pick<Description, "blind" | "hasMasks">): string {
  const { last, counts, queens } = scene.state;
  if (scene.arcs?.attacks[0]) return scene.arcs.made === 1 ? "It gets a red dash." : "";
  if (!last || queens.length === 1) return "";
  if (last.kind === "place" && counts.placements === 1 && !blind) return DOTS_EXPLAINED;
  if (last.kind === "place" && counts.placements === 2 && hasMasks) return "The board's digits are those masks.";
  if (last.kind === "remove" && counts.backtracks === 1) return "A ring marks an explored square.";
  if (counts.placements > 1) return "";
  if (last.kind === "reject" && scene.read.length > 0 && scene.rejected.length === 1)
    return "Blue frames mark the cells that were read.";
  // The square that is being judged has a queen on it, and no cross.
  const crosses = scene.rejected.filter(({ row, col }) => row !== last.row || col !== last.col);
  return crosses.length === 1 ? "A cross marks a rejected square." : "";
}
