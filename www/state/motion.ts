// How far the last step's animation has got.
import { signal } from "@preact/signals";

const DURATION_MS = 260;
/** Nothing tweens above three steps a second. */
const MIN_GAP_MS = 1000 / 3;

/** From 0 to 1. At 1 a position looks the same however it was reached. */
export const tween = signal(1);

let lastMove = Number.NEGATIVE_INFINITY;
let frame = 0;

/** Call on every move. Only a single step forward is `animated`. */
export function startMotion(animated: boolean): void {
  const start = performance.now();
  const calm = start - lastMove >= MIN_GAP_MS && !matchMedia("(prefers-reduced-motion: reduce)").matches;
  lastMove = start;
  cancelAnimationFrame(frame);

  const advance = (): void => {
    const elapsed = Math.min(1, (performance.now() - start) / DURATION_MS);
    tween.value = 1 - (1 - elapsed) ** 2;
    if (elapsed < 1) frame = requestAnimationFrame(advance);
  };
  if (animated && calm) advance();
  else tween.value = 1;
}
