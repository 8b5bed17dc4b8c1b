import { expect, test } from "vitest";
import { placeNotes } from "../../www/yours/editor/margin.ts";
import { lineAfterEdit } from "../../www/yours/editor/sourceLines.ts";

test.each([
  [[10, 10, 10], 2, "undo · 1 call waits"],
  [[10, 30, 10], 2, "undo"],
  [[10, 39, 10], 3, "↑ undo"],
  [[10, 39, 39], 1, "↓ undo"],
])("among lines of %j characters, a note on the second stands on line %i as %s", (lengths, line, text) => {
  const note = { line: 2, wordings: ["undo · 1 call waits", "undo"] };
  expect([...placeNotes([note], lengths, 40).beside]).toEqual([[line, [text, note]]]);
});

test("with no room at all, a lasting note goes below and a passing one is left out", () => {
  const notes = [
    { line: 1, wordings: ["undo"] },
    { line: 2, wordings: ["1 call waits"], isPassing: true },
  ];
  expect(placeNotes(notes, [39, 39], 40)).toEqual({ beside: new Map(), below: [notes[0]] });
});

test.each([
  ["abcd", 2],
  ["xabcd", 3],
  ["aXcd", 2],
  ["xaXcd", 3],
  ["aXYcd", 2],
  ["acd", null],
  ["wxyz", null],
])("the second line of abcd is, in %s, line %s", (after, line) => {
  expect(lineAfterEdit(2, [..."abcd"], [...after])).toBe(line);
});
