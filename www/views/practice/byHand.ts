// A board that the student fills by hand.

import { computed, signal } from "@preact/signals";
import type { Hint, Square } from "../../engine/engine.ts";
import { Helper } from "../../engine/helper.ts";
import { isGiven, toSquare } from "../../engine/setup.ts";
import { at, holds, sameSquare } from "../../engine/square.ts";
import { handToSearch } from "../../state/link/navigation.ts";
import { setQueens } from "../../state/modes/handBoard.ts";
import { practice, run, setup } from "../../state/read.ts";
import { resetting } from "../../ui/resetting.ts";

type Advice = { text: string; square?: Square };

const helper = new Helper();

export const queens = computed(() => practice.value.queens.map(toSquare));
export const attacks = computed(() => run.value.conflicts(practice.value.queens));
const boardInputs = (): unknown => [queens.value, setup.value];

export const thinking = signal(false);
/** The reply to the last request, and any square that it points at. It lasts until the board changes. */
export const advice = resetting<Advice | null>(null, boardInputs);

export function stopThinking(): void {
  if (thinking.peek()) helper.stop();
  thinking.value = false;
}

/** Stops working on a hint whenever the board changes, since it would be out of date. */
export function thinkOfThisBoardOnly(): () => void {
  boardInputs();
  return stopThinking;
}

/** Whether a queen may be put there. If not, says why. */
function accepts(square: Square, others: Square[]): boolean {
  const { n, given, blocked } = setup.value;
  const refusal = [
    holds(blocked.map(toSquare), square) && `${at(square)} is blocked.`,
    isGiven(setup.value, square) && `The queen on ${at(square)} is given, and stays.`,
    holds(others, square) && `${at(square)} has a queen already.`,
    others.length + given.length >= n && "Every queen is on the board. Move one, or lift one first.",
  ].find(Boolean);
  if (refusal) advice.value = { text: refusal };
  return !refusal;
}

export function toggleQueen(square: Square): void {
  if (holds(queens.value, square)) setQueens(queens.value.filter((queen) => !sameSquare(queen, square)));
  else if (accepts(square, queens.value)) setQueens([...queens.value, square]);
}

export function moveQueen(from: Square, to: Square): void {
  const others = queens.value.filter((queen) => !sameSquare(queen, from));
  if (holds(queens.value, from) && accepts(to, others)) setQueens([...others, to]);
}

export const clearQueens = (): void => setQueens([]);

function think(reply: () => Promise<Advice>): void {
  stopThinking();
  const [attack] = attacks.value;
  if (attack) {
    advice.value = {
      text: `Not as it stands: the queens on ${at(attack.queen)} and ${at(attack.target)} attack each other. Move one first.`,
    };
    return;
  }
  thinking.value = true;
  reply()
    .catch((error: Error) => ({ text: `The search could not run: ${error.message}.` }))
    .then((result) => {
      thinking.value = false;
      advice.value = result;
    });
}

export function askIfPossible(): void {
  think(async () => ({
    text: (await helper.call("canComplete", setup.value, practice.value.queens))
      ? "Yes: this position can still be completed."
      : "No: no solution keeps all of these queens.",
  }));
}

function adviceFrom(hint: Hint): Advice {
  if (hint.kind === "solved") return { text: "There is nothing left to place." };
  if (hint.kind === "unsolvable") return { text: "This board has no solution, wherever the queens go." };
  const { square } = hint;
  const text =
    hint.kind === "place"
      ? `Try ${at(square)}. A solution goes through it.`
      : `Lift the queen on ${at(square)}: no solution has her together with the queens before her.`;
  return { text, square };
}

export function askForHint(): void {
  think(() => helper.call("hint", setup.value, practice.value.queens).then(adviceFrom));
}

export const handOver = (): void => (attacks.value.length > 0 ? askIfPossible() : handToSearch());
