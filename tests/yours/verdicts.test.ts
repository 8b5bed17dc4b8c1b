// No right program is accused, and no wrong one passes.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { judgeRun } from "../../www/engine/engine.ts";
import { examine } from "../../www/yours/python/examine.ts";
import { Receiver } from "../../www/yours/python/receiver.ts";
import { repaired } from "../../www/yours/python/repair.ts";
import { examined, execute } from "./python.ts";

const program = (name) => readFileSync(`tests/yours/programs/verdicts/${name}.py`, "utf8");
const verdictOn = async (source, n = 6, task = "all", more = {}) =>
  (await examined(source, n, task, more)).judgement.verdict;
const said = (word, pattern = /./) => ({ word, message: expect.stringMatching(pattern) });

const SOLVER = `def solve(n, cols=()):
    if len(cols) == n:
        return [list(cols)]
    free = [c for c in range(n) if all(c != k and abs(c - k) != len(cols) - r for r, k in enumerate(cols))]
    return [full for c in free for full in solve(n, cols + (c,))]
`;
const leetCode = (method, body, owner = "Solution") =>
  `${SOLVER}class ${owner}:\n    def ${method}(self, n):\n        ${body}\n`;
const ROWS = '["." * c + "Q" + "." * (n - c - 1) for c in b]';

test.each([
  ["solveNQueens", `return [${ROWS} for b in solve(n)]`, said("correct")],
  ["solveNQueens", `return [tuple(${ROWS}) for b in solve(n)]`, said("correct")],
  ["solveNQueens", "return solve(n)", said("wrong", /lists of numbers. LeetCode wants a list of boards/)],
  ["solveNQueens", `return [[list(row) for row in ${ROWS}] for b in solve(n)]`, said("wrong", /each row as a list/)],
  ["solveNQueens", `return [[" ".join(row) for row in ${ROWS}] for b in solve(n)]`, said("wrong", /spaces/)],
  ["solveNQueens", `return [${ROWS.replace('"Q"', '"X"')} for b in solve(n)]`, said("wrong", /“X”/)],
  ["solveNQueens", "return len(solve(n))", said("wrong", /returns a number/)],
  ["solveNQueens", "print(solve(n))", said("wrong", /returns nothing/)],
  ["totalNQueens", "return len(solve(n))", said("correct")],
  ["totalNQueens", "return solve(n)", said("wrong", /LeetCode wants the number/)],
  ["totalNQueens", "return str(len(solve(n)))", said("wrong", /a string/)],
  ["totalNQueens", "print(len(solve(n)))", said("wrong", /returns nothing/)],
])("LeetCode's %s with `%s`", async (method, body, expected) => {
  expect(await verdictOn(leetCode(method, body))).toMatchObject(expected);
});

test("LeetCode's form is asked of its class alone, however that is called", async () => {
  const columns = leetCode("solveNQueens", "return solve(n)");
  expect(await verdictOn(columns, 3)).toMatchObject({ word: "wrong", at: 1 });
  expect(await verdictOn(`${columns}print(Solution().solveNQueens(4))`)).toMatchObject(said("wrong", /LeetCode/));
  expect(await verdictOn(`${columns}print(Solution().solveNQueens(int(input())))`)).toMatchObject(said("correct"));
  expect(await verdictOn(leetCode("solveNQueens", "print(solve(n))", "Puzzle"))).toMatchObject(said("correct"));
  const counter = `${columns}    def totalNQueens(self, n):\n        return len(self.solveNQueens(n))`;
  expect(await verdictOn(counter)).toMatchObject(said("correct", /count 4/));
});

test("only LeetCode's class has its imports", async () => {
  const body = "return deepcopy(len(solve(min(n, maxsize))))";
  expect(await verdictOn(leetCode("totalNQueens", body))).toMatchObject(said("correct"));
  for (const name of ["queens", "totalNQueens"])
    expect(await verdictOn(`${SOLVER}def ${name}(n):\n    ${body}`)).toMatchObject(said("crashed", /NameError/));
});

