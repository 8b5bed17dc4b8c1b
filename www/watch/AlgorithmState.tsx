// What each algorithm keeps besides the call stack.
import type { ComponentChildren, JSX } from "preact";
import type { Algorithm, Scene } from "../engine/engine.ts";
import { scene, setup } from "../state/store.ts";
import { at, plural, sameSquare } from "../ui/format.ts";
import { useKeepInView } from "../ui/scroll.ts";

type Props = { scene: Scene; n: number };

function Section({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  const hasHit = scene.value.attack !== null;
  const box = useKeepInView<HTMLDivElement>(hasHit ? "mark" : ".newest", scene.value);
  return (
    <div class="state">
      <h3>{title}</h3>
      <section ref={box} class="scrolls" aria-label={title} tabIndex={0}>
        {children}
      </section>
    </div>
  );
}

function Chip({ text, hit, newest }: { text: string | number; hit: boolean; newest: boolean }): JSX.Element {
  const Tag = hit ? "mark" : "span";
  return (
    <Tag class={newest ? "chip newest" : "chip"}>
      {text}
      <span class="unseen">{hit ? " (hit) " : " "}</span>
    </Tag>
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
      {SETS.map(({ name, key, line }) => (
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

const PANELS: Record<Algorithm, (props: Props) => JSX.Element> = { scan: CellsRead, sets: Sets };

export function AlgorithmState(): JSX.Element {
  const Panel = PANELS[setup.value.algorithm];
  return <Panel scene={scene.value} n={setup.value.n} />;
}
