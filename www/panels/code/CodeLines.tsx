import "./code.css";
import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Anatomy, AnatomyLine } from "../../content/listings/anatomy.ts";
import { TAB_WIDTH } from "../../content/listings/anatomy.ts";
import { CUES } from "../../content/listings/reach.ts";
import { toneOf } from "../../content/subject.ts";
import { isStill, pointOnScreen } from "../../state/modes/lessons.ts";
import { goToStep } from "../../state/playback/moves.ts";
import { isRushing } from "../../state/playback/playback.ts";
import { playing, subject, textScene } from "../../state/read.ts";
import { keysOf } from "../../ui/collections.ts";
import { scrolledTo, useScroller } from "../../ui/scroll.ts";
import { currentLine, runToLine, shownAnatomy } from "./shownListing.ts";

/** In characters: the line numbers, the room that a part's name takes, and that with the calls that wait. */
const [GUTTER, MARGIN, WAITING] = [5, 7, 17];
/** Present sets a long line outside the search this much closer, rather than shrink all the text. */
const CONDENSED = 0.87;
/** A click waits this long, in case it is the first half of a double click. */
const DOUBLE_CLICK_MS = 250;

const toneClass = computed(() => `tone-${isRushing.value ? "path" : toneOf(textScene.value)}`);

/** The widths, in characters, by which code.css sizes the text and narrows its indents. */
function fitOf({ lines }: Anatomy): Record<string, number> {
  const widthOf = (some: AnatomyLine[], space: number, hasNotes: boolean = true): number =>
    GUTTER +
    Math.max(
      ...some.map(
        ({ text, indent, part }) =>
          indent * space + text.length + (!hasNotes || !part ? 1 : part === "explore" ? WAITING : MARGIN),
      ),
    );
  const marked = lines.filter(({ tags }) => tags.length > 0 && !tags.includes("helper"));
  const stepped = lines.filter(({ tags }) => CUES.some((cue) => tags.includes(cue)));
  const searching = lines.filter(({ cues }) => cues.length > 0);
  return {
    "--marked": widthOf(marked, 0.5),
    "--all": Math.max(widthOf(searching, 0.5), CONDENSED * widthOf(lines, 0.5)),
    "--stepped": widthOf(stepped, 0.25, false),
    "--tight": widthOf(searching, 0.25),
    "--loose": widthOf(searching, 1),
  };
}

/** The first line of the condition that a line stands in or directly under, or else the line itself. */
function conditionOf(lines: AnatomyLine[], index: number): number {
  const head = lines.findLastIndex(
    ({ indent, text }, at) => at < index && text && indent < (lines[index]?.indent ?? 0),
  );
  return /^if\b/.test(lines[head]?.text ?? "") ? head : index;
}

function Text({ line: { spans, indent, text } }: { line: AnatomyLine }): JSX.Element {
  const parts = spans.map((span): [string, string?] => (typeof span === "string" ? [span] : span));
  const space = parts[0]?.[0].match(/^\s*/)?.[0] ?? "";
  return (
    <code style={{ "--spaces": indent, "--length": text.length || 1 }}>
      {space && <span class="indent">{space}</span>}
      {parts.map(([text, name], at) => {
        const rest = at === 0 ? text.slice(space.length) : text;
        return name ? <span class={name}>{rest}</span> : rest;
      })}
    </code>
  );
}

/** Shows as much of the recursive function as fits, and before that, lines `from` to `to` with their condition. */
function frame(box: HTMLElement, { lines, first, last }: Anatomy, from: number, to: number): void {
  const head = box.querySelector("li");
  if (!head || from < 0) return;
  const height = head.getBoundingClientRect().height;
  const [top, bottom] = [first * height, (last + 1) * height];
  const [least, most] = [Math.min(top, bottom - box.clientHeight), Math.max(top, bottom - box.clientHeight)];
  const framed = box.clientHeight >= bottom - top ? top : Math.max(least, Math.min(box.scrollTop, most));
  const show = (scroll: number, line: number): number =>
    scrolledTo(scroll, box.clientHeight, line * height, (to + 1) * height);
  box.scrollTop = Math.ceil(show(show(framed, conditionOf(lines, from)), from));
}

