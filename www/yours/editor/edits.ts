// Decides whether an edit replaces a user's lines, or only changes them.

import { linesOf } from "./sourceLines.ts";

/** Fewer characters than this are quickly typed again. */
const TRIFLE = 10;

const trimmedLines = (source: string): string[] => linesOf(source).map((line) => line.trim());

/** What is left of each text without the start and the end that they share. */
function difference(before: string, after: string): { removed: string; added: string } {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { removed: before.slice(head, before.length - tail), added: after.slice(head, after.length - tail) };
}

/** `selected` is the length of the selection that the edit replaced, even if it put much the same there. */
export function replacesLines(before: string, after: string, selected: number): boolean {
  if (selected >= TRIFLE) return true;
  if (difference(before, after).removed.length < TRIFLE) return false;
  // Indenting or moving lines loses none.
  const now = new Set(trimmedLines(after));
  return trimmedLines(before).some((line) => line && !now.has(line));
}

export const onlyDeletes = (before: string, after: string): boolean => difference(before, after).added === "";

/** Whether a whole line has gone, as when Backspace is held down. */
export function deletesLine(before: string, after: string): boolean {
  const { removed } = difference(before, after);
  return trimmedLines(before).some((line) => line.length >= TRIFLE && removed.includes(line));
}
