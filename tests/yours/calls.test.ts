// Programs that are not about queens: their verdict, and the tree of their calls.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { judgeRun } from "../../www/engine/engine.ts";
import { examine } from "../../www/yours/python/examine.ts";
import { execute } from "./python.ts";

async function run(source, topic = null) {
  const request = { source, n: 6, task: "all", input: "", seed: 1, topic };
  const { judgement, recording } = await examine(request, { execute, judge: judgeRun });
  const tree = recording.calls();
  const labels = tree.calls.map((call) => tree.label(call, tree.usual));
  const results = labels.filter((_, at) => Number.isFinite(tree.calls[at].gives));
  return { ...judgement.verdict, trace: judgement.trace, tree, labels, results };
}

const SUBSETS = `def subsets(nums):
    found, chosen = [], []
    def extend(i):
        if i == len(nums):
            found.append(chosen[:])
            return
        chosen.append(nums[i])
        extend(i + 1)
        chosen.pop()
        extend(i + 1)
    extend(0)
    return found
print(subsets([3, 5]))`;

test("subsets is finished, and its calls are labelled by the list that is being built", async () => {
  const { word, trace, tree, labels, results } = await run(SUBSETS);
  expect([word, trace, tree.usual, tree.steps.length]).toEqual(["finished", null, "chosen", 14]);
  expect(labels).toEqual(["[]", "[3]", "[3, 5]", "[3]", "[]", "[5]", "[]"]);
  expect(results).toEqual(["[3, 5]", "[3]", "[5]", "[]"]);
  expect(tree.calls.map((call) => tree.level(call, "chosen")).slice(0, 3)).toEqual(["i = 0", "i = 1", "i = 2"]);
  expect(tree.moments).toEqual(tree.moments.toSorted((a, b) => a - b));
});

test("a function of numbers is labelled by them, shows what it returns, and leaves its helper out", async () => {
  const source =
    "def add(a, b): return a + b\ndef fib(k): return k if k < 2 else add(fib(k - 1), fib(k - 2))\nprint(fib(3))";
  const { word, tree, labels, results } = await run(source);
  expect([word, labels, results]).toEqual(["finished", ["3", "2", "1", "0", "1"], []]);
  expect(tree.calls.map(tree.returned)).toEqual(["2", "1", "1", "0", "1"]);
  expect(tree.calls.map(({ depth }) => depth)).toEqual([0, 1, 2, 2, 1]);
});

test("a generator is one call, however often it wakes", async () => {
  const source = `def words(prefix, left):
    if left == 0:
        yield prefix
    for letter in "ab" * (left > 0):
        yield from words(prefix + letter, left - 1)
print(list(words("", 2)))`;
  const { labels, results, tree } = await run(source);
  expect(labels).toEqual(["''", "'a'", "'aa'", "'ab'", "'b'", "'ba'", "'bb'"]);
  expect([results, tree.steps.length]).toEqual([["'aa'", "'ab'", "'ba'", "'bb'"], 14]);
});

test("the margin names the five parts of permutations, which no solution among them makes N-Queens", async () => {
  const source = `def extend(order):
    if len(order) == 4:
        print(order)
        return
    for item in range(4):
        if item not in order:
            order.append(item)
            extend(order)
            order.pop()
extend([])`;
  const { word, notes, results } = await run(source);
  expect([word, results.length]).toEqual(["finished", 24]);
  expect(notes.map(({ line, text }) => `${line} ${text}`)).toEqual([
    "2 base case",
    "6 check",
    "7 choose",
    "8 explore",
    "9 undo",
  ]);
  expect(await run(source, "queens")).toMatchObject({ word: "wrong", topic: "queens" });
});

test("one right count is no evidence, a refused diagonal is, and the user has the last word", async () => {
  expect(await run("print(2 + 2)")).toMatchObject({ word: "finished", labels: [] });
  const nameless = readFileSync("tests/yours/programs/bug-short-range.py", "utf8");
  expect(nameless).not.toMatch(/queen/i);
  expect(await run(nameless)).toMatchObject({ word: "wrong", topic: "queens" });
  expect(await run(nameless, "other")).toMatchObject({ word: "finished", trace: null });
});

test("a crash keeps its calls open, and a hundred thousand calls are all kept", async () => {
  const crashed = await run("def down(k):\n    return 1 // k + down(k - 1)\ndown(2)");
  expect([crashed.word, crashed.labels, crashed.tree.steps.length]).toEqual(["crashed", ["2", "1", "0"], 3]);
  const source = "def fib(k): return k if k < 2 else fib(k - 1) + fib(k - 2)\nprint(fib(24))";
  const tree = (await execute({ kind: "record", source, n: 6, work: 1e9 })).calls();
  expect([tree.calls.length, tree.returned(tree.calls[0])]).toEqual([150_049, "46368"]);
});
