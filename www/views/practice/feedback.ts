// What to tell a student about a question and their answer.

import { describeAttack } from "../../content/narrate.ts";
import type { Mistake, Question, Square } from "../../engine/engine.ts";
import { at, numbered } from "../../engine/square.ts";

export function lastMove({ queens, lifted }: Question, n: number): string {
  const placed = queens.at(-1);
  if (lifted) return `The queen on ${at(lifted)} has just been lifted.`;
  if (!placed) return "The search is about to start.";
  return `A queen has just landed on ${at(placed)}${queens.length === n ? ", and the solution is recorded" : ""}.`;
}

export function rightMove({ queens, answer, lifts }: Question, n: number): string {
  if (!lifts) return `The first safe square not yet tried is next, so a queen lands on ${at(answer)}.`;
  const why =
    queens.length === n
      ? "To look for more solutions"
      : `Row ${numbered(queens.length)} has no safe square left to try, so`;
  return `${why} the search lifts the queen on ${at(answer)}.`;
}

export function reasonFor(mistake: Mistake, picked: Square, { queens, lifted, answer }: Question, n: number): string {
  switch (mistake.kind) {
    case "attacked":
      return `${at(picked)} is attacked. ${describeAttack(mistake.attack)}`;
    case "blocked":
      return `${at(picked)} is blocked.`;
    case "not-first":
      return `${at(picked)} is safe, but an earlier column, ${numbered(answer.col)}, comes first.`;
    case "already-tried":
      return `${at(picked)} has been explored already. The search resumes after the lifted queen's column ${numbered(lifted?.col ?? 0)}, not at column ${numbered(0)}.`;
    case "not-last":
      return "Only the last queen is undone. The others stay.";
    case "not-stuck":
      return `No queen is lifted yet, because row ${numbered(queens.length)} still has a safe square to try.`;
    case "given":
      return "That queen is given, and never moves.";
    case "wrong-row":
      return queens.length === n
        ? "The board is full, so no queen can land until one is lifted."
        : `The search is in row ${numbered(queens.length)}, and ${picked.row > queens.length ? "fills the rows in order" : "a queen above must be lifted before she can move"}.`;
  }
}
