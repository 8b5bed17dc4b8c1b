// The grids of a program that is not about queens, such as a Sudoku or a maze. It knows no puzzle.

import type { Call, CallTree } from "./call.ts";
import { type CellDifference, cellsOf, changedCells, haveSameSize } from "./differences.ts";
import type { Journal } from "./journal.ts";
import { remembered } from "./remembered.ts";
import { variableAt } from "./variables.ts";

export type Cell = {
  text: string;
  /** `waiting`: written by a call that has not returned. `left`: by one that has. `written` and `undone` are the latest change. */
  state: "start" | "waiting" | "left" | "written" | "undone";
  /** It holds the value that stands for an empty cell. */
  isEmpty: boolean;
};

export type Grids = {
  /** The variables that hold a grid, and the first of them that the search changes. */
  names: string[];
  usual: string | null;
  /** At a moment that is not before that of the step, and is before the next step's. */
  cellsAt(name: string, step: number, moment: number): Cell[][];
};

const LARGEST_SIDE = 30;

const keyOf = ({ row, col }: CellDifference): number => row * LARGEST_SIDE + col;

type GridView = { isChanged: boolean; cellsAt(step: number, moment: number): Cell[][] };

/** Null unless the variable holds a grid of one size in each call of `sample`. */
function viewOf(journal: Journal, { calls, steps, moments }: CallTree, name: string, sample: Call[]): GridView | null {
  const read = (moment: number): string[][] | null => cellsOf(variableAt(journal, moment, name));
  const start = read(calls[0]?.begins ?? 0);
  if (!start || Math.max(start.length, start[0]?.length ?? 0) > LARGEST_SIDE) return null;
  const isAlike = (cells: string[][] | null): cells is string[][] => cells !== null && haveSameSize(start, cells);
  const sampled = sample.map(({ begins }) => read(begins));
  if (!sampled.every(isAlike)) return null;
  const changes = sampled.flatMap((cells) => changedCells(start, cells) ?? []);
  // What the search writes over stands for an empty cell.
  const empty = changes.every(({ before }) => before === changes[0]?.before) ? changes[0]?.before : undefined;

  /** Where no call can see the grid, it stays as the nearest step had it. */
  function at(moment: number, step: number): string[][] {
    for (const when of step === 0 ? [] : [moment, moments[step - 1] ?? 0]) {
      const cells = read(when);
      if (isAlike(cells)) return cells;
    }
    return start ?? [];
  }
  const between = (from: number, to: number, step: number): CellDifference[] =>
    changedCells(at(from, step), at(to, step)) ?? [];
  const writtenBefore = remembered(({ entry, begins }: Call) =>
    entry > 1 ? between(moments[entry - 2] ?? 0, begins, entry).map(keyOf) : [],
  );

  function cellsAt(step: number, moment: number): Cell[][] {
    const last = moments[step - 1] ?? 0;
    const latest = between(moment > last ? last : (moments[step - 2] ?? last), moment, step);
    const own = new Set<number>();
    const called = steps[step - 1];
    for (let call = called?.exit === step && moment > last ? called.parent : called; call; call = call.parent)
      for (const it of [call, call.firstChild])
        if (it && it.entry <= step) for (const key of writtenBefore(it)) own.add(key);
    return at(moment, step).map((cells, row) =>
      cells.map((text, col): Cell => {
        const [key, isAsAtStart] = [row * LARGEST_SIDE + col, text === start?.[row]?.[col]];
        const isLatest =
          latest.some((it) => keyOf(it) === key) &&
          (called?.exit !== step || called.parent !== null || moment === last);
        const state = isAsAtStart
          ? isLatest
            ? "undone"
            : "start"
          : isLatest
            ? "written"
            : own.has(key)
              ? "waiting"
              : "left";
        return { text, state, isEmpty: text === empty };
      }),
    );
  }
  return { isChanged: changes.length > 0, cellsAt };
}

export function gridsOf(journal: Journal, tree: CallTree, sample: Call[], variables: string[]): Grids {
  const views = new Map(variables.map((name) => [name, viewOf(journal, tree, name, sample)]));
  const names = variables.filter((name) => views.get(name));
  return {
    names,
    usual: names.find((name) => views.get(name)?.isChanged) ?? null,
    cellsAt: (name, step, moment) => views.get(name)?.cellsAt(step, moment) ?? [],
  };
}
