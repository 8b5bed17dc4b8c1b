import { readFileSync } from "node:fs";
import { checkOutput, Search, solveNQueens, totalNQueens } from "queenstep";
import { describe, expect, test } from "vitest";
import { PUBLISHED } from "../../www/content/published.ts";

test("LeetCode 51 and 52", () => {
  expect(solveNQueens(4)).toEqual([
    [".Q..", "...Q", "Q...", "..Q."],
    ["..Q.", "Q...", "...Q", ".Q.."],
  ]);
  expect([1, 2, 3].map((n) => solveNQueens(n))).toEqual([[["Q"]], [], []]);
  expect(totalNQueens(8)).toBe(92);
});

test("the published counts to n=17", () => {
  const published = JSON.parse(readFileSync("tests/data/published.json", "utf8")).solutions.values;
  expect(Array.from({ length: 17 }, (_, below) => String(totalNQueens(below + 1)))).toEqual(published.slice(0, 17));
  expect(PUBLISHED).toEqual(published);
});

test("a search seeks, reports and iterates from where it is", () => {
  const search = new Search({ n: 8 });
  expect(search.back()).toBeUndefined();
  expect(search.seekSolution(1)).toBe(true);
  expect(search.state()).toEqual({
    index: 1963,
    done: false,
    last: { index: 1963, kind: "solution", row: null, col: null, conflict: null, probes: 0 },
    queens: [0, 4, 7, 5, 2, 6, 1, 3],
    counts: { tests: 876, placements: 113, backtracks: 105, solutions: 1 },
  });
  expect(search.totals()).toEqual({
    steps: 35553,
    counts: { tests: 15720, placements: 2056, backtracks: 2056, solutions: 92 },
  });
  expect(search.seekSolution(93)).toBe(false);
  expect([...search]).toHaveLength(35553 - 1963);
  expect(search.state().done).toBe(true);
  expect(search.step()).toBeUndefined();
  expect(search.seek(1e300)).toBe(35553);
  search.free();
});

test("a budgeted seek pauses, goes on, and says how it ended", () => {
  const search = new Search({ n: 20 });
  expect(search.seekWithin({ solution: 1 }, 1)).toBe("paused");
  expect(search.seekWithin({ solution: 1 }, 1e12)).toBe("arrived");
  expect(new Search({ n: 3 }).seekWithin({ step: 48 }, 1e6)).toBe("ended");
});

describe("bad arguments", () => {
  test.each([0, -1, 4.5, Number.NaN, 264, Number.POSITIVE_INFINITY])("n = %s is out of range", (n) => {
    const error = (max) => new RangeError(`n must be a whole number from 1 to ${max}, not ${n}`);
    expect(() => solveNQueens(n)).toThrow(error(13));
    expect(() => totalNQueens(n)).toThrow(error(20));
    expect(() => new Search({ n })).toThrow(error(32));
  });

  test.each(["8", null, undefined, 8n, [8], Symbol("8")])("n = %o has the wrong type", (n) => {
    expect(() => totalNQueens(n)).toThrow(TypeError);
    expect(() => new Search({ n })).toThrow(/^n must be/);
  });

  test.each([
    [undefined, /options must be an object/],
    [{ n: 4, algoritm: "scan" }, /one of n, algorithm, given, blocked, not "algoritm"/],
    [{ n: 4, algorithm: "magic" }, /algorithm must be one of .*scan, sets.*not "magic"/],
    [{ n: 4, given: [0, 1] }, /each square of given must be a \[row, col\] pair/],
    [{ n: 4, given: [[0, 4]] }, /given square \(0, 4\) is not on the board/],
    [{ n: 4, blocked: [[0.5, 1]] }, /blocked square \(0.5, 1\)/],
    [
      {
        n: 4,
        given: [
          [0, 0],
          [3, 3],
        ],
      },
      /\(0, 0\) and \(3, 3\) attack each other/,
    ],
    [{ n: 4, given: [[1, 1]], blocked: [[1, 1]] }, /\(1, 1\) stands on a blocked square/],
  ])("options %j", (options, message) => {
    expect(() => new Search(options)).toThrow(message);
  });

  test("checkOutput takes a string and an n from 1 to 12", () => {
    expect(() => checkOutput(92)).toThrow(/^text must be a string/);
    expect(() => checkOutput("92", { n: 13 })).toThrow(/^n must be a whole number from 1 to 12/);
    expect(() => checkOutput("92", { size: 8 })).toThrow(/"size"/);
    expect(Object.keys(checkOutput("92"))).toEqual([
      "verdict",
      "n",
      "boards",
      "invalid",
      "duplicates",
      "missing",
      "bugs",
      "message",
      "fault",
    ]);
  });

  test("checkOutput takes the task of finding all solutions or one", () => {
    const verdicts = [undefined, "all", "one"].map((task) => checkOutput("[1, 3, 0, 2]", { task }).verdict);
    expect(verdicts).toEqual(["incomplete", "incomplete", "correct"]);
    expect(() => checkOutput("92", { task: "some" })).toThrow(RangeError);
    expect(() => checkOutput("92", { task: 1 })).toThrow(TypeError);
  });

  test("a list of squares does not pass for a puzzle", () => {
    expect(() => totalNQueens(4, [])).toThrow(TypeError);
  });

  test("a refusal leaves the search usable", () => {
    const search = new Search({ n: 32 });
    search.seek(10);
    expect(() => search.seek(-1)).toThrow(/^index must be/);
    expect(() => search.seekSolution(0)).toThrow(/^k must be/);
    expect(() => search.seekWithin({}, 5)).toThrow(/^goal must be/);
    expect(() => search.totals()).toThrow(RangeError);
    expect(search.step().index).toBe(11);
  });
});

test.each(["README.md", "docs/api.md"])("the JavaScript examples of %s give what they say", (file) => {
  const examples = [...readFileSync(file, "utf8").matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);
  const checked = examples
    .join("\n")
    .replace(/^import .*/gm, "")
    .replace(/^(.*); \/\/ → (.*)$/gm, "expect($1).toEqual($2);");
  expect(checked).toContain("toEqual");
  const names = { expect, checkOutput, Search, solveNQueens, totalNQueens };
  new Function(...Object.keys(names), checked)(...Object.values(names));
});

test("a Search used after free() says so, and freeing it again is harmless", () => {
  const search = new Search({ n: 4 });
  search.free();
  search.free();
  search[Symbol.dispose]();
  for (const method of ["step", "back", "seek", "seekSolution", "seekWithin", "state", "totals"]) {
    expect(() => search[method](1)).toThrow(new TypeError(`${method}() was called on a Search after its free()`));
  }
  expect(() => [...search]).toThrow("after its free()");
  expect(new Search({ n: 4 }).seek(5)).toBe(5);
});

test("an output with a trace is not told to add the trace line", () => {
  expect(checkOutput("[]", { n: 4 }).message).toContain("add the trace line");
  const { fault, message } = checkOutput("@place 0 0\n@place 1 2\n@place 0 1\n@place 0 2\n@place 0 3\n[]", { n: 4 });
  expect(fault.kind).toBe("missed");
  expect(message).not.toContain("add the trace line");
});
