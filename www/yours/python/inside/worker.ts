// The sandbox's worker. It starts Pyodide from the payload alone, and then runs each program that it is sent.
import { loadPyodide } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";
import { fromBase64 } from "../../../../npm/base64.js";
import { PYTHON_LIMITS } from "../limits.ts";
import type { Payload } from "../protocol.ts";
import { type Interpreter, prepare, pyodideOptions } from "./interpreter.ts";

/** Pyodide requires an address to fetch from, but never fetches from this one. */
const INDEX_URL = "https://python.invalid/";
const PAGE_BYTES = 65_536;

const inflate = (base64: string): ReadableStream | undefined =>
  new Response(fromBase64(base64)).body?.pipeThrough(new DecompressionStream("gzip"));

/** If its memory cannot grow, Python raises MemoryError. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > PYTHON_LIMITS.memory * 2 ** 20) throw new RangeError("Too large");
    return grow.call(this, pages);
  };
}

async function start({ runtime, wasm, library }: Payload): Promise<Interpreter> {
  limitMemory();
  const compiled = new Response(inflate(wasm), { headers: { "content-type": "application/wasm" } });
  const files = new Map([
    [`${INDEX_URL}pyodide.asm.wasm`, compiled],
    [`${INDEX_URL}python_stdlib.zip`, new Response(fromBase64(library))],
  ]);
  self.fetch = async (url) => files.get(String(url)) ?? Promise.reject(new TypeError("There is no network here."));
  const pyodide = await loadPyodide({
    ...pyodideOptions(),
    indexURL: INDEX_URL,
    createPyodideModule: new Function("moduleUrl", await new Response(inflate(runtime)).text())(INDEX_URL),
    lockFileContents: JSON.stringify({ info, packages: {} }),
  });
  files.clear();
  return prepare(pyodide);
}

self.onmessage = async ({ data, ports: [port] }: MessageEvent<Payload>) => {
  self.onmessage = null;
  if (!port) return;
  try {
    const run = await start(data);
    port.onmessage = ({ data }) => run(data, (report) => port.postMessage(report));
    port.postMessage(true);
  } catch (error) {
    port.postMessage(String(error));
  }
};
