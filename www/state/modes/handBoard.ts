// The queens of Solve by hand, their Undo, and the way there from Watch's empty board.

import { batch, computed, signal } from "@preact/signals";
import type { Square } from "../../engine/engine.ts";
import { type Pair, toPair } from "../../engine/setup.ts";
import { resetting } from "../../ui/resetting.ts";
import { navigate } from "../link/address.ts";
import { enterView } from "../link/navigation.ts";
import { changePractice } from "../settings.ts";
import { practice, view } from "../store.ts";
import { puzzleKey } from "./practiceMemory.ts";

/** The earlier boards. They outlast a visit to Watch, where the puzzle is another. */
const trail = signal<{ puzzle: string; boards: Pair[][] } | null>(null);
const history = computed(() => (trail.value?.puzzle === puzzleKey.value ? trail.value.boards : []));
export const canUndo = computed(() => history.value.length + practice.value.queens.length > 0);

export function setQueens(squares: Square[]): void {
  batch(() => {
    trail.value = { puzzle: puzzleKey.value, boards: [...history.value, practice.value.queens] };
    changePractice({ queens: squares.map(toPair) });
  });
}

/** A board from a link has no history, so its last queen is lifted. */
export function undoMove(): void {
  const earlier = history.value.at(-1) ?? practice.value.queens.slice(0, -1);
  trail.value = { puzzle: puzzleKey.value, boards: history.value.slice(0, -1) };
  changePractice({ queens: earlier });
}

const fromWatch = resetting(false, () => view.value);
export const cameFromWatch = computed(() => fromWatch.value);

/** Undo brings back any queens that were placed by hand before. */
export function beginByHand(square: Square): void {
  navigate(() => {
    enterView("practice");
    changePractice({ mode: "solve" });
    setQueens([square]);
    fromWatch.value = true;
  });
}
