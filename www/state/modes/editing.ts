// Edits to the puzzle. Each restarts the search; a refused one changes nothing.

import { batch, computed, effect, signal } from "@preact/signals";
import { puzzleRefusal, readGrid, type Square } from "../../engine/engine.ts";
import { type Setup, sameSetup, toPair, toSquare } from "../../engine/setup.ts";
import { firstNumber, sameSquare } from "../../engine/square.ts";
import { plural } from "../../ui/format.ts";
import { resetting } from "../../ui/resetting.ts";
import { changeSetup } from "../link/navigation.ts";
import { dismiss, inform, warn } from "../notices.ts";
import { halt } from "../playback/transport.ts";
import { playing, present, removed, scene, setup, view } from "../store.ts";

type Tool = "given" | "blocked";
type Puzzle = Omit<Setup, "algorithm">;

/** Null unless the puzzle is being edited. */
const chosenTool = signal<Tool | null>(null);
const refusedSquare = resetting<Square | null>(null, () => [setup.value, editing.value]);
const size = computed(() => setup.value.n);
const edits = resetting<{ before: Puzzle; after: Puzzle }[]>([], () => size.value);
/** The edit that led to the puzzle on the board, or -1. After the browser's Back, that is not the latest. */
const lastEdit = computed(() => edits.value.findLastIndex(({ after }) => isOnBoard(after)));
/** Arc consistency also moves between two steps. */
const position = (): string => `${scene.value.state.index} ${removed.value}`;
/** Where the search waits. An edit restarts it. */
const waitsAt = resetting("0 0", () => setup.value);

const isOnBoard = (puzzle: Puzzle): boolean => sameSetup({ ...setup.value, ...puzzle }, setup.value);

export const editing = computed(() => chosenTool.value !== null);
export const tool = computed(() => chosenTool.value ?? "given");
/** The square of the last edit, if it was refused. */
export const refused = computed(() => refusedSquare.value);
export const canUndo = computed(() => lastEdit.value >= 0);

export function chooseTool(next: Tool): void {
  dismiss();
  chosenTool.value = next;
}

export function stopEditing(): void {
  chosenTool.value = null;
}

/** The search cannot be watched while its puzzle is on the board instead. */
export function endEditsOnLeaving(): void {
  effect(() => {
    if (!editing.value) return;
    const hasMoved = playing.value || position() !== waitsAt.value;
    if (view.value !== "watch" || present.value || hasMoved) stopEditing();
  });
}

function apply(puzzle: Puzzle): void {
  changeSetup(puzzle);
  if (!editing.value) inform("The puzzle changed, so the search starts again.");
}

export function setPuzzle(puzzle: Puzzle): void {
  const { n, given, blocked } = setup.value;
  if (isOnBoard(puzzle)) return;
  batch(() => {
    edits.value = [...edits.value.slice(0, lastEdit.value + 1), { before: { n, given, blocked }, after: puzzle }];
    apply(puzzle);
  });
}

export function startEditing(): void {
  batch(() => {
    halt();
    waitsAt.value = position();
    chooseTool("given");
  });
}

/** Adds the square to the chosen tool's list, or takes it off. */
export function toggleSquare(square: Square): void {
  const { n, given, blocked } = setup.value;
  const list = setup.value[tool.value];
  const others = list.filter((pair) => !sameSquare(toSquare(pair), square));
  const puzzle = { n, given, blocked, [tool.value]: others.length < list.length ? others : [...list, toPair(square)] };
  const refusal = puzzleRefusal(n, puzzle.given, puzzle.blocked, firstNumber.value);
  refusedSquare.value = refusal ? square : null;
  if (refusal) warn(`That edit was refused: ${refusal}.`);
  else setPuzzle(puzzle);
}

export function clearPuzzle(): void {
  setPuzzle({ n: setup.value.n, given: [], blocked: [] });
}

export function undo(): void {
  const edit = edits.value[lastEdit.value];
  if (!edit) return;
  edits.value = edits.value.slice(0, lastEdit.value);
  apply(edit.before);
}

/** Returns why the text was refused, or null. */
export function pasteGrid(text: string): string | null {
  try {
    const { n, given, blocked, grids } = readGrid(text, firstNumber.value);
    setPuzzle({ n, given: given.map(toPair), blocked: blocked.map(toPair) });
    if (grids > 1) inform(`The text has ${plural(grids, "board")}. This is the first.`);
    return null;
  } catch (error) {
    if (error instanceof RangeError) return error.message;
    throw error;
  }
}
