// One thread of warm wasm against a plain JavaScript counter, and against any peers.
import { execSync } from "node:child_process";
import { Search, totalNQueens } from "../../npm/index.js";
import { fail } from "../shell.js";
import { percentile, report, timed } from "./report.js";

const ROUNDS = 5;

/**
 * The usual bitmask answer to LeetCode 52, with no symmetry.
 * @param {number} n
 * @returns {number}
 */
function plainCount(n) {
  const all = (1 << n) - 1;
  /** @type {(columns: number, rightward: number, leftward: number) => number} */
  const extend = (columns, rightward, leftward) => {
    if (columns === all) return 1;
    let found = 0;
    for (let safe = all & ~(columns | rightward | leftward); safe; safe &= safe - 1) {
      const queen = safe & -safe;
      found += extend(columns | queen, (rightward | queen) << 1, (leftward | queen) >> 1);
    }
    return found;
  };
  return extend(0, 0, 0);
}

/**
 * Times two counters turn about, and reports the median of the rounds' ratios.
 * @param {string} what
 * @param {() => number} ours
 * @param {() => number | string} theirs Its count, or a text that holds it.
 * @param {{ rounds: number, atLeast?: number }} options
 */
function compare(what, ours, theirs, { rounds, atLeast }) {
  ours();
  const pairs = Array.from({ length: rounds }, () => {
    const [before, other, after] = [timed(ours), timed(theirs), timed(ours)];
    if (!String(other.result).replaceAll(",", "").includes(String(before.result))) {
      fail(`${what}: expected ${before.result}, and got ${other.result}`);
    }
    return { ours: (before.milliseconds + after.milliseconds) / 2, theirs: other.milliseconds };
  });
  const median = (/** @type {(pair: { ours: number, theirs: number }) => number} */ of) =>
    percentile(pairs.map(of), 0.5);
  const note = `${median((pair) => pair.ours).toFixed(0)} ms against ${median((pair) => pair.theirs).toFixed(0)} ms`;
  report(
    what,
    median((pair) => pair.theirs / pair.ours),
    "times",
    { atLeast, note },
  );
}

/** @param {string[]} peers Each is `name:n:command`, and the command prints the count for that n. */
export async function counting(peers) {
  plainCount(13);
  compare(
    "n=16 count against plain JavaScript",
    () => totalNQueens(16),
    () => plainCount(16),
    { rounds: 3, atLeast: 100 },
  );
  const totals = () => new Search({ n: 16 }).totals().counts.solutions;
  compare("n=16 totals() against plain JavaScript", totals, () => plainCount(16), { rounds: 1, atLeast: 20 });
  for (const peer of peers) {
    const [, name, n, command = ""] =
      peer.match(/^([^:]+):(\d+):(.+)$/) ?? fail(`--peer must be name:n:command, not "${peer}"`);
    const run = () => execSync(command, { encoding: "utf8" });
    compare(`n=${n} count against ${name}`, () => totalNQueens(Number(n)), run, {
      rounds: Number(n) > 17 ? 1 : ROUNDS,
    });
  }
}
