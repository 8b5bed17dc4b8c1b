// Things that float above the page. They are fixed, so that no panel clips them.
import type { ComponentChildren, JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const EDGE = 8;

export type Anchor = { left: number; right: number; top: number; bottom: number };

/** A ref for an element that sits below its anchor, or above it where there is no room. */
export function useFloating(anchor: () => Anchor | undefined): RefObject<HTMLDivElement | null> {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const floating = element.current;
    // Measuring forces a layout, so a closed menu must not do it.
    const to = floating && anchor();
    if (!floating || !to) return;
    floating.style.maxHeight = `${innerHeight - 2 * EDGE}px`;
    const { offsetWidth: width, offsetHeight: height } = floating;
    const fitsBelow = to.bottom + 4 + height <= innerHeight - EDGE;
    floating.style.left = `${Math.max(EDGE, Math.min((to.left + to.right - width) / 2, innerWidth - width - EDGE))}px`;
    floating.style.top = `${Math.max(EDGE, fitsBelow ? to.bottom + 4 : to.top - 4 - height)}px`;
  });
  return element;
}

type Props = { id?: string; anchor: () => Anchor | undefined; children: ComponentChildren };

export function Tooltip({ id, anchor, children }: Props): JSX.Element {
  return (
    <div ref={useFloating(anchor)} id={id} class="tooltip" role="tooltip">
      {children}
    </div>
  );
}
