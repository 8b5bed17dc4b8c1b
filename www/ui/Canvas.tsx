import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { palette, pixelRatio } from "./display.ts";
import { type Surface, surfaceOf } from "./surface.ts";
import { useSize } from "./useSize.ts";

/** Fills its positioned parent, and repaints on each render, resize and change of theme or screen. */
export function Canvas({ paint }: { paint: (surface: Surface) => void }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSize(canvas);
  const [ratio, colours] = [pixelRatio.value, palette.value];
  useLayoutEffect(() => {
    if (canvas.current && size.width > 0 && size.height > 0) paint(surfaceOf(canvas.current, size, ratio, colours));
  });
  return <canvas ref={canvas} class="fill" />;
}
