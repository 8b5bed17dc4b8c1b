// Loads the Rust core. Whatever imports this module runs only once the core is ready.
import { base64 } from "../../pkg/gzipped.js";
import init, { maxSizes } from "../../pkg/queenstep.js";
import { showFailure } from "./failure.ts";

export * from "../../pkg/queenstep.js";

function decode(text: string): Uint8Array<ArrayBuffer> {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(text);
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  // A plain loop, because this is on the way to the first paint and Uint8Array.from is far slower.
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

async function load(): Promise<WebAssembly.Module> {
  const unzipped = new Response(decode(base64)).body?.pipeThrough(new DecompressionStream("gzip"));
  const bytes = await new Response(unzipped).arrayBuffer();
  const module = await WebAssembly.compile(bytes);
  await init({ module_or_path: module });
  return module;
}

/** Posted to each worker, which then has nothing to compile. */
export const wasmModule = await load().catch((error: unknown) => {
  showFailure(
    "Queenstep could not start",
    `Its WebAssembly engine did not load (${String(error)}). It needs Chrome or Edge 111, Firefox 113, Safari 16.4 or later, with WebAssembly allowed.`,
  );
  throw error;
});

export const MAX_SIZES = maxSizes();
