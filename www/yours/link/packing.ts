// A text as a link carries it: UTF-8, raw deflate, base64url.
import { fromBase64 } from "../../../npm/base64.js";
import { warn } from "../../state/notices.ts";
import { count } from "../../ui/format.ts";

/** The browser inflates all that it is handed at once, and deflate can shrink a text a thousandfold. */
const SLICE_BYTES = 2048;

export async function pack(source: string): Promise<string> {
  const deflated = new Blob([source]).stream().pipeThrough(new CompressionStream("deflate-raw"));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Rejects if it is damaged, and with a RangeError as soon as it is longer than `limit`. */
async function inflate(packed: string, limit: number): Promise<string> {
  const bytes = fromBase64(packed.replaceAll("-", "+").replaceAll("_", "/"));
  let at = 0;
  const slices = new ReadableStream<BufferSource>({
    pull(controller) {
      if (at >= bytes.length) return controller.close();
      controller.enqueue(bytes.slice(at, at + SLICE_BYTES));
      at += SLICE_BYTES;
    },
  });
  const inflated = slices.pipeThrough(new DecompressionStream("deflate-raw"));
  const reader = inflated.pipeThrough(new TextDecoderStream()).getReader();
  let source = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    source += part.value;
    if (source.length <= limit) continue;
    await reader.cancel();
    throw new RangeError(`it is longer than ${count(limit)} characters`);
  }
  return source;
}

/** The text of a link's key. If it cannot be read, a notice says why and the result is null. */
export const unpack = (key: "program" | "output", packed: string, limit: number): Promise<string | null> =>
  inflate(packed, limit).catch((error: Error) => {
    warn(
      `The link's ${key} was ignored: ${error instanceof RangeError ? error.message : "it is damaged or cut short"}.`,
    );
    return null;
  });
