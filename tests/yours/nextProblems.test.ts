import { expect, test } from "vitest";
import { NEXT_PROBLEMS } from "../../www/yours/editor/starters/starters.ts";
import { execute } from "./python.ts";

const RESULTS = {
  Subsets: ["", "c", "b", "bc", "a", "ac", "ab", "abc"],
  Permutations: ["abc", "acb", "bac", "bca", "cab", "cba"],
  "Sum of subsets": ["236", "38", "56"],
  "Graph colouring": ["RGBR", "RBGR", "GRBG", "GBRG", "BRGB", "BGRB"],
  Sudoku: [
    "257491683",
    "491683257",
    "683257491",
    "574916832",
    "916832574",
    "832574916",
    "749168325",
    "168325749",
    "325749168",
  ],
  Maze: ["Soooo", "ooo", "ooooo", "o", "o"],
  "Knight's tour": ["1123", "496", "7211", "1058"],
};

test.for(NEXT_PROBLEMS)("$label prints its results, and says nothing of queens", async ({ label, source }) => {
  const { output, ending, facts, uncalled } = await execute({ source });
  expect(output.replace(/[^\w\n]/g, "").split("\n")).toEqual([...RESULTS[label], ""]);
  expect([ending.kind, facts.tookN, uncalled]).toEqual(["finished", false, null]);
  expect(source).not.toMatch(/queen|diag|["']Q/i);
});

test.for([
  ["Solution().subsets(nums)", "class Solution:\n def subsets(self, nums: List[int]):\n  def go(i): go(i)\n  go(0)"],
  ["permute(a)", "def permute(a):\n return [[x] + p for x in a for p in permute(a[1:])]"],
  ["permute(a)", "def go(b, i):\n go(b[1:], i)\ndef permute(a):\n go(a, 0)"],
  [
    "Solution().f(xs)",
    "class Solution:\n def f(self, xs):\n  self.xs = xs\n  self.go(0)\n def go(self, i):\n  self.go(self.xs[i])",
  ],
  ["Solution().total(candidates, target)", "class Solution:\n def total(self, candidates, target, memo=None): pass"],
  [
    "Graph(edges).paint()",
    "class Graph:\n def __init__(self, edges): self.first = edges[0]\n def paint(self): self.paint()",
  ],
  ["subsets(nums)", "def subsets(nums): pass"],
  ["go", "def go(): go()"],
])("nothing calls %s", async ([call, source]) => {
  const { ending, facts, uncalled } = await execute({ source });
  expect([ending.kind, facts.called, uncalled]).toEqual(["finished", false, call]);
});

test.for([
  "def f(k): return k",
  "def f(nums): return len(range(nums))",
  "def f(board):\n board = [0] * board\n return len(board)",
  "def f(k):\n def size(k): return len(k)\n return k",
  "class A:\n def __init__(self, k): self.k = k\n def f(self): return self.k",
])("a size is given to %j", async (source) => {
  expect((await execute({ source, n: 5 })).returned).toBe("5");
});
