import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { surfaceOf } from "../ui/Canvas.tsx";
import { palette, pixelRatio } from "../ui/display.ts";
import { paintBoard } from "./painter.ts";
import type { Picture } from "./picture.ts";

/** A small board without numbers. It repaints only when its picture changes. */
export function Thumbnail({ picture, side }: { picture: Picture; side: number }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [ratio, colours] = [pixelRatio.value, palette.value];
  useLayoutEffect(() => {
    if (canvas.current)
      paintBoard(surfaceOf(canvas.current, { width: side, height: side }, ratio, colours), picture, false);
  }, [JSON.stringify(picture), side, ratio, colours]);
  return <canvas ref={canvas} class="thumbnail" style={{ width: `${side}px`, height: `${side}px` }} />;
}
