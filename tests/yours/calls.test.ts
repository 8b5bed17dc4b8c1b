// Programs that are not about queens: their verdict, and the tree of their calls.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { judgeRun } from "../../www/engine/engine.ts";
import { examine } from "../../www/yours/python/examine.ts";
import { execute } from "./python.ts";

const labelsBy = (tree, by) => tree.calls.map((call) => tree.label(call, by));
const resultsBy = (tree, by) => labelsBy(tree, by).filter((_, at) => Number.isFinite(tree.calls[at].gives));
const program = (name) => readFileSync(`tests/yours/programs/${name}.py`, "utf8");

async function run(source, topic = null) {
  const request = { source, n: 6, task: "all", input: "", seed: 1, topic };
  const { judgement, recording, plain } = await examine(request, { execute, judge: judgeRun });
  const tree = recording.calls();
  const [labels, results] = [labelsBy(tree, tree.labels[0]), resultsBy(tree, tree.labels[0])];
  return { ...judgement.verdict, trace: judgement.trace, output: plain.output, recording, tree, labels, results };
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

test("subsets is finished, and its calls are labelled by what was added, or by the whole list", async () => {
  const { word, trace, tree, labels } = await run(SUBSETS);
  expect([word, trace, tree.choices.variable, tree.steps.length]).toEqual(["finished", null, "chosen", 14]);
  expect(labels).toEqual(["extend", "3", "5", "–", "–", "5", "–"]);
  expect(labelsBy(tree, "chosen")).toEqual(["[]", "[3]", "[3, 5]", "[3]", "[]", "[5]", "[]"]);
  expect(resultsBy(tree, "chosen")).toEqual(["[3, 5]", "[3]", "[5]", "[]"]);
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
  const { tree } = await run(source);
  const [labels, results] = [labelsBy(tree, "prefix"), resultsBy(tree, "prefix")];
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
  const nameless = program("bug-short-range");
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

test("a node names the cell or the entry that was chosen for it", async () => {
  const { labels, tree, notes } = await run(program("verdicts/sudoku"), "other");
  expect([tree.grids.usual, ...labels.slice(0, 3)]).toEqual(["grid", "solve", "(0, 1) = 2", "(0, 2) = 4"]);
  expect(notes.map(({ text }) => text)).not.toContain("base case");
  expect((await run(program("verdicts/australia"))).labels.slice(1, 4)).toEqual(["WA: red", "NT: green", "SA: blue"]);
});

test("a grid tells its first cells from those of the waiting calls, the latest write and the latest undo", async () => {
  const { tree } = await run(program("verdicts/sudoku"), "other");
  const firstRow = (step) =>
    tree.grids.cellsAt("grid", step, tree.moments[step - 1])[0].map(({ text, state }) => `${text} ${state}`);
  expect(firstRow(3)).toEqual(["1 start", "2 waiting", "4 written", "0 start"]);
  const states = tree.steps.flatMap((_, at) => firstRow(at + 1));
  expect(states).toContain("0 undone");
});

test("a method shows the fields of its own object, and objects are told apart by theirs", async () => {
  const { tree } = await run(program("recursions/method-on-children"));
  expect(labelsBy(tree, "self.key")).toEqual(["'a'", "'b'", "'d'", "'e'", "'c'"]);
  const objects = await run(program("recursions/tree-of-objects"));
  expect(objects.labels.filter((label) => label !== "None")).toEqual(["8", "4", "2", "6", "12"]);
  expect(labelsBy(objects.tree, "node")[2]).toBe("Node(key=2, left=None, right=None)");
});

test("a cached function goes as deep as any other, and the calls that its cache answers are leaves", async () => {
  expect(await run(program("recursions/cache-deep"))).toMatchObject({ word: "finished", output: "80200\n" });
  const endless = await run("from functools import cache\n@cache\ndef down(k):\n    return down(k - 1)\ndown(3)");
  expect([endless.word, endless.crash.line, endless.labels.slice(0, 3)]).toEqual(["crashed", 4, ["3", "2", "1"]]);
  const { tree } = await run(program("recursions/cache-hits"));
  const cached = tree.calls.filter(({ result }) => result.verb === "remembered");
  expect(cached.map((call) => [tree.spelt(call), tree.returned(call), call.firstChild])).toEqual([
    ["ways(1)", "1", null],
    ["ways(2)", "2", null],
    ["ways(3)", "3", null],
    ["ways(4)", "5", null],
  ]);
});

test("every function of a mutual recursion has its node", async () => {
  expect((await run(program("recursions/mutual-short"))).labels).toEqual(["even(2)", "odd(1)", "even(0)"]);
});

test("no call of a generator is said to print what the loop over it prints", async () => {
  const { tree } = await run(program("recursions/generator"));
  expect(tree.calls.filter(({ printed }) => printed)).toEqual([]);
  expect([tree.calls[0].yields.count, tree.lastYielded(tree.calls[0])]).toEqual([6, "[3, 2, 1]"]);
});

test("only a whole answer is a result, and counting the calls makes none", async () => {
  const source = program("recursions/first-colouring");
  const counted = `calls = 0\n${source.replace("def colour(v):", "$&\n    global calls\n    calls += 1")}`;
  for (const it of [source, counted])
    expect(resultsBy((await run(it)).tree, "colours")).toEqual(["['R', 'G', 'B', 'G']"]);
});

test("an endless recursion names the call that repeats, and a function that nothing calls asks for a call", async () => {
  const { word, tree } = await run(program("recursions/maze-no-visited"));
  expect([word, tree.spelt(tree.repeat())]).toEqual(["crashed", "walk(0, 0)"]);
  expect((await run(program("recursions/never-called"))).message).toContain("Solution().permute(nums)");
});