test.each([4, 6, 8])("a program that asks for a size and ignores it is wrong at n = %i", async (n) => {
  expect(await verdictOn(program("ignores-n"), n)).toMatchObject(said("wrong", /the answer for size 6/));
  expect(await verdictOn(`${SOLVER}k = int(input())\nprint(solve(8))`, n)).toMatchObject(said("wrong", /size 8/));
});

test.each([4, 6])("a question that is not about the size leaves the program its own, at n = %i", async (n) => {
  const greeter = `${SOLVER}name = input("Who is there? ")\nN = 6\nprint(solve(N))`;
  expect(await verdictOn(greeter, n)).toMatchObject({ ...said("correct", /chooses its own/), at: 6 });
});

test("a list of answers that was typed for a menu is not a size", async () => {
  const { judgement, request } = await examined(`${SOLVER}print(solve(int(input())))`, 6, "all", { input: "1\n6\n2" });
  expect([judgement.verdict.word, judgement.verdict.at, request.input]).toEqual(["correct", 6, ""]);
});

test("a number under an unknown label is the count only if other sizes bear it out", async () => {
  const asks = `${SOLVER}n = int(input())\n`;
  expect(await verdictOn(`${asks}print("Anzahl:", len(solve(n)))`)).toMatchObject(said("correct"));
  expect(await verdictOn(`${asks}print("Anzahl:", len(solve(n)) + n % 2)`)).toMatchObject({ word: "wrong", at: 5 });
  expect((await verdictOn(`${asks}solve(n)\nprint("Group: 4")`)).word).not.toBe("correct");
});

test.each([
  "assert len(solve(4)) == 2\nassert solve(3) == []",
  "assert len(solve(4)) == 2\nprint('All tests passed')",
  "def test_counts():\n    for k, count in (4, 2), (5, 10):\n        assert len(solve(k)) == count\n        print(k, 'ok')\ntest_counts()",
  "import unittest\nclass T(unittest.TestCase):\n    def test_queens(self):\n        self.assertEqual(len(solve(4)), 2)\nunittest.main()",
])("a solver that ends in %j is judged as the solver", async (tests) => {
  expect(await verdictOn(SOLVER + tests)).toMatchObject({ word: "correct", at: 6 });
  const lucky = SOLVER.replace("range(n)", "range(min(n, 5))");
  expect((await verdictOn(lucky + tests)).word).toBe("wrong");
});

test("a table of counts is judged in every row", async () => {
  expect(await verdictOn(program("table-of-counts"))).toMatchObject({ word: "correct", at: 6 });
  const slip = program("table-of-counts").replace("total(k))", "total(k) - (k == 7))");
  expect(await verdictOn(slip)).toMatchObject(said("wrong", /39 for n = 7/));
});

test("every size is waited for, and one that cannot be finished is named @sweep", async () => {
  const slow = program("wrong-at-8");
  expect(await verdictOn(slow)).toMatchObject({ word: "wrong", at: 8 });
  expect(await verdictOn(slow, 6, "all", { work: 2e6 })).toMatchObject({
    ...said("correct", /could not be finished at n = 8/),
    hasGap: true,
  });
  for (const n of [5, 7]) {
    const hangs = `${SOLVER}n = int(input())\nwhile n == ${n}: pass\nprint(solve(n))`;
    expect(await verdictOn(hangs, 6, "all", { work: 2e7 })).toMatchObject({ word: "stopped", at: n });
  }
});

test("the work of a run does not depend on the clock", async () => {
  const job = { source: program("wrong-at-8"), n: 6 };
  const [first, second] = [await execute(job), await execute(job)];
  expect([first.work > 10_000, second.work]).toEqual([true, first.work]);
});

const REQUEST = { source: `${SOLVER}print(solve(int(input())))`, n: 6, task: "all", input: "", seed: 1 };

