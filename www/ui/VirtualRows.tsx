import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { range } from "./collections.ts";
import { useSize } from "./useSize.ts";

/** Browsers cap an element's height, so a longer list has a shorter scroll bar. */
const MAX_HEIGHT = 8_000_000;
/** This much at either end of that bar is true to scale, so that the first and last rows can be reached. */
const TRUE_ENDS = 1_000_000;
/** A longer move is a drag of the bar. A shorter one, by wheel, finger or key, moves the list by just as much. */
const LONGEST_NUDGE = 2000;

/** Carries a position over from a range of one length to that of another. */
function carried(position: number, from: number, to: number): number {
  if (from === to || position <= TRUE_ENDS) return position;
  if (position >= from - TRUE_ENDS) return to - (from - position);
  return TRUE_ENDS + ((position - TRUE_ENDS) * (to - 2 * TRUE_ENDS)) / (from - 2 * TRUE_ENDS);
}

export type Rows = {
  count: number;
  height: number;
  /** A row to bring into view. */
  current: number | null;
  render: (rows: number[]) => ComponentChildren;
};

/** A list that renders only the rows in view. `layout` describes them for a given width. */
export function VirtualRows({ label, layout }: { label: string; layout: (width: number) => Rows }): JSX.Element {
  const box = useRef<HTMLElement>(null);
  const size = useSize(box);
  const [scrolled, setScrolled] = useState({ bar: 0, list: 0 });
  const { count, height, current, render } = layout(size.width);

  const [full, capped] = [count * height, Math.min(count * height, MAX_HEIGHT)];
  const [listRange, barRange] = [Math.max(0, full - size.height), Math.max(0, capped - size.height)];
  const scrollTop = Math.max(0, Math.min(scrolled.bar, barRange));
  const top = full > capped ? Math.max(0, Math.min(scrolled.list, listRange)) : scrollTop;
  const first = Math.floor(top / height);
  const shown = size.width > 0 ? Math.min(count - first, Math.ceil(size.height / height) + 1) : 0;

  useLayoutEffect(() => {
    if (current === null || !box.current || size.height === 0) return;
    if (current * height >= top && (current + 1) * height <= top + size.height) return;
    const list = Math.max(0, current * height - Math.max(0, size.height - height) / 2);
    box.current.scrollTop = carried(list, listRange, barRange);
    setScrolled({ bar: box.current.scrollTop, list });
  }, [current, size.height]);

  function onScroll(bar: number): void {
    setScrolled((before) => {
      const isNudge = Math.abs(bar - before.bar) < LONGEST_NUDGE && bar > 0 && bar < barRange;
      return { bar, list: isNudge ? before.list + bar - before.bar : carried(bar, barRange, listRange) };
    });
  }

  return (
    <section
      ref={box}
      class="scrolls virtual"
      aria-label={label}
      tabIndex={0}
      onScroll={({ currentTarget }) => onScroll(currentTarget.scrollTop)}
    >
      <div style={{ height: `${capped}px` }}>
        <div style={{ translate: `0 ${scrollTop + first * height - top}px`, gridAutoRows: `${height}px` }}>
          {render(range(Math.max(0, shown)).map((offset) => first + offset))}
        </div>
      </div>
    </section>
  );
}
