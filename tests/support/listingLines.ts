// Reads a Python line trace as the steps that its marked lines stand for.
import { programText, visibleLines } from "../../www/content/listings/listing.ts";
import { tracePython } from "./compilers.ts";
import { asPython } from "./pseudocode.ts";

export function markOf(step) {
  if (!step) return "start";
  if (!step.conflict) return step.kind;
  return step.conflict.line === "blocked" ? "puzzle" : step.conflict.line;
}

const NOT_STEPS = ["grid", "start", "base", "check", "explore", "helper", "fault"];
const CHECKS = ["puzzle", "column", "anti-diagonal", "diagonal"];

const written = (mark, row, col) =>
  ["try", "solution", "fail"].includes(mark) ? mark : mark === "exhausted" ? `${mark} ${row}` : `${mark} ${row} ${col}`;

/** A line that several kinds of step share goes by its first mark. */
export const expectedMarks = (listing, steps) =>
  [...steps].map((step) => {
    const [mark] = listing.find(({ marks }) => marks.includes(markOf(step))).marks;
    return written(mark, step.row, step.col);
  });

export function tracedMarks(listing, n, grid, language = "python") {
  const [first, runnable] = language === "pseudocode" ? [1, asPython] : [0, String];
  const lines = grid ? listing : visibleLines(listing, false);
  const marks = [];
  // A check's lines run until one hits, so a rejection belongs to the last of them, unless a queen is placed.
  let hit = null;
  for (const [number, ...square] of tracePython(runnable(programText(listing, grid)), n)) {
    const [row, col] = square.map((index) => index - first);
    const [mark] = lines[number - 1].marks;
    if (!mark || NOT_STEPS.includes(mark) || lines[number - 2]?.marks[0] === mark) continue;
    if (CHECKS.includes(mark)) {
      const isLater = !hit || hit.mark === "puzzle" || number > hit.number;
      if (isLater && marks.at(-1) === "try") hit = { mark, number, text: written(mark, row, col) };
      continue;
    }
    if (hit && mark !== "place") marks.push(hit.text);
    hit = null;
    // The loop's line runs once more, to find that no column is left.
    if (mark === "exhausted" && marks.at(-1) === "try") marks.pop();
    marks.push(written(mark, row, col));
  }
  return marks;
}
