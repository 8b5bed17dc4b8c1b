// What a program keeps besides its call stack, as the state panel shows it.

import type { Scene } from "../engine/engine.ts";
import { at, domainOf, listed, numbered, numberedKey, sameSquare } from "../engine/square.ts";
import { hasBit, range } from "../ui/collections.ts";
import { plural } from "../ui/format.ts";

export type Chip = { text: string | number; hit?: boolean; newest?: boolean; isIndex?: boolean };

export type Memory = {
  title: string;
  /** Plain text may stand between chips. */
  rows: { name?: string; items: (Chip | string)[] }[];
  /** The characters across that it needs, beside its names, on a board up to n = 8. The text shrinks to give them. */
  width?: number;
  /** Its rows form a table. If they do not fit, the columns around `focus` are shown. `each` is in characters. */
  columns?: { count: number; each: number; focus: number };
  /** Its rows do not line up, so each may run on below. */
  wraps?: true;
  /** Rows of digits, one under the other. `shift` is the way that a row has just moved. */
  bits?: { name: string; digits: number[]; shift?: number }[];
};

/** The width of a row of numbers. */
const across = (n: number, each: number = 2.65): number => Math.min(n, 8) * each;

const SETS = [
  { name: "columns", key: "column", line: "column" },
  { name: "sums", key: "sum", line: "anti-diagonal" },
  { name: "differences", key: "difference", line: "diagonal" },
] as const;

export type SetName = (typeof SETS)[number]["name"];

export function sets({ taken, keys, state }: Scene, kept?: SetName[]): Memory {
  const rows = SETS.filter(({ name }) => kept?.includes(name) ?? true).map(({ name, key, line }) => ({
    name,
    items: taken.map((member, depth) => ({
      text: numberedKey(line, member[key]),
      hit: state.last?.conflict?.line === line && member[key] === keys?.[key],
      newest: depth === taken.length - 1,
    })),
  }));
  return { title: "Sets", rows, width: across(state.queens.length), wraps: true };
}

export function cellsRead({ read, attack }: Scene): Memory {
  const cells = read.map((cell, index) => ({
    text: at(cell),
    hit: attack !== null && sameSquare(cell, attack.queen),
    newest: index === read.length - 1,
  }));
  return { title: "Cells read by this check", rows: [{ items: [...cells, plural(read.length, "cell")] }] };
}

export function columnArray({ state, path, attack }: Scene): Memory {
  const rows = range(state.queens.length);
  const columns = rows.map((row) => ({
    text: path[row] ? numbered(path[row].col) : "–",
    hit: row === attack?.queen.row && state.last?.conflict?.line !== "blocked",
    newest: row === path.length - 1,
  }));
  const indices = rows.map((row) => ({ text: numbered(row), isIndex: true }));
  return {
    title: "Array",
    columns: { count: rows.length, each: 2.65, focus: attack?.queen.row ?? path.length },
    rows: [
      { name: "k", items: indices },
      { name: "x[k]", items: columns },
    ],
  };
}

export function fullBoardCheck({ state, attack, path }: Scene): Memory {
  const left = state.queens.length - path.length;
  const waiting =
    left > 0 ? `Nothing is checked yet: ${plural(left, "row")} to fill.` : "The board is full, and is checked next.";
  const items = attack
    ? [
        { text: at(attack.queen), hit: true },
        "attacks",
        { text: at(attack.target), hit: true },
        `along the ${attack.line}.`,
      ]
    : [state.last?.kind === "solution" ? "No pair of queens attacks." : waiting];
  return { title: "Check of the full board", rows: [{ items }] };
}

export function masks({ masks, nextRow, safe }: Scene): Memory {
  if (!masks || nextRow === null) return { title: "Masks: every row is full", rows: [] };
  const columns = range(safe.length);
  const digitsOf = (mask: number | undefined): number[] => columns.map((col) => Number(hasBit(mask, col)));
  const bits = [
    // As on a ruler, a column from 10 on shows its last digit.
    { name: "col", digits: columns.map((col) => numbered(col) % 10) },
    { name: "columns", digits: digitsOf(masks[0]) },
    { name: "rightward", digits: digitsOf(masks[1]), shift: 1 },
    { name: "leftward", digits: digitsOf(masks[2]), shift: -1 },
    { name: "safe", digits: digitsOf(safe[nextRow]) },
  ];
  const focus = Math.max(0, digitsOf(safe[nextRow]).indexOf(1));
  const table = { count: safe.length, each: safe.length > 8 ? 1.35 : 2, focus };
  return { title: `Masks for row ${numbered(nextRow)}`, rows: [], bits, columns: table };
}

/** `chosen` is the row that was picked for having the fewest. */
export function domains(scene: Scene, chosen: number | null): Memory {
  const { queens } = scene.state;
  const items = range(queens.length)
    .filter((row) => queens[row] === null)
    .map((row) => ({
      text: `row ${numbered(row)}: {${listed(domainOf(scene, row))}}${row === chosen ? " MRV" : ""}`,
      hit: row === scene.starvedRow,
      newest: row === (scene.arcs?.attacks[0]?.queen.row ?? chosen),
    }));
  const title = scene.arcs ? "Domains: columns left" : "Domains: safe columns";
  return { title, rows: [{ items }], width: 12 + across(queens.length, 3) };
}
