// Runs programs under the tracer, in a Pyodide that is put back as it was after each.
import type { PyodideAPI } from "pyodide";
import { PYTHON_LIMITS } from "../limits.ts";
import type { Job, Report } from "../protocol.ts";
import { guardFiles } from "./files.ts";
import { attachMeter } from "./meter.ts";

const TRACER = import.meta.glob<string>("../tracer/*.py", { query: "?raw", import: "default", eager: true });

/** Through these a program could change the worker's JavaScript, which a reset would put out of step with Python. */
const LEAVES_PYTHON = /pyodide|\bjs\b|ctypes|asyncio|__import__|importlib|sys\.modules/;
const MOST_KEPT_BYTES = 200e6;

// What is imported now is in the saved memory, and costs no run anything.
const SET_UP = `
import gc, sys
sys.dont_write_bytecode = True
sys.path.append("/queenstep")
from tracer import leetcode, session
for name in leetcode.MODULES:
    __import__(name)
import signal
signal.signal(signal.SIGINT, signal.SIG_IGN)
gc.collect()
gc.freeze()
def connect(send, limit_work):
    def do(kind, job, more):
        match kind:
            case "run": return session.run(job, send)
            case "survey": return session.survey(job)
            case "record": return session.record(job, more, send)
            case "edit": return session.edit(job, more, send, limit_work)
    return do
connect
`;

export type Interpreter = (job: Job, report: (report: Report) => void) => void;

/** Options that Pyodide needs to be loaded with. A fixed hash seed makes a link's step the same for everyone. */
export const pyodideOptions = () => ({ jsglobals: Object.create(null), env: { PYTHONHASHSEED: "0" } });

export function prepare(pyodide: PyodideAPI): Interpreter {
  const heap = (): Uint8Array => Reflect.get(pyodide, "_module").HEAPU8;
  pyodide.FS.mkdirTree("/queenstep/tracer");
  for (const [path, source] of Object.entries(TRACER)) pyodide.FS.writeFile(path.replace("..", "/queenstep"), source);

  let deliver = (_: Report): void => {};
  let end: object | undefined;
  const meter = attachMeter(pyodide);
  const connect = pyodide.runPython(SET_UP);
  const trace: (kind: Job["kind"] | "survey", job: string, more: string) => string | undefined = connect(
    (json: string, address: number, count: number) => {
      if (json.startsWith('{"kind": "end"')) end = JSON.parse(json);
      else deliver({ json, words: new Int32Array(heap().slice(address, address + count * 4).buffer) });
    },
    meter.restart,
  );
  // Left to the garbage collector, it would be freed in a memory that the next reset overwrites.
  connect.destroy();
  const restoreFiles = guardFiles(pyodide.FS);
  // All of Python's state is in its memory, so a copy of that undoes whatever a program did.
  const saved = heap().slice();
  let [canReset, isUsed] = [true, false];
  function reset(): void {
    isUsed ||= !restoreFiles();
    if (!canReset) return;
    heap().set(saved);
    heap().fill(0, saved.length);
  }

  return ({ kind, work, seconds, patience: _, edits, ...job }, report) => {
    deliver = report;
    end = undefined;
    const { output, words, n } = PYTHON_LIMITS;
    const { mostOutput = output, ...wanted } = edits ?? {};
    const json = JSON.stringify({ ...job, mostOutput: Math.min(mostOutput, output), mostWords: words, largestN: n });
    try {
      meter.start({ work, seconds }, () => report({ json: '{"kind":"alive"}' }));
      if (!job.continues) reset();
      canReset &&= !LEAVES_PYTHON.test([job.source, ...Object.values(job.modules ?? {})].join("\n"));
      const plan = kind === "record" ? trace("survey", json, "") : "";
      if (plan) {
        reset();
        meter.restart(true);
      }
      trace(kind, json, plan || JSON.stringify(wanted));
      isUsed ||= !canReset || heap().length > MOST_KEPT_BYTES || (!job.continues && !restoreFiles());
      report({ json: JSON.stringify({ ...(end ?? {}), ...meter.read(), sandbox: isUsed ? "used" : "clean" }) });
    } catch (error) {
      report({ json: JSON.stringify({ kind: "end", ...breakdown(String(error)) }) });
    }
  };
}

/** The ending of a run that took Python itself down. */
function breakdown(error: string): object {
  if (/MemoryError|out of memory/i.test(error)) return { ending: "memory" };
  if (/call stack|too much recursion/i.test(error)) return { ending: "depth" };
  return { ending: "crashed", message: `Python itself failed: ${error.trim().split("\n").at(-1)}` };
}
