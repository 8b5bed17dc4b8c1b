// Whole programs, from the tracer to the verdict and the fault.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ALGORITHMS } from "../../www/content/algorithms.ts";
import { BUGS } from "../../www/content/bugs.ts";
import { findListing, programText } from "../../www/content/listings/listing.ts";
import { judgeOutput, Run, traceText } from "../../www/engine/engine.ts";
import { scenePicture } from "../../www/panels/board/scenePicture.ts";
import { repaired } from "../../www/yours/python/repair.ts";
import { traceSubject } from "../../www/yours/stepping/traceSubject.ts";
import { sceneAt } from "../support/runs.ts";
import { examined } from "./python.ts";

const program = (name) => readFileSync(`tests/yours/programs/${name}.py`, "utf8");

async function judge(source, n, task, more) {
  const { judgement, recording } = await examined(source, n, task, more);
  const { report, trace } = judgement;
  const { word: verdict, ...rest } = judgement.verdict;
  return {
    verdict,
    ...rest,
    fault: trace?.fault?.kind ?? null,
    bugs: report.bugs,
    trace,
    board: recording?.found.board,
  };
}

const saying = (pattern) => expect.stringMatching(pattern);

test.each([
  ["base-case", 4, "one", { verdict: "wrong" }],
  ["climb-stuck", 6, "one", { verdict: "wrong", board: "b", fault: null }],
  ["doctest-only", 6, "all", { verdict: "correct", at: 6 }],
  ["empty-board-first", 6, "all", { verdict: "correct" }],
  ["empty-list-first", 6, "one", { verdict: "correct", at: 4 }],
  ["explicit-stack", 6, "all", { verdict: "correct", board: "cols" }],
  ["flags-only", 6, "all", { verdict: "correct" }],
  ["greedy-many-sizes", 6, "one", { verdict: "wrong", at: 6 }],
  ["greedy-with-debug", 5, "all", { verdict: saying(/wrong|incomplete/) }],
  ["lucky", 6, "one", { verdict: "lucky", at: 4, fault: "attacked" }],
  ["menu", 6, "all", { verdict: "stopped", message: saying(/Input/) }],
  ["never-called", 6, "all", { verdict: "unreadable", message: saying(/grow is never called/) }],
  ["no-copy", 6, "all", { verdict: "wrong", fault: "stored" }],
  ["numbered-queens", 6, "all", { verdict: "correct" }],
  ["one-for-i", 6, "all", { verdict: "wrong" }],
  ["prints-nothing", 4, "one", { verdict: "unreadable", message: saying(/found 1 solution, and nothing printed/) }],
  ["results-outlive-a-call", 6, "all", { verdict: "wrong", at: 2, message: saying(/outlives a call/) }],
  ["shared-rows", 6, "all", { verdict: "wrong", fault: "shared-rows" }],
  ["test-count", 6, "all", { verdict: "stopped", message: saying(/Input/) }],
])("the verdict on %s", async (name, n, task, expected) => {
  expect(await judge(program(`verdicts/${name}`), n, task)).toMatchObject(expected);
});

test.each([
  ["menu", "1\n6\n2"],
  ["test-count", "1\r\n6\r\n"],
  ["test-count", "3\n4\n6\n5"],
])("%s is correct with the input %j", async (name, input) => {
  expect(await judge(program(`verdicts/${name}`), 6, "all", { input })).toMatchObject({ verdict: "correct", at: 6 });
});

test("a size from Input is not said to be the program's own", async () => {
  expect(
    (await judge(program("right-pairs").replace(/$/, "\nagain = input()"), 4, "all", { input: "4\n4" })).message,
  ).toMatch(/from Input/);
});

test("a self-test is not held against its own size, and hides no repeats at another", async () => {
  const source = `def queens(n, b=[]):
    safe = [c for c in range(n) if all(k != c and abs(k - c) != len(b) - r for r, k in enumerate(b))]
    return [b] if len(b) == n else [full for c in safe for full in queens(n, b + [c])]
print("Test:", queens(4))
n = int(input())
for b in queens(n): print(b)`;
  expect(await judge(source, 6, "all")).toMatchObject({ verdict: "correct", message: saying(/n = 5, 7 and 8/) });
  expect(await judge(source, 4, "all")).toMatchObject({ verdict: "unreadable", message: saying(/self-test/) });
  expect(await judge(source.replace("queens(n):", "queens(n) * (1 + n % 2):"), 6, "all")).toMatchObject({
    verdict: "wrong",
    at: 5,
  });
});

test("a question that is asked again whatever happens is no endless loop", async () => {
  const source = "input('a') + 'a'\nwhile True:\n  try: k = int(input('b'))\n  except: print('no')";
  expect((await judge(`a = ${source}`, 6, "all")).message).toMatch(/asks for more input/);
});

