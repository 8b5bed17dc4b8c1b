import type { JSX } from "preact";
import type { Chip, Memory } from "../../content/memory.ts";
import { isAsking } from "../../state/modes/lessons.ts";
import { playing, subject, textScene, tween } from "../../state/read.ts";
import { useKeepInView } from "../../ui/scroll.ts";
import { useSize } from "../../ui/useSize.ts";

function Item({ item }: { item: Chip | string }): JSX.Element {
  if (typeof item === "string") return <span class="muted">{item} </span>;
  const className = item.newest ? "chip newest" : item.isIndex ? "chip index" : "chip";
  if (!item.hit || isAsking.value) return <span class={className}>{item.text} </span>;
  return (
    <mark class={className}>
      {item.text}
      <span class="unseen"> (hit) </span>
    </mark>
  );
}

/** The width of a character at the smallest size of text, and that of the sign of more columns, in characters. */
const [NARROWEST, SIGN] = [11 * 0.605, 1.5];

type Span = { from: number; to: number; count: number };

/** The columns that fit in so many characters. */
function spanOf({ count, each, focus }: NonNullable<Memory["columns"]>, room: number): Span {
  const shown = count * each <= room ? count : Math.max(1, Math.floor((room - 2 * SIGN) / each));
  const from = Math.max(0, Math.min(focus - Math.floor(shown / 2), count - shown));
  return { from, to: from + shown, count };
}

/** Shows that columns are left out on either side. */
function Within({ span, children }: { span?: Span; children: JSX.Element[] }): JSX.Element {
  const { from = 0, to = children.length, count = 0 } = span ?? {};
  return (
    <>
      {from > 0 && <span class="more-columns">…</span>}
      {children.slice(from, to)}
      {to < count && <span class="more-columns">…</span>}
    </>
  );
}

function Bits({ rows, span }: { rows: NonNullable<Memory["bits"]>; span?: Span }): JSX.Element {
  const left = textScene.value.state.last?.kind === "place" ? 1 - tween.value : 0;
  return (
    <>
      {rows.map(({ name, digits, shift = 0 }) => (
        <div key={name} class={`state-row bits ${name}`}>
          <span class="state-name">{name} </span>
          <Within span={span}>
            {digits.map((digit, col) => (
              <span key={col} data-bit={digit} style={{ translate: `${-100 * shift * left}%` }}>
                {digit}
              </span>
            ))}
          </Within>
        </div>
      ))}
    </>
  );
}

/** What the program keeps besides its call stack. */
export function AlgorithmState(): JSX.Element {
  const scene = textScene.value;
  const { title, rows = [], bits, width = 1, columns, wraps } = subject.value.memory?.(scene) ?? {};
  const hasHit = scene.attack !== null || scene.starvedRow !== null;
  const box = useKeepInView<HTMLDivElement>(hasHit ? "mark" : ".newest", scene, playing.value);
  const name = Math.max(...(bits ?? rows).map(({ name }) => name?.length ?? 0), 0);
  const room = useSize(box).width / NARROWEST - name - 0.6;
  const span = columns && spanOf(columns, room);
  const needed = columns ? Math.min(room, columns.count * columns.each) : width;
  return (
    <div
      class={wraps ? "state memory wraps" : "state memory"}
      style={{ "--name": name, "--width": needed, "--digit": `${columns?.each ?? 2}ch` }}
    >
      <h2>{title}</h2>
      <section ref={box} class="scrolls" aria-label={title} tabIndex={0}>
        {rows.map(({ name, items }, index) => (
          <div key={index} class={name ? "state-row" : "state-items"}>
            {name && <span class="state-name">{name} </span>}
            <Within span={span}>
              {items.map((item, place) => (
                <Item key={place} item={item} />
              ))}
            </Within>
          </div>
        ))}
        {bits && <Bits rows={bits} span={span} />}
      </section>
    </div>
  );
}
