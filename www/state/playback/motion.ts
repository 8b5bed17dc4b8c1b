import { tween } from "../store.ts";

const DURATION_MS = 260;
/** Above this many steps a second, nothing tweens or flashes. */
export const CALM_SPEED = 3;
const MIN_GAP_MS = 1000 / CALM_SPEED;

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