test.each([
  [1, said("correct", /4, 5, 7 and 8/)],
  [2, said("stopped", /could not be finished on this device/)],
])("with %i stalls at n = 8", async (stalls, expected) => {
  let left = stalls;
  const stalling = async (job) => (job.n === 8 && left-- > 0 ? new Receiver(job).stop("silence") : execute(job));
  expect((await examine(REQUEST, { execute: stalling, judge: judgeRun })).judgement.verdict).toMatchObject(expected);
});

test("no job begins after Stop, and the sizes that are left are named", async () => {
  const jobs = [];
  const { judgement } = await examine(REQUEST, {
    execute: (job) => jobs.push(`${job.kind} ${job.n}`) && execute(job),
    judge: judgeRun,
    isStopped: () => jobs.length === 4,
  });
  expect(jobs).toEqual(["run 6", "record 6", "run 4", "run 5"]);
  expect(judgement.verdict).toMatchObject(said("correct", /stopped it before it was checked at n = 7 and 8/));
});

test("a program may import the files beside it, and a crash or a loop in one is caught", async () => {
  const main = "from lib.solver import solve\nprint(solve(int(input())))";
  const run = (solver) =>
    verdictOn(main, 6, "all", { topic: "queens", work: 2e6, modules: { "lib/solver.py": solver } });
  expect(await run(SOLVER)).toMatchObject(said("correct"));
  expect(await run("def solve(n):\n    return 1 // 0")).toMatchObject(said("crashed", /In lib.solver.py, line 2/));
  expect(await run("while True: pass")).toMatchObject(said("stopped", /still running/));
  expect(await verdictOn(main)).toMatchObject(said("stopped", /has no lib/));
});

const PERMUTE = `def extend(order, items):
    if len(order) == len(items):
        print(order)
    for item in items:
        if item not in order:
            extend(order + [item], items)
`;

test.each([
  ["a region named Q", program("australia"), false],
  ["the letters p, q and r", `${PERMUTE}extend([], ["p", "q", "r"])`, false],
  ["a comment", `# As in N-Queens: a fundamental search\n${PERMUTE}extend([], [1, 2, 3, 4])`, false],
  ["a name that holds a word", `${PERMUTE}fundamental = queensland = "queen"\nextend([], fundamental[:3])`, false],
  ["playing cards", `${PERMUTE}JACK, QUEEN, KING = 11, 12, 13\nextend([], [JACK, QUEEN, KING])`, true],
  ["a Sudoku", program("sudoku").replaceAll("grid", "board"), true],
])("%s does not make a program N-Queens", async (_, source, isTopicOpen) => {
  expect(await verdictOn(source)).toMatchObject({ word: "finished", topic: "other", isTopicOpen });
});

test.each([
  "def placeQueen(k): return k[0]\nplaceQueen(1)",
  "def ok(a, b): return a[0] + a[1] == b[0] + b[1] or a[0] - a[1] == b[0] - b[1]\nok(1, 2)",
  "def go(y, x): return diag1[y + x] or diag2[y - x]\ngo(0, 0)",
])("%j is N-Queens, though it crashes before its search", async (source) => {
  expect(await verdictOn(source)).toMatchObject({ word: "crashed", topic: "queens" });
});

test.each([
  ["print('Here’s the total:',\u00a0k)", "print('Here’s the total:', k)"],
  ["print(‘Here’s the total:’, k – 1)  # it’s “right”", "print('Here’s the total:', k - 1)  # it’s “right”"],
  ['print("A “queen” – once…", ‘x’)', "print(\"A “queen” – once…\", 'x')"],
  ["“““Don’t.”””\nprint(f“{‘ ’.join(row)}”)", '"""Don’t."""\nprint(f"{\' \'.join(row)}")'],
])("Repair leaves what is inside the strings of %j", (pasted, mended) => {
  expect(repaired(pasted)).toBe(mended);
});
