import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

export type Size = { width: number; height: number };

/** An element's content size, kept current. It is 0 by 0 until the browser has laid the element out. */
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
