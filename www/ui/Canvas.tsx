import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Palette, palette, pixelRatio } from "./display.ts";

export type Size = { width: number; height: number };
/** Where a painter draws, in CSS pixels. */
export type Surface = Size & { context: CanvasRenderingContext2D; ratio: number; palette: Palette };

/** An element's content size, kept current. */
export function useSize(element: RefObject<Element | null>): Size {
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry) setSize({ width: entry.contentRect.width, height: entry.contentRect.height });
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return size;
}

/** Gives the canvas one pixel for each of the device's, and clears it. */
export function surfaceOf(canvas: HTMLCanvasElement, size: Size, ratio: number, palette: Palette): Surface {
  const [width, height] = [Math.round(size.width * ratio), Math.round(size.height * ratio)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.setTransform(ratio, 0, 0, ratio, 0, 0);
  context.clearRect(0, 0, size.width + 1, size.height + 1);
  return { ...size, context, ratio, palette };
}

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
