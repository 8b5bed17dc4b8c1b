// The worker's end of helper.ts.
import { initSync } from "../../pkg/queenstep.js";

/** A worker's jobs, by name. */
export type JobTable = Record<string, (...args: never[]) => unknown>;
export type Request = { module: WebAssembly.Module; job: string; args: unknown[] };
export type Reply = { result: unknown } | { error: string };

export function serve(jobs: JobTable): void {
  self.onmessage = ({ data: { module, job, args } }: MessageEvent<Request>) => {
    try {
      initSync({ module });
      postMessage({ result: (jobs[job] as (...args: unknown[]) => unknown)(...args) } satisfies Reply);
    } catch (error) {
      postMessage({ error: String(error) } satisfies Reply);
    }
  };
}
