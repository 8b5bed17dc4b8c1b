import { computed } from "@preact/signals";
import type { JSX } from "preact";
import type { Square } from "../../engine/engine.ts";
import { listed } from "../../engine/square.ts";
import { goToSolution } from "../../state/playback/moves.ts";
import { playing, run, scene, setup } from "../../state/read.ts";
import { count } from "../../ui/format.ts";
import { pictureOf, queensOn } from "../board/picture.ts";
import { Thumbnail } from "../board/Thumbnail.tsx";

const MAX_KEPT = 2000;

/** The solution that the search stands on. */
export const currentSolution = computed(() => {
  const { last, counts } = scene.value.state;
  return last?.kind === "solution" && !playing.value ? counts.solutions : null;
});

/** Boards computed so far, by number. A new run starts afresh. */
const boards = computed(() => {
  run.value;
  return new Map<number, Square[]>();
});

/** Computes these solutions in one pass, unless they are at hand. */
export function prepareBoards(numbers: number[]): void {
  const kept = boards.value;
  if (kept.size > MAX_KEPT) kept.clear();
  const missing = numbers.filter((number) => !kept.has(number)).sort((a, b) => a - b);
  const found = run.value.boards(Uint32Array.from(missing));
  for (const [index, number] of missing.entries()) kept.set(number, found[index] ?? []);
}

type Props = {
  number: number;
  side: number;
  /** How it comes from its family's first board. */
  note?: [short: string, long: string];
};

export function Tile({ number, side, note }: Props): JSX.Element {
  const squares = boards.value.get(number) ?? [];
  const isCurrent = currentSolution.value === number;
  return (
    <button
      type="button"
      class="tile"
      aria-label={`Solution ${number}${note ? `, ${note[1]}` : ""}`}
      aria-current={isCurrent}
      title={`Columns (${listed(squares.toSorted((a, b) => a.row - b.row).map(({ col }) => col))})${note ? `, ${note[1]}` : ""}`}
      onClick={() => goToSolution(number)}
    >
      <Thumbnail picture={pictureOf(setup.value, queensOn(squares, isCurrent ? "solution" : "ink"))} side={side} />
      <span>
        {count(number)} <span class="muted">{note?.[0]}</span>
      </span>
    </button>
  );
}
