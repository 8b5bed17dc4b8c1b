// The lines of a user's program, from 1.

export const linesOf = (source: string): string[] => source.split(/\r\n?|\n/);

/** Where a line of `before` is now, or null if it has gone. A line that is changed in place stays. */
export function lineAfterEdit(line: number, before: string[], after: string[]): number | null {
  const text = before[line - 1];
  const alike = (lines: string[]): number[] => lines.flatMap((each, index) => (each === text ? index + 1 : []));
  const [then, now] = [alike(before), alike(after)];
  if (then.length === now.length) return now[then.indexOf(line)] ?? null;
  const isDeleted =
    after.length < before.length && before[line - 2] === after[line - 2] && before[line] === after[line - 1];
  if (isDeleted) return null;
  const shifts = [0, after.length - before.length];
  const holds = (shift: number): boolean =>
    before[line - 2] === after[line - 2 + shift] || before[line] === after[line + shift];
  const shift = shifts.find(holds);
  return shift === undefined ? null : line + shift;
}
