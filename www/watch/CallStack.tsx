import "./stack.css";
import type { JSX } from "preact";
import { setup } from "../state/store.ts";
import { sceneFor } from "../state/turns.ts";
import { useKeepInView } from "../ui/scroll.ts";
import { AlgorithmState } from "./AlgorithmState.tsx";

const scene = sceneFor("calls");

function Frames(): JSX.Element {
  const { stack } = scene.value;
  const choosesRow = setup.value.algorithm === "fewest-first";
  const box = useKeepInView<HTMLDivElement>("li:last-child", stack.length);
  return (
    <section ref={box} class="frames scrolls" aria-label="Call stack" tabIndex={0}>
      {stack.length === 0 && <p class="muted">No call has started yet.</p>}
      <ol>
        {stack.map(({ row, col }, depth) => (
          <li key={depth}>
            <span>
              {choosesRow ? `extend(${depth}) ${row === null ? "" : `row = ${row}`}` : `extend(row = ${depth})`}
            </span>{" "}
            <span>{col !== null ? `col = ${col}` : "returns"}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function CallStack(): JSX.Element {
  return (
    <div class="panel stack-panel">
      <div class="panel-bar">
        <h2>Call stack</h2>
      </div>
      <Frames />
      <AlgorithmState />
    </div>
  );
}
