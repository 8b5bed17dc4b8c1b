// Edits to the puzzle. Each restarts the search; a refused one changes nothing.
import { batch, effect, signal } from "@preact/signals";
import { sameSquare } from "../board/square.ts";
import { readGrid, type Square } from "../engine/engine.ts";
import { changeSetup } from "../state/address.ts";
import { refusalOf, type Setup, sameSetup, toPair, toSquare } from "../state/setup.ts";
import { inform, playing, scene, setup, view, warn } from "../state/store.ts";

type Puzzle = Omit<Setup, "algorithm">;

export const editing = signal(false);
export const tool = signal<"given" | "blocked">("given");
/** The square of the last edit, if it was refused. */
export const refused = signal<Square | null>(null);
export const undoable = signal<Puzzle[]>([]);

effect(() => {
  setup.value;
  editing.value;
  refused.value = null;
});

// The search cannot be watched while its puzzle is on the board instead.
effect(() => {
  if (playing.value || view.value !== "watch") editing.value = false;
});
effect(() => {
  if (scene.value.state.index > 0) editing.value = false;
});

function apply(puzzle: Puzzle): void {
  changeSetup(puzzle);
  inform("The puzzle changed, so the search starts again.");
}

export function setPuzzle(puzzle: Puzzle): void {
  const { n, given, blocked } = setup.value;
  if (sameSetup({ ...setup.value, ...puzzle }, setup.value)) return;
  batch(() => {
    undoable.value = [...undoable.value, { n, given, blocked }];
    apply(puzzle);
  });
}

export function startEditing(): void {
  batch(() => {
    playing.value = false;
    editing.value = true;
  });
}

/** Adds the square to the chosen tool's list, or takes it off. */
export function toggleSquare(square: Square): void {
  const { n, given, blocked } = setup.value;
  const list = setup.value[tool.value];
  const others = list.filter((pair) => !sameSquare(toSquare(pair), square));
  const puzzle = { n, given, blocked, [tool.value]: others.length < list.length ? others : [...list, toPair(square)] };
  const refusal = refusalOf({ ...setup.value, ...puzzle });
  refused.value = refusal ? square : null;
  if (refusal) warn(`That edit was refused: ${refusal}.`);
  else setPuzzle(puzzle);
}

export function clearPuzzle(): void {
  setPuzzle({ n: setup.value.n, given: [], blocked: [] });
}

export function undo(): void {
  const earlier = undoable.value.at(-1);
  undoable.value = undoable.value.slice(0, -1);
  if (earlier) apply(earlier);
}

/** Returns why the text was refused, or null. */
export function pasteGrid(text: string): string | null {
  try {
    const { n, given, blocked } = readGrid(text);
    setPuzzle({ n, given: given.map(toPair), blocked: blocked.map(toPair) });
    return null;
  } catch (error) {
    if (error instanceof RangeError) return error.message;
    throw error;
  }
}
