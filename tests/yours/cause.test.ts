// From a faulty program to the lines behind its fault.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { findListing, programText } from "../../www/content/listings/listing.ts";
import { examined, execute } from "./python.ts";

const program = (name) => readFileSync(`tests/yours/programs/${name}.py`, "utf8");
const sets = () => programText(findListing("sets", "python"), null);
const lineOf = (source, text) => source.split("\n").findIndex((line) => line.includes(text)) + 1;
const traceOf = async (...run) => (await examined(...run)).judgement.trace;

test.each([
  [
    "a test deleted",
    sets,
    " or row - col in differences",
    "",
    "attacked",
    "col in columns",
    /no test reads “differences”/,
  ],
  ["a loop too long", () => program("right-copies"), "range(n)", "range(n + 1)", "off-board", "n + 1", /reaches 6/],
  [
    "a return in the check's loop",
    () => program("right-from-one"),
    "    return True",
    "        return True",
    "missed",
    "return True",
    /before any/,
  ],
  [
    "no pop",
    () => program("right-growing-columns"),
    "queens.pop()",
    "pass",
    "left-behind",
    "queens.append",
    /nothing has taken/,
  ],
  [
    "== for the undo's =",
    () => `${program("right-grid")}about_queens = True`,
    "] = 0",
    "] == 0",
    "left-behind",
    "] == 0",
    /has not taken/,
  ],
  [
    "a pop too far left",
    () => program("right-pairs"),
    "            placed.pop()",
    "    placed.pop()",
    "left-behind",
    "placed.pop()",
    /line 9 has not/,
  ],
  [
    "an early base case",
    () => program("right-bool-grid-by-column"),
    "col == N",
    "col == N - 1",
    "unfinished",
    "N - 1",
    /5 queens of 6/,
  ],
  [
    "a call on the same row",
    () => program("right-characters"),
    "extend(r + 1)",
    "extend(r)",
    "wrong-row",
    "  extend(r)",
    /leads to row 0/,
  ],
  [
    "one undo deleted",
    () => program("right-characters"),
    "rising.discard(r + c)",
    "pass",
    "missed",
    "rising.add",
    /“rising” still holds/,
  ],
  [
    "a short loop in the check",
    () => program("right-grid"),
    "range(col - 1, -1, -1)",
    "range(col - 1, 0, -1)",
    "attacked",
    "0, -1",
    /never ran/,
  ],
  [
    "a queen on the wrong square",
    () => program("right-stale-columns"),
    "x[row] = col",
    "x[row] = row",
    "attacked",
    "= row  ",
    /a queen appears/,
  ],
  [
    "a wrong test in the callee",
    () => program("right-tests-in-callee"),
    "range(1, level)",
    "range(1, level + 1)",
    "missed",
    "x[k] == x[level]",
    /no queen attacks/,
  ],
])("%s", async (_, right, from, to, kind, culprit, words) => {
  const source = right().replace(from, to);
  const { fault } = await traceOf(source, 6);
  expect(fault).toMatchObject({ kind, cause: expect.stringMatching(words) });
  expect(fault.lines[0]).toBe(lineOf(source, culprit));
  expect(fault.cause).toMatch(new RegExp(`^Lines? ${fault.lines[0]}(, \\d+)*( and \\d+)?: `));
});

const printedBy = (printing) => `def go(b):
    if len(b) == n:
        found.append(b[:])
    for c in range(n):
        if all(k != c and abs(k - c) != len(b) - r for r, k in enumerate(b)):
            b.append(c)
            go(b)
            b.pop()
n, found = int(input()), []
go([])
${printing}`;

test.each([
  ["for k in range(1, len(found)):\n    print(found[k])", 0, 11, /reaches 4 solutions.*only 3/],
  ["for b in found[:2]:\n    print(b)", 0, 11, /only 2/],
  ["for b in found:\n    for c in b:\n        print('. ' * c + 'Q ' + '. ' * (n - c))\n    print()", 1, 13, /spoilt/],
])("a fault in the printing is marked there: %s", async (printing, place, line, words) => {
  const { fault } = await traceOf(printedBy(printing), 6, "boards", { topic: "queens" });
  expect([fault.lines[place], fault.cause]).toEqual([line, expect.stringMatching(words)]);
});

test("the check is not marked for a fault in the printing, whatever their variables are called", async () => {
  const source = printedBy("for s in found[:2]:\n    show(s)")
    .replace(/all\(.*\):/, "is_safe(b, c):")
    .replace(
      /^/,
      `def is_safe(board, col):
    for row in range(len(board)):
        if board[row] == col or abs(board[row] - col) == len(board) - row:
            return False
    return True
def show(s):
    for row in range(n):
        print(" ".join("Q" if s[row] == c else "." for c in range(n)))
    print()
`,
    );
  const { lines } = (await traceOf(source, 6)).fault;
  expect([lines[0], lines.includes(3)]).toEqual([lineOf(source, "[:2]"), false]);
});

test("a return at the first solution is marked when all were asked for", async () => {
  const { fault } = await traceOf(program("right-find-one"), 6, "all");
  expect(fault).toMatchObject({ kind: "stops-early", lines: [21, 20] });
});

test.each([
  ["base-case", 4, "one", 8],
  ["lucky", 4, "one", 5],
  ["no-copy", 6, "all", 8],
  ["one-for-i", 6, "all", 4],
  ["shared-rows", 6, "all", 18],
])("the first line marked in %s", async (name, n, task, line) => {
  expect((await traceOf(program(`verdicts/${name}`), n, task)).fault.lines[0]).toBe(line);
});

test("the margin names each part, and what each condition refuses", async () => {
  const { notes, refusals } = await traceOf(program("right-grid"), 6);
  expect(Object.fromEntries(notes.map(({ line, text }) => [line, text]))).toEqual({
    3: "refuses columns",
    6: "refuses ↘ diagonals",
    9: "refuses ↙ diagonals",
    15: "base case",
    20: "choose",
    21: "explore",
    22: "undo",
  });
  // The 894 squares that are tried at n = 6, less the 152 that get a queen.
  expect(refusals.length / 5).toBe(742);
});

test.each(["verdicts/flags-only", "right-bitmasks"])("%s plays the same search as a grid does", async (name) => {
  expect((await traceOf(program(name), 6)).events).toEqual((await traceOf(program("right-grid"), 6)).events);
});

test("a list of rows is drawn as its boards are printed, and can be flipped", async () => {
  const source = `n = int(input())
def go(pos):
    if len(pos) == n:
        print(*("".join(".Q"[at == k] for at in pos) for k in range(n)), sep="\\n", end="\\n\\n")
    for i in range(n):
        if all(p != i and abs(p - i) != len(pos) - j for j, p in enumerate(pos)):
            pos.append(i)
            go(pos)
            pos.pop()
go([])`;
  expect((await traceOf(source, 5)).order).toBe("columns");
  expect((await traceOf(source, 5, "all", { isFlipped: true })).order).toBe("rows");
});

test("a check shows its conditions with their values", async () => {
  const watched = await execute({ kind: "record", source: program("right-grid") });
  const at = watched.momentOfMove.findIndex(
    (_, index) => String(watched.moves.slice(5 * index, 5 * index + 3)) === "4,1,1",
  );
  expect(watched.checkAt(watched.momentOfMove[at])).toEqual({
    square: { row: 1, col: 1 },
    tests: [
      { line: 3, text: "board[0][1] == 1", value: "False", isDeciding: false },
      { line: 6, text: "board[0][0] == 1", value: "True", isDeciding: true },
    ],
  });
});
