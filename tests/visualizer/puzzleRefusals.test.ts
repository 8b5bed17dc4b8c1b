import { expect, test } from "vitest";
import { puzzleRefusal, readGrid } from "../../www/engine/engine.ts";

test.each([
  [0, "(0, 0)", "(1, 1)"],
  [1, "(1, 1)", "(2, 2)"],
])("a refused puzzle names its squares as counted from %i", (first, corner, next) => {
  const attack = `the given queens on ${corner} and ${next} attack each other`;
  const queen = [0, 0];
  expect(puzzleRefusal(4, [queen, [1, 1]], [], first)).toBe(attack);
  expect(() => readGrid("Q.\n.Q", first)).toThrow(new RangeError(attack));
  expect(puzzleRefusal(4, [queen], [queen], first)).toBe(`the given queen on ${corner} stands on a blocked square`);
  expect(puzzleRefusal(4, [queen], [], first)).toBeUndefined();
});
