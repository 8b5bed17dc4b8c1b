// The work that may outlast a frame. helper.ts is the other end.
import { initSync, type Overview, Run, type SearchOptions } from "../../pkg/queenstep.js";

const jobs = {
  overview(options: SearchOptions): { overview: Overview; table: BigUint64Array } {
    const run = new Run(options);
    const result = { overview: run.overview(), table: run.exportTable() };
    run.free();
    return result;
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
