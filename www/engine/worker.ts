// The work that may outlast a frame. helper.ts is the other end.
import {
  checkInDetail,
  type Hint,
  initSync,
  type Overview,
  type Pairs,
  Run,
  type SearchOptions,
  solveNQueens,
  Tally,
  type Work,
} from "../../pkg/queenstep.js";

function withRun<Result>(options: SearchOptions, use: (run: Run) => Result): Result {
  const run = new Run(options);
  try {
    return use(run);
  } finally {
    run.free();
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
    withRun(options, (run) => ({ overview: run.overview(), table: run.exportTable() })),

  work: (options: SearchOptions, withProbes: boolean): Work => withRun(options, (run) => run.work(withProbes)),

  nodesPerDepth: (options: SearchOptions): Float64Array | null =>
    withRun(options, (run) => run.nodesPerDepth() ?? null),

  canComplete: (options: SearchOptions, queens: Pairs): boolean => withRun(options, (run) => run.canComplete(queens)),

  hint: (options: SearchOptions, queens: Pairs): Hint => withRun(options, (run) => run.hint(queens)),

  check: checkInDetail,

  families: (options: SearchOptions): Uint32Array => withRun(options, (run) => run.families()),

  solutionsText({ n, given, blocked }: SearchOptions, format: "json" | "txt"): string {
    const boards = solveNQueens(n, { given, blocked });
    return format === "json" ? JSON.stringify(boards) : boards.map((rows) => `${rows.join("\n")}\n`).join("\n");
  },
};

export type Jobs = typeof jobs;
export type Request = { module: WebAssembly.Module; job: keyof Jobs; args: unknown[] };
export type Reply = { result: unknown } | { error: string };

self.onmessage = ({ data: { module, job, args } }: MessageEvent<Request>) => {
  try {
    initSync({ module });
    postMessage({ result: (jobs[job] as (...args: unknown[]) => unknown)(...args) } satisfies Reply);
  } catch (error) {
    postMessage({ error: String(error) } satisfies Reply);
  }
};
