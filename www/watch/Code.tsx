import "./code.css";
import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { toneOf } from "../board/scenePicture.ts";
import { at } from "../board/square.ts";
import type { Scene } from "../engine/engine.ts";
import {
  findListing,
  hasListing,
  LANGUAGES,
  type Language,
  markOf,
  programText,
  textOf,
  visibleLines,
} from "../listings/listing.ts";
import { hasPuzzle } from "../state/setup.ts";
import { bug, isRushing, language, run, setup } from "../state/store.ts";
import { sceneFor } from "../state/turns.ts";
import { CopyButton } from "../ui/CopyButton.tsx";
import { keysOf } from "../ui/collections.ts";
import { Select } from "../ui/fields.tsx";
import { useKeepInView } from "../ui/scroll.ts";

const scene = sceneFor("code");

const toneClass = computed(() => `tone-${isRushing.value ? "path" : toneOf(scene.value)}`);

/** This step's values, shown at the end of its line. */
function remark({ state: { last }, attack, read }: Scene): string {
  if (last?.kind === "try") return `col = ${last.col}`;
  if (!attack || !last?.conflict || last.conflict.line === "blocked") return "";
  return read.length > 0 || bug.value?.name === "previous-row-only"
    ? `queen on ${at(attack.queen)}`
    : `${attack.key} is taken`;
}

/** A phone has no room for the board and the listing together, so this repeats the current line by the board. */
export function CurrentLine(): JSX.Element {
  const mark = markOf(scene.value.state.last);
  const line = shownLines.value.find(({ marks }) => marks.includes(mark));
  return <div class={`current-line ${toneClass.value}`} aria-hidden="true" data-line={line && textOf(line).trim()} />;
}

export function CodeLines(): JSX.Element {
  const lines = shownLines.value;
  const mark = markOf(scene.value.state.last);
  const first = lines.findIndex(({ marks }) => marks.includes(mark));
  const box = useKeepInView<HTMLDivElement>(".current", `${mark} ${first} ${lines.length} ${scene.value.state.index}`);
  const texts = useMemo(
    () =>
      lines.map(({ spans }) => (
        <code key="text">
          {spans.map((span) => (typeof span === "string" ? span : <span class={span[1]}>{span[0]}</span>))}
        </code>
      )),
    [lines],
  );
  return (
    <section ref={box} class={`code scrolls ${toneClass.value}`} aria-label="Code" tabIndex={0}>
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

const folder = computed(() => bug.value?.name ?? setup.value.algorithm);
const languages = computed(() => keysOf(LANGUAGES).filter((name) => hasListing(folder.value, name)));
const shownLanguage = computed<Language>(() => (languages.value.includes(language.value) ? language.value : "python"));
const listing = computed(() => findListing(folder.value, shownLanguage.value));
const shownLines = computed(() => visibleLines(listing.value, hasPuzzle(setup.value)));

export function Code(): JSX.Element {
  return (
    <div class="panel code-panel">
      <div class="panel-bar">
        <h2>Code</h2>
        <span class="spacer" />
        <Select
          label="Language"
          value={shownLanguage.value}
          options={languages.value.map((name) => [name, LANGUAGES[name].label])}
          onChange={(name) => {
            language.value = name;
          }}
        />
        <CopyButton
          text={() => programText(listing.value, hasPuzzle(setup.value) ? run.value.closedSquares() : null)}
        />
      </div>
      <CodeLines />
    </div>
  );
}
