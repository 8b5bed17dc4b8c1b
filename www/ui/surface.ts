// What the painters draw on.
import type { Palette } from "./display.ts";
import type { Size } from "./useSize.ts";

/** Where a painter draws, in CSS pixels. */
export type Surface = Size & { context: CanvasRenderingContext2D; ratio: number; palette: Palette };

/** Gives the canvas one pixel for each of the device's, and clears it. */
export function surfaceOf(canvas: HTMLCanvasElement, size: Size, ratio: number, palette: Palette): Surface {
  const [width, height] = [Math.round(size.width * ratio), Math.round(size.height * ratio)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.setTransform(ratio, 0, 0, ratio, 0, 0);
  context.clearRect(0, 0, size.width + 1, size.height + 1);
  return { ...size, context, ratio, palette };
}

export function setFont({ context, palette }: Surface, weight: number, size: number): void {
  context.font = `${weight} ${size}px ${palette.font}`;
}
