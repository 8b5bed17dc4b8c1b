import "./code.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { toneOf } from "../board/scenePicture.ts";
import type { Scene } from "../engine/engine.ts";
import {
  findListing,
  LANGUAGES,
  type Language,
  type Listing,
  markOf,
  programText,
  visibleLines,
} from "../listings/listing.ts";
import { hasPuzzle } from "../state/setup.ts";
import { language, run, scene, setup } from "../state/store.ts";
import { CopyButton } from "../ui/CopyButton.tsx";
import { Select } from "../ui/fields.tsx";
import { at, keysOf } from "../ui/format.ts";
import { useKeepInView } from "../ui/scroll.ts";

/** This step's values, shown at the end of its line. */
function remark({ state: { last }, attack, read }: Scene): string {
  if (last?.kind === "try") return `col = ${last.col}`;
  if (!attack || !last?.conflict || last.conflict.line === "blocked") return "";
  return read.length > 0 ? `queen on ${at(attack.queen)}` : `${attack.key} is taken`;
}

function Lines({ lines }: { lines: Listing }): JSX.Element {
  const mark = markOf(scene.value.state.last);
  const first = lines.findIndex(({ marks }) => marks.includes(mark));
  const box = useKeepInView<HTMLDivElement>(".current", `${mark} ${first} ${lines.length} ${scene.value.state.index}`);
  const texts = useMemo(
    () =>
      lines.map(({ spans }) => (
        <code key="text">{spans.map(([text, kind]) => (kind ? <span class={kind}>{text}</span> : text))}</code>
      )),
    [lines],
  );
  return (
    <section ref={box} class={`code scrolls tone-${toneOf(scene.value)}`} aria-label="Code" tabIndex={0}>
      <ol>
        {lines.map(({ marks }, index) => (
          <li
            key={index}
            class={marks.includes(mark) ? "current" : undefined}
            aria-current={index === first ? "step" : undefined}
            data-remark={(index === first && remark(scene.value)) || undefined}
          >
            {texts[index]}
          </li>
        ))}
      </ol>
    </section>
  );
}

export function Code(): JSX.Element {
  const { algorithm } = setup.value;
  const available = keysOf(LANGUAGES).filter((name) => findListing(algorithm, name));
  const shown: Language = available.includes(language.value) ? language.value : "python";
  const listing = findListing(algorithm, shown) ?? [];
  const puzzle = hasPuzzle(setup.value);
  const lines = useMemo(() => visibleLines(listing, puzzle), [listing, puzzle]);
  return (
    <div class="panel code-panel">
      <div class="panel-bar">
        <h2>Code</h2>
        <span class="spacer" />
        <Select
          label="Language"
          value={shown}
          options={available.map((name) => [name, LANGUAGES[name].label])}
          onChange={(name) => {
            language.value = name;
          }}
        />
        <CopyButton text={() => programText(listing, puzzle ? run.value.closedSquares() : null)} />
      </div>
      <Lines lines={lines} />
    </div>
  );
}
