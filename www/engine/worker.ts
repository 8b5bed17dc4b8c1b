// The work that may outlast a frame. helper.ts is the other end.
import {
  type Hint,
  type Overview,
  type Pairs,
  Run,
  type SearchOptions,
  Tally,
  trial,
  WholeSearch,
  type Work,
} from "../../pkg/queenstep.js";
import { serve } from "./serve.ts";

function freeing<Owned extends { free(): void }, Result>(owned: Owned, use: (owned: Owned) => Result): Result {
  try {
    return use(owned);
  } finally {
    owned.free();
  }
}

/** The count that this worker is taking shares of. */
let tally: Tally | undefined;

const jobs = {
  /** Answers once the worker has started. */
  wake(): void {},

  startCount(options: SearchOptions): void {
    tally?.free();
    tally = new Tally(options);
  },

  countShare(share: number, shares: number): number {
    if (!tally) throw new Error("no count was started");
    return tally.share(share, shares);
  },

  overview: (options: SearchOptions): { overview: Overview; table: BigUint64Array } =>
    freeing(new WholeSearch(options), (search) => ({ overview: search.overview(), table: search.table() })),

  work: (options: SearchOptions, withProbes: boolean): Work =>
    freeing(new WholeSearch(options), (search) => search.work(withProbes)),

  nodesPerDepth: (options: SearchOptions): Float64Array | null =>
    freeing(new WholeSearch(options), (search) => search.nodesPerDepth() ?? null),

  trial,

  canComplete: (options: SearchOptions, queens: Pairs): boolean =>
    freeing(new Run(options), (run) => run.canComplete(queens)),

  hint: (options: SearchOptions, queens: Pairs): Hint => freeing(new Run(options), (run) => run.hint(queens)),

  families: (options: SearchOptions): Uint32Array => freeing(new WholeSearch(options), (search) => search.families()),

  solutionsText(options: SearchOptions, format: "json" | "txt"): string {
    const boards = freeing(new WholeSearch(options), (search) => search.solutions());
    return format === "json" ? JSON.stringify(boards) : boards.map((rows) => `${rows.join("\n")}\n`).join("\n");
  },
};

export type Jobs = typeof jobs;

serve(jobs);