function Waiting(): JSX.Element | null {
  const calls = textScene.value.stack.length - 1;
  if (calls < 1) return null;
  return (
    <>
      {" "}
      · {calls} <span class="spelled">{calls === 1 ? "call waits" : "calls wait"} here</span>
      <span class="brief" />
    </>
  );
}

export function CodeLines(): JSX.Element {
  const [shown, current, scene] = [shownAnatomy.value, currentLine.value, textScene.value];
  const { lines } = shown;
  const fit = useMemo(() => fitOf(shown), [shown]);
  /** The line that the arrow keys have picked. */
  const [picked, pick] = useState<number | null>(null);
  const lastCurrent = lines.findLastIndex(({ tags }) => tags.includes(scene.cue));
  const box = useScroller<HTMLElement>(
    (box) => frame(box, shown, picked ?? current, picked ?? lastCurrent),
    useMemo(() => ({}), [shown, scene, picked]),
    playing.value,
  );
  const texts = useMemo(() => lines.map((line) => <Text key="text" line={line} />), [lines]);
  /** The last click: its timer, and once that has fired, the step that it left. */
  const click = useRef<{ timer?: ReturnType<typeof setTimeout>; left?: number }>({});
  useEffect(() => () => clearTimeout(click.current.timer), [shown]);
  const remark = !isStill.value && subject.value.remark(scene);
  const unbuilt = lines.findIndex(({ tags }) => tags.includes(pointOnScreen.value?.builtBefore ?? ""));

  function onKeyDown(event: KeyboardEvent): void {
    const move = { ArrowUp: -1, ArrowDown: 1, Enter: 0 }[event.key];
    if (move === undefined) return;
    event.preventDefault();
    if (move === 0) runToLine(picked ?? current);
    pick(move === 0 ? null : Math.max(0, Math.min((picked ?? current) + move, lines.length - 1)));
  }

  function onClick({ target, detail }: MouseEvent): void {
    const line = (target as Element).closest("li");
    const { timer, left } = click.current;
    clearTimeout(timer);
    click.current = {};
    // A slow double click takes back what its first half did.
    if (detail > 1 && left !== undefined) goToStep(left);
    // A drag that selects text ends in a click as well.
    if (detail > 1 || !line || !getSelection()?.isCollapsed) return;
    click.current.timer = setTimeout(() => {
      click.current.left = textScene.value.state.index;
      runToLine(line.value - 1);
    }, DOUBLE_CLICK_MS);
  }

  return (
    <section
      ref={box}
      class={`code scrolls ${toneClass.value}`}
      style={{
        ...fit,
        "--lines": shown.last - shown.first + 1,
        tabSize: TAB_WIDTH,
      }}
      aria-label="Code"
      aria-description="Up and down pick a line. Enter goes to the next step that runs it."
      tabIndex={0}
      onKeyDown={onKeyDown}
      onClick={onClick}
      onBlur={() => pick(null)}
    >
      <ol>
        {lines.map(({ tags, part, cues }, index) => {
          const isWaitedAt = part === "explore" && scene.stack.length > 1;
          const classes = {
            current: tags.includes(scene.cue),
            picked: index === picked,
            runs: cues.length > 0,
            waiting: isWaitedAt,
            unbuilt: unbuilt >= 0 && index >= unbuilt && index <= shown.last,
          };
          const note = index === current && remark;
          return (
            <li
              key={index}
              value={index + 1}
              class={keysOf(classes)
                .filter((name) => classes[name])
                .join(" ")}
              aria-current={index === current ? "step" : undefined}
            >
              {texts[index]}
              {(part || note) && (
                <span class="margin">
                  <span data-remark={note ? `${note}${part ? " · " : ""}` : undefined}>
                    {part}
                    {isWaitedAt && <Waiting />}
                  </span>
                </span>
              )}
            </li>
          );
        })}
      </ol>
    </section>
  );
}
