// What each algorithm keeps besides the call stack.

import type { ComponentChildren, JSX } from "preact";
import { safeColumns } from "../board/scenePicture.ts";
import { at, sameSquare } from "../board/square.ts";
import { BUGS } from "../bugs/catalogue.ts";
import type { Algorithm, Scene } from "../engine/engine.ts";
import { tween } from "../state/motion.ts";
import { bug, setup } from "../state/store.ts";
import { sceneFor } from "../state/turns.ts";
import { hasBit, range } from "../ui/collections.ts";
import { plural } from "../ui/format.ts";
import { useKeepInView } from "../ui/scroll.ts";

const scene = sceneFor("state");

type Props = { scene: Scene; n: number };

function Section({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  const hasHit = scene.value.attack !== null || scene.value.starvedRow !== null;
  const box = useKeepInView<HTMLDivElement>(hasHit ? "mark" : ".newest", scene.value);
  return (
    <div class="state">
      <h2>{title}</h2>
      <section ref={box} class="scrolls" aria-label={title} tabIndex={0}>
        {children}
      </section>
    </div>
  );
}

function Chip({ text, hit, newest }: { text: string | number; hit: boolean; newest: boolean }): JSX.Element {
  const className = newest ? "chip newest" : "chip";
  if (!hit) return <span class={className}>{text} </span>;
  return (
    <mark class={className}>
      {text}
      <span class="unseen"> (hit) </span>
    </mark>
  );
}

const SETS = [
  { name: "columns", key: "column", line: "column" },
  { name: "sums", key: "sum", line: "anti-diagonal" },
  { name: "differences", key: "difference", line: "diagonal" },
] as const;

function Sets({ scene: { taken, keys, state } }: Props): JSX.Element {
  return (
    <Section title="Sets">
      {SETS.slice(0, bug.value ? BUGS[bug.value.name].sets : undefined).map(({ name, key, line }) => (
        <div key={name} class="state-row">
          <span class="state-name">{name} </span>
          {taken.map((member, depth) => (
            <Chip
              key={depth}
              text={member[key]}
              hit={state.last?.conflict?.line === line && member[key] === keys?.[key]}
              newest={depth === taken.length - 1}
            />
          ))}
        </div>
      ))}
    </Section>
  );
}

function CellsRead({ scene: { read, attack } }: Props): JSX.Element {
  return (
    <Section title="Cells read by this check">
      <div class="cells-read">
        {read.map((cell, index) => (
          <Chip
            key={index}
            text={at(cell)}
            hit={attack !== null && sameSquare(cell, attack.queen)}
            newest={index === read.length - 1}
          />
        ))}
        <span class="muted">{plural(read.length, "cell")}</span>
      </div>
    </Section>
  );
}

function FullBoardCheck({ scene: { state, attack, path }, n }: Props): JSX.Element {
  const waiting =
    path.length < n
      ? `Nothing is checked yet: ${plural(n - path.length, "row")} to fill.`
      : "The board is full, and is checked next.";
  return (
    <Section title="Check of the full board">
      {attack ? (
        <p>
          <Chip text={at(attack.queen)} hit newest={false} /> attacks{" "}
          <Chip text={at(attack.target)} hit newest={false} /> along the {attack.line}.
        </p>
      ) : (
        <p class="muted">{state.last?.kind === "solution" ? "No pair of queens attacks." : waiting}</p>
      )}
    </Section>
  );
}

/** Each mask, and the way that it has just shifted. */
const MASKS = [
  ["columns", 0],
  ["rightward", 1],
  ["leftward", -1],
] as const;

function Masks({ scene: { masks, nextRow, safe, state }, n }: Props): JSX.Element {
  const left = state.last?.kind === "place" ? 1 - tween.value : 0;
  const row = (name: string, text: (col: number) => string | number, shift = 0): JSX.Element => (
    <div key={name} class={`state-row bits ${name}`}>
      <span class="state-name">{name} </span>
      {range(n).map((col) => (
        <span key={col} data-bit={text(col)} style={{ translate: `${-100 * shift * left}%` }}>
          {text(col)}
        </span>
      ))}
    </div>
  );
  return (
    <Section title={nextRow === null ? "Masks: every row is full" : `Masks for row ${nextRow}`}>
      {masks &&
        nextRow !== null && [
          row("col", (col) => col),
          ...MASKS.map(([name, shift], index) => row(name, (col) => Number(hasBit(masks[index], col)), shift)),
          row("safe", (col) => Number(hasBit(safe[nextRow], col))),
        ]}
    </Section>
  );
}

function SquaresLeft({ scene, n }: Props): JSX.Element {
  const { state, starvedRow, nextRow } = scene;
  const chosen = setup.value.algorithm === "fewest-first" ? nextRow : null;
  return (
    <Section title="Safe squares left">
      <div class="cells-read">
        {range(n)
          .filter((row) => state.queens[row] === null)
          .map((row) => (
            <Chip
              key={row}
              text={`row ${row}: ${safeColumns(scene, row).length}${row === chosen ? ", fewest" : ""}`}
              hit={row === starvedRow}
              newest={row === chosen}
            />
          ))}
      </div>
    </Section>
  );
}

const PANELS: Record<Algorithm, (props: Props) => JSX.Element> = {
  "brute-force": FullBoardCheck,
  permutations: FullBoardCheck,
  scan: CellsRead,
  sets: Sets,
  bitmask: Masks,
  "forward-checking": SquaresLeft,
  "fewest-first": SquaresLeft,
};

export function AlgorithmState(): JSX.Element {
  const Panel = PANELS[setup.value.algorithm];
  return <Panel scene={scene.value} n={setup.value.n} />;
}