test("a bug that passes the chosen size is shown at the smallest that it fails", async () => {
  const source = programText(findListing("previous-row-only", "python"), null);
  const judged = await judge(source, 4, "all");
  expect(judged).toMatchObject({ verdict: "wrong", at: 5, fault: "attacked", trace: { n: 5 }, smallest: null });
  expect(judged.message).toMatch(/right at n = 1 to 4.*fails at n = 6/);
  expect(await judge(source, 6, "all")).toMatchObject({ at: 6, smallest: 5 });
  expect(await judge(source, 4, "all", { keepsSize: true })).toMatchObject({ at: 5, smallest: 5, trace: { n: 4 } });
});

test.each([2, 3])("printing nothing is right at n = %i, but not for a program that does nothing", async (n) => {
  expect((await judge(program("right-pairs"), n, "all")).verdict).toBe("correct");
  expect((await judge("n = int(input())", n, "all")).verdict).not.toBe("correct");
  expect((await judge("pass", n, "all")).verdict).not.toBe("correct");
});

test("a count does not do where boards were asked for", async () => {
  expect((await judge(program("right-bitmasks"), 6, "boards")).verdict).toBe("wrong");
});

test.each([
  ["import numpy", /has no numpy/],
  ["import tkinter", /has no tkinter/],
  ["import turtle", /has no t(urtle|kinter)/],
  ["import asyncio\nasync def main(): print(2)\nasyncio.run(main())", /^Line 3: This page's Python has no event loop/],
  ["import threading\nthreading.Thread().start()", /has no threads/],
])("%j is named as the page's limit", async (source, message) => {
  expect(await judge(source, 4, "all")).toMatchObject({ verdict: "stopped", message: saying(message) });
});

test.each([
  ["logging.basicConfig(level=0)\nlogging.info('%s', [0, 1, 2, 3])\nprint(solve(4))"],
  ["logging.basicConfig(level=0, format='%(message)s')\nlogging.info('%s', solve(4))"],
])("standard error is the answer only where there is no other: %j", async (ending) => {
  expect((await judge(`import logging\n${program("right-copies")}${ending}`, 4, "all")).verdict).toBe("correct");
});

test("a search that is getting on is too slow, and one that is stuck is not", async () => {
  const slow = await judge(program("right-grid"), 12, "all", { work: 4e6 });
  expect(slow).toMatchObject({ verdict: "stopped", message: saying(/too slow at this size/) });
  const stuck = await judge(program("right-loop").replace("k -= 1", "k = 0"), 4, "all", { work: 4e6 });
  expect(stuck).toMatchObject({ verdict: "stopped", message: saying(/endless loop/) });
});

test("a recording that fails or is cut short costs no verdict", async () => {
  const breaks = "import sys\nsys.modules['tracer.session'].rank = None\n";
  expect(await judge(program("right-grid"), 9, "all", { work: 2e7 })).toMatchObject({ verdict: "correct", at: 9 });
  const { judgement } = await examined(
    `${breaks.replace("sys.modules", "getattr(sys, 'mod' + 'ules')")}${program("right-grid")}`,
    6,
  );
  expect([judgement.verdict.word, judgement.trace]).toEqual(["correct", null]);
});

test("random numbers follow from the seed", async () => {
  const source = "import random\nrandom.seed()\nprint(random.random(), random.Random().random())";
  const [first, again, other] = [
    await examined(source, 4),
    await examined(source, 4),
    await examined(source, 4, "all", { seed: 9 }),
  ];
  expect([first.recording.output, again.plain.output]).toEqual([first.plain.output, first.plain.output]);
  expect(other.plain.output).not.toBe(first.plain.output);
});

const numbered = (format) => (source) =>
  source.replace(
    /^(?=.|\n)/gm,
    (
      (line) => () =>
        format(++line)
    )(0),
  );

test.each([
  ["hard spaces", (source) => source.replaceAll(" ", "\u00a0")],
  ["curly quotes", (source) => source.replace(/"([^"]*)"/g, "“$1”").replaceAll(" - ", " – ")],
  ["line numbers", numbered((line) => `${line} `)],
  ["aligned line numbers", numbered((line) => `${String(line).padStart(3)}.  `)],
  ["a console's prompts", (source) => source.replace(/^(?=\S)/gm, ">>> ").replace(/^(?= )/gm, "... ")],
  ["a fence", (source) => `Try this:\n\`\`\`python\n${source}\`\`\`\nGood luck!`],
])("text with %s is repaired", (_, spoil) => {
  const source = program("right-find-one");
  expect(spoil(source)).not.toBe(source);
  expect(repaired(spoil(source))).toBe(source);
});

test.each(JSON.parse(readFileSync("tests/yours/programs/index.json", "utf8")))(
  "$file @sweep",
  async ({ file, n, task, verdict = "correct", fault = null }) => {
    expect(await judge(readFileSync(`tests/yours/programs/${file}`, "utf8"), n, task)).toMatchObject({
      verdict,
      fault,
    });
  },
);

test.each(["for n in range(4, 8): print(len(solve(n)))", "for k in 4, 5, 6, 7: print(solve(k))"])(
  "%s is judged and played at the chosen size",
  async (calls) => {
    const judged = await judge(program("right-growing-columns") + calls, 6, "all");
    expect(judged).toMatchObject({ verdict: "correct", at: 6, trace: { n: 6 } });
  },
);

test.each([
  [4, 5],
  [4, 1],
  [8, 4],
])("a program that solves n = %i and then %i is judged at one size", async (...sizes) => {
  const source = readFileSync("tests/yours/programs/right-growing-columns.py", "utf8");
  const calls = sizes.map((size) => `print(solve(${size}))\n`).join("");
  expect(await judge(source + calls, 6, "all")).toMatchObject({ verdict: "correct" });
});

test.each([
  ["once more by another line", "for x in found: print(x)\nprint('Again')\nfor x in found: print(x)", "wrong"],
  ["twice by one line", "for x in found * 2: print(x)", "wrong"],
  ["again, with a bad board", "for x in found: print(x)\nfor x in found + [[0] * 6]: print(x)", "wrong"],
])("solutions that are printed %s", async (_, ending, verdict) => {
  const source = readFileSync("tests/yours/programs/right-copies.py", "utf8");
  expect(await judge(`${source}found = solve(6)\n${ending}`, 6, "all")).toMatchObject({ verdict });
});

test("a lost solution is outlined alone, even where a queen has just been lifted", async () => {
  const { events } = (await judge(program("bug-one-set-for-both-diagonals"), 4, "all")).trace;
  const { trace } = judgeOutput(`${traceText(4, events)}[]`, {});
  const scene = sceneAt(Run.ofTrace(4, trace.events), trace.fault.step);
  const subject = traceSubject(trace, () => null);
  const { queens, marks } = scenePicture({ n: 4, given: [], blocked: [] }, subject, scene);
  const drawn = queens.map(({ row, col, tone }) => `${row},${col} ${tone}`);
  expect(drawn).toEqual(["0,1 ink", "1,3 ink", "2,0 solution", "3,2 solution"]);
  expect(marks.filter(({ row }) => row === 2).map(({ col }) => col)).toEqual([1, 2, 3]);
});

const ODOMETER = `
n = int(input())
x = [0] * n
while any(x[i] - x[j] in (0, i - j, j - i) for i in range(n) for j in range(i)):
    for digit in DIGITS:
        x[digit] += 1
        if x[digit] < n:
            break
        x[digit] = 0
`;

test.each(["range(n)", "reversed(range(n))"])("an odometer over %s is not accused", async (digits) => {
  const { fault, trace } = await judge(ODOMETER.replace("DIGITS", digits), 5, "one");
  expect([fault, trace.n]).toEqual([null, 5]);
});

const LOCAL_SEARCH = `
import random
random.seed(2)
n = int(input())
x = START
def clashes():
    return sum(x[i] - x[j] in (0, i - j, j - i) for i in range(n) for j in range(i))
while cost := clashes():
    row = random.randrange(n)
    old = x[row]
    x[row] = random.randrange(n)
    if clashes() > cost and random.random() < 0.9:
        x[row] = old
`;

test.each(["[0] * n", "random.sample(range(n), n)"])("a local search from %s is not accused", async (start) => {
  const { fault, trace } = await judge(LOCAL_SEARCH.replace("START", start), 5, "one");
  expect([fault, trace.n]).toEqual([null, 5]);
});

test.each(Object.keys(ALGORITHMS))("the listing of %s is correct, and plays", async (name) => {
  const { verdict, trace } = await judge(programText(findListing(name, "python"), null), 5, "all");
  expect([verdict, trace.fault]).toEqual(["correct", null]);
});

const FAULTS = {
  "no-copy": "stored",
  "no-undo": "missed",
  "no-diagonals": "attacked",
  "one-diagonal": "attacked",
  "previous-row-only": "attacked",
  "abs-difference": "missed",
  "stops-early": "stops-early",
  "one-row-short": "unfinished",
};

test.each(Object.keys(BUGS))("the listing of %s is diagnosed", async (name) => {
  const { fault, bugs } = await judge(programText(findListing(name, "python"), null), 6, "all");
  expect([fault, bugs]).toEqual([FAULTS[name], expect.arrayContaining([name])]);
});
