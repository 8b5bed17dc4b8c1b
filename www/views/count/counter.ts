// Counts with one worker for each core.
import { batch, computed, signal } from "@preact/signals";
import { Helper } from "../../engine/helper.ts";
import { hasPuzzle, type Setup } from "../../engine/setup.ts";
import { warn } from "../../state/notices.ts";
import { setup, view } from "../../state/read.ts";
import { range } from "../../ui/collections.ts";

export const workers = (): number => Math.max(1, navigator.hardwareConcurrency || 2);
const pool = computed(() => range(workers()).map(() => new Helper()));

export type Result = { board: Setup; solutions: number; milliseconds: number };

/** What a count depends on. The algorithm is no part of it. */
const keyOf = ({ n, given, blocked }: Setup): string => JSON.stringify([n, given, blocked]);

/** `done` runs from 0 to 1. */
export const progress = signal<{ n: number; done: number; millisecondsLeft: number | null } | null>(null);
/** Every count that was made, since one may take an hour. */
const results = signal<Record<string, Result | undefined>>({});
/** The count of the current board. */
export const result = computed(() => results.value[keyOf(setup.value)] ?? null);
/** A count that ended while its board was not on screen in Count. */
export const unseenResult = signal<Result | null>(null);
/** The latest time of each plain board, by n. */
export const times = signal<Record<number, number>>({});

/** Enough shares to even out the workers and move the bar, and few enough to cost nothing. */
const sharesFor = (n: number): number => (n < 12 ? 1 : workers() * Math.min(Math.ceil(3 ** (n - 15)), 256));

async function countOne(board: Setup): Promise<Result> {
  const shares = sharesFor(board.n);
  const helpers = pool.value.slice(0, shares);
  progress.value = { n: board.n, done: 0, millisecondsLeft: null };
  await Promise.all(helpers.map((helper) => helper.call("wake")));

  const start = performance.now();
  let [taken, finished, solutions] = [0, 0, 0];
  async function work(helper: Helper): Promise<void> {
    await helper.call("startCount", board);
    while (taken < shares) {
      const found = await helper.call("countShare", taken++, shares);
      solutions += found;
      const done = ++finished / shares;
      const millisecondsLeft = finished < helpers.length ? null : ((performance.now() - start) * (1 - done)) / done;
      progress.value = { n: board.n, done, millisecondsLeft };
    }
  }
  await Promise.all(helpers.map(work));
  return { board, solutions, milliseconds: performance.now() - start };
}

/** Ends the workers, so that it takes effect at once. */
export function cancelCount(): void {
  for (const helper of pool.value) helper.stop();
  progress.value = null;
}

/** Counts the current board, after every smaller one from `from` up. */
export async function startCount(from: number): Promise<void> {
  if (progress.value) return;
  const board = setup.value;
  const isPlain = !hasPuzzle(board);
  [results.value, unseenResult.value] = [{ ...results.value, [keyOf(board)]: undefined }, null];
  try {
    for (let n = from; n <= board.n; n++) {
      const counted = await countOne({ ...board, n });
      batch(() => {
        if (isPlain) times.value = { ...times.value, [n]: counted.milliseconds };
        results.value = { ...results.value, [keyOf(counted.board)]: counted };
        if (n < board.n) return;
        progress.value = null;
        if (view.value !== "count" || result.value !== counted) unseenResult.value = counted;
      });
    }
  } catch (error) {
    cancelCount();
    warn(`A worker failed, so there is no count: ${(error as Error).message}.`);
  }
}

export function dismissResult(): void {
  unseenResult.value = null;
}
