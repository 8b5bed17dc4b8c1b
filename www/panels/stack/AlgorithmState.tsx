import type { JSX } from "preact";
import type { Chip, Memory } from "../../content/memory.ts";
import { isAsking } from "../../state/modes/lessons.ts";
import { playing, subject, textScene, tween } from "../../state/read.ts";
import { useKeepInView } from "../../ui/scroll.ts";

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

function Bits({ rows }: { rows: NonNullable<Memory["bits"]> }): JSX.Element {
  const left = textScene.value.state.last?.kind === "place" ? 1 - tween.value : 0;
  return (
    <>
      {rows.map(({ name, digits, shift = 0 }) => (
        <div key={name} class={`state-row bits ${name}`}>
          <span class="state-name">{name} </span>
          {digits.map((digit, col) => (
            <span key={col} data-bit={digit} style={{ translate: `${-100 * shift * left}%` }}>
              {digit}
            </span>
          ))}
        </div>
      ))}
    </>
  );
}

/** What the program keeps besides its call stack. */
export function AlgorithmState(): JSX.Element {
  const scene = textScene.value;
  const { title, rows = [], bits, width = 1, wraps } = subject.value.memory?.(scene) ?? {};
  const hasHit = scene.attack !== null || scene.starvedRow !== null;
  const box = useKeepInView<HTMLDivElement>(hasHit ? "mark" : ".newest", scene, playing.value);
  const name = Math.max(...(bits ?? rows).map(({ name }) => name?.length ?? 0), 0);
  return (
    <div
      class={wraps ? "state memory wraps" : "state memory"}
      style={{ "--name": name, "--width": width, "--digit": scene.state.queens.length > 9 ? "2.4ch" : "2ch" }}
    >
      <h2>{title}</h2>
      <section ref={box} class="scrolls" aria-label={title} tabIndex={0}>
        {rows.map(({ name, items }, index) => (
          <div key={index} class={name ? "state-row" : "state-items"}>
            {name && <span class="state-name">{name} </span>}
            {items.map((item, place) => (
              <Item key={place} item={item} />
            ))}
          </div>
        ))}
        {bits && <Bits rows={bits} />}
      </section>
    </div>
  );
}
