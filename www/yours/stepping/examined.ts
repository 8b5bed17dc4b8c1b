// What Source code and Paste output share: a verdict, and perhaps a trace to play.

import type { Signal } from "@preact/signals";
import { batch, computed } from "@preact/signals";
import type { Traced } from "../../engine/engine.ts";
import { Run, traceText } from "../../engine/engine.ts";
import type { Setup } from "../../engine/setup.ts";
import { showingOf } from "../../state/playback/run.ts";
import { halt } from "../../state/playback/transport.ts";
import type { Examined, Showing } from "../../state/shapes.ts";
import { between, pasted, ran, recorded, shown, view } from "../../state/store.ts";
import { download } from "../../ui/download.ts";
import type { LinePosition } from "./traceSubject.ts";
import { traceSubject } from "./traceSubject.ts";

export function showingOfTrace(trace: Traced | null, n: number, position: () => LinePosition | null): Showing {
  const board: Setup = { n: trace?.n ?? n, algorithm: "sets", given: [], blocked: [] };
  return showingOf(
    Run.ofTrace(board.n, trace?.events ?? new Uint32Array()),
    board,
    traceSubject(trace, position, () => between.value),
  );
}

/** Puts `next` in the place of whatever `slot` holds, and frees the old run. */
export function replace<Result extends Examined>(slot: Signal<Result | null>, next: Result | null): void {
  const old = slot.peek()?.showing;
  batch(() => {
    if (old === shown.peek()) halt();
    slot.value = next;
  });
  old?.run.free();
}

/** The result that is on screen. */
export const examined = computed<Examined | null>(() =>
  view.value === "code" ? (recorded.value ?? ran.value) : pasted.value,
);

export const shownTrace = computed(() => examined.value?.checked.trace ?? null);

export function downloadTrace(): void {
  const trace = shownTrace.value;
  if (trace) download(`queenstep-n${trace.n}-trace.txt`, traceText(trace.n, trace.events));
}
