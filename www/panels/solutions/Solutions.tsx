import "./solutions.css";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { MAX_SIZES } from "../../engine/engine.ts";
import { inBackground } from "../../engine/helper.ts";
import { useJob } from "../../engine/useJob.ts";
import { warn } from "../../state/notices.ts";
import { goToSolution } from "../../state/playback/moves.ts";
import { expanded, overview, setup, totals } from "../../state/read.ts";
import { Button } from "../../ui/Button.tsx";
import { CopyButton } from "../../ui/CopyButton.tsx";
import { range } from "../../ui/collections.ts";
import { mediaSignal } from "../../ui/display.ts";
import { download } from "../../ui/download.ts";
import { NumberField, Setting } from "../../ui/fields.tsx";
import { count, plural } from "../../ui/format.ts";
import { Menu } from "../../ui/Menu.tsx";
import { type Rows, VirtualRows } from "../../ui/VirtualRows.tsx";
import { ExpandButton } from "../ExpandButton.tsx";
import { currentSolution, prepareBoards, Tile } from "./tiles.tsx";

const hasRoomForWords = mediaSignal("(--desktop-up)");
const grouped = signal(false);

/** In the engine's order. */
const SYMMETRIES: [short: string, long: string][] = [
  ["", "the first of its family"],
  ["90°", "turned 90°"],
  ["180°", "turned 180°"],
  ["270°", "turned 270°"],
  ["↔\ufe0e", "mirrored left to right"],
  ["↕\ufe0e", "mirrored top to bottom"],
  ["╲", "mirrored in the diagonal"],
  ["╱", "mirrored in the anti-diagonal"],
];
const [TILE_PADDING, CAPTION_HEIGHT, HEADING_HEIGHT] = [6, 24, 22];

const tileSide = (): number => Math.max(expanded.value ? 126 : 70, setup.value.n * 7 + 6);

function Gallery({ total }: { total: number }): JSX.Element {
  const [side, current] = [tileSide(), currentSolution.value];
  const layout = (width: number): Rows => {
    const across = Math.max(1, Math.floor(width / (side + TILE_PADDING)));
    const render = (rows: number[]): JSX.Element => {
      const numbers = rows
        .flatMap((row) => range(across).map((col) => row * across + col + 1))
        .filter((number) => number <= total);
      prepareBoards(numbers);
      return (
        <div class="tiles" style={{ "--across": across, gridAutoRows: `${side + CAPTION_HEIGHT}px` }}>
          {numbers.map((number) => (
            <Tile key={number} number={number} side={side} />
          ))}
        </div>
      );
    };
    return {
      count: Math.ceil(total / across),
      height: side + CAPTION_HEIGHT,
      current: current && Math.floor((current - 1) / across),
      render,
    };
  };
  return <VirtualRows label="All solutions" layout={layout} />;
}

function Families(): JSX.Element {
  const numbers = useJob("families", setup.value);
  const [largest, current] = [tileSide(), currentSolution.value];
  if (!numbers) return <p class="panel-note">Grouping the solutions…</p>;
  if (numbers instanceof Error) return <p class="panel-note">The solutions could not be grouped: {numbers.message}.</p>;

  const size = SYMMETRIES.length;
  const total = numbers.length / size;
  const membersOf = (family: number): number[] => [...numbers.subarray(family * size, (family + 1) * size)];
  const layout = (width: number): Rows => {
    const across = width < 480 ? size / 2 : size;
    const side = Math.max(1, Math.min(largest, Math.floor(width / across) - TILE_PADDING));
    const render = (families: number[]): JSX.Element[] => {
      prepareBoards(families.flatMap(membersOf).filter(Boolean));
      return families.map((family) => (
        <div key={family}>
          <p class="family-title">
            Family {count(family + 1)} of {count(total)}{" "}
            <span class="muted">· {plural(membersOf(family).filter(Boolean).length, "solution")}</span>
          </p>
          <div class="tiles" style={{ "--across": across, gridAutoRows: `${side + CAPTION_HEIGHT}px` }}>
            {membersOf(family).map(
              (number, index) =>
                number > 0 && <Tile key={number} number={number} side={side} note={SYMMETRIES[index]} />,
            )}
          </div>
        </div>
      ));
    };
    const height = HEADING_HEIGHT + (size / across) * (side + CAPTION_HEIGHT);
    return { count: total, height, current: current && Math.floor(numbers.indexOf(current) / size), render };
  };
  return <VirtualRows label="Families of solutions" layout={layout} />;
}

function Export(): JSX.Element {
  const text = (format: "json" | "txt"): Promise<string> => inBackground("solutionsText", setup.value, format);
  const save = (format: "json" | "txt"): void => {
    const name = `queens-${setup.value.n}.${format}`;
    text(format).then(
      (content) => download(name, content),
      (error: Error) => warn(`Nothing was saved: ${error.message}.`),
    );
  };
  return (
    <>
      <CopyButton label="Copy as LeetCode JSON" text={() => text("json")} />
      <CopyButton label="Copy as plain text" text={() => text("txt")} />
      <Button label="Download LeetCode JSON" onClick={() => save("json")} />
      <Button label="Download plain text" onClick={() => save("txt")} />
    </>
  );
}

function Contents({ listable }: { listable: boolean }): JSX.Element {
  const total = totals.value?.counts.solutions;
  if (overview.value === "counting") return <p class="panel-note">Counting the solutions…</p>;
  if (total === undefined)
    return (
      <p class="panel-note">
        The number of solutions is not known for this search. Type a solution's number to go to it.
      </p>
    );
  if (total === 0) return <p class="panel-note">This board has no solution.</p>;
  return grouped.value && listable ? <Families /> : <Gallery key={total} total={total} />;
}

export function Solutions(): JSX.Element {
  const total = totals.value?.counts.solutions;
  const listable = setup.value.n <= MAX_SIZES.solve;
  return (
    <>
      <div class="tools solution-tools">
        {total !== 0 && (
          <NumberField
            label="Solution number"
            placeholder="Go to"
            value={currentSolution.value}
            min={1}
            max={total}
            onCommit={goToSolution}
          />
        )}
        {total !== undefined && total > 0 && <span class="muted">of {count(total)}</span>}
        {listable && <Setting label="Group by symmetry" setting={grouped} />}
        <Menu label="Export" icon="download" worded={hasRoomForWords.value}>
          {listable ? <Export /> : <p>Export and grouping need a board size of {MAX_SIZES.solve} or less.</p>}
        </Menu>
        <ExpandButton />
      </div>
      <Contents listable={listable} />
    </>
  );
}
