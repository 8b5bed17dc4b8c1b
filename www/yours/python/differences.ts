// How a container differs from what it was earlier.

import type { Value } from "./value.ts";

/** `text` is the new value, and `before` the one that it replaced. */
export type Difference =
  | { kind: "cell"; row: number; col: number; text: string; before: string }
  | { kind: "entry"; key: string; text: string }
  | { kind: "index"; index: number; text: string }
  | { kind: "item"; text: string };
export type CellDifference = Extract<Difference, { kind: "cell" }>;

export const unquoted = (text: string): string => text.replace(/^(['"])(.*)\1$/, "$2");

const isText = ({ text }: Value): boolean => /^(['"]).*\1$/.test(text);
const isWhole = ({ items, length }: Value): boolean => items !== undefined && items.length === length;

/** The text of each cell, if the value is a rectangle of plain values, or of the letters of strings. */
export function cellsOf(value: Value | undefined): string[][] | null {
  if (!value?.items || !isWhole(value) || value.text.startsWith("{")) return null;
  const rows = value.items.map((row) => {
    if (isText(row)) return row.text.includes("\\") ? [] : [...unquoted(row.text)].map((letter) => `'${letter}'`);
    const isPlain =
      isWhole(row) && row.text.startsWith("[") && row.items?.every((it) => it.identity === undefined && !it.items);
    return isPlain ? (row.items ?? []).map(({ text }) => text) : [];
  });
  const width = rows[0]?.length ?? 0;
  return rows.length > 1 && width > 1 && rows.every((row) => row.length === width) ? rows : null;
}

export const haveSameSize = (one: string[][], other: string[][]): boolean =>
  one.length === other.length && one[0]?.length === other[0]?.length;

/** Null if their sizes differ. */
export function changedCells(earlier: string[][], later: string[][]): CellDifference[] | null {
  if (!haveSameSize(earlier, later)) return null;
  return later.flatMap((cells, row) =>
    cells.flatMap((text, col) => {
      const before = earlier[row]?.[col] ?? text;
      return text === before ? [] : [{ kind: "cell" as const, row, col, text, before }];
    }),
  );
}

/** What was written or added. Null if something was taken away, or the two cannot be compared. */
export function differences(earlier: Value | undefined, later: Value | undefined): Difference[] | null {
  if (!earlier || !later) return null;
  if (isText(earlier) && isText(later)) {
    const [start, whole] = [unquoted(earlier.text), unquoted(later.text)];
    return whole === start
      ? []
      : whole.startsWith(start)
        ? [{ kind: "item", text: `'${whole.slice(start.length)}'` }]
        : null;
  }
  if (earlier.entries && later.entries) {
    const known = new Map(earlier.entries.map(([key, { text }]) => [key, text]));
    const changed = later.entries.filter(([key, { text }]) => known.get(key) !== text);
    return later.entries.length < known.size ? null : changed.map(([key, { text }]) => ({ kind: "entry", key, text }));
  }
  if (!isWhole(earlier) || !isWhole(later)) return null;
  const [old = [], now = []] = [earlier, later].map(({ items }) => items?.map(({ text }) => text));
  if (/^(\{|set\()/.test(later.text))
    return old.every((it) => now.includes(it))
      ? now.filter((it) => !old.includes(it)).map((text) => ({ kind: "item", text }))
      : null;
  if (now.length !== old.length)
    return old.every((it, at) => it === now[at]) ? now.slice(old.length).map((text) => ({ kind: "item", text })) : null;
  const [oldCells, cells] = [cellsOf(earlier), cellsOf(later)];
  if (oldCells && cells) return changedCells(oldCells, cells);
  return now.flatMap((text, index) => (text === old[index] ? [] : [{ kind: "index" as const, index, text }]));
}

/** As a node of the tree reads. */
export function labelOf(it: Difference): string {
  const text = unquoted(it.text);
  if (it.kind === "cell") return `(${it.row}, ${it.col}) = ${text}`;
  return it.kind === "entry" ? `${unquoted(it.key)}: ${text}` : it.kind === "index" ? `[${it.index}] = ${text}` : text;
}
