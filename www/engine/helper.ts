import { wasmModule } from "./engine.ts";
import type { JobTable, Reply, Request } from "./serve.ts";
import type { Jobs } from "./worker.ts";
import EngineWorker from "./worker.ts?worker&inline";

/** A worker with its own copy of the engine. It takes one job at a time. */
export class JobWorker<Table extends JobTable> {
  readonly #start: new () => Worker;
  #worker: Worker | undefined;

  constructor(start: new () => Worker) {
    this.#start = start;
  }

  call<Job extends keyof Table & string>(job: Job, ...args: Parameters<Table[Job]>): Promise<ReturnType<Table[Job]>> {
    return new Promise((resolve, reject) => {
      this.#worker ??= new this.#start();
      this.#worker.onmessage = ({ data }: MessageEvent<Reply>) =>
        "error" in data ? reject(new Error(data.error)) : resolve(data.result as ReturnType<Table[Job]>);
      this.#worker.onerror = this.#worker.onmessageerror = (event: Event) => {
        event.preventDefault();
        reject(new Error((event as ErrorEvent).message || "the browser did not run the worker"));
      };
      this.#worker.postMessage({ module: wasmModule, job, args } satisfies Request);
    });
  }

  /** Ends the job at once. Its promise never settles. */
  stop(): void {
    if (!this.#worker) return;
    this.#worker.onmessage = this.#worker.onerror = this.#worker.onmessageerror = null;
    this.#worker.terminate();
    this.#worker = undefined;
  }
}

/** Does the visualizer's jobs. */
export class Helper extends JobWorker<Jobs> {
  constructor() {
    super(EngineWorker);
  }
}

/** Does one job in a worker of its own. */
export function inBackground<Job extends keyof Jobs>(
  job: Job,
  ...args: Parameters<Jobs[Job]>
): Promise<ReturnType<Jobs[Job]>> {
  const helper = new Helper();
  return helper.call(job, ...args).finally(() => helper.stop());
}
