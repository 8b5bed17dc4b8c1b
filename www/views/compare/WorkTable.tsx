import type { JSX } from "preact";
import { ALGORITHMS } from "../../content/algorithms.ts";
import type { Work } from "../../engine/engine.ts";
import { hasPuzzle } from "../../engine/setup.ts";
import { useJobs } from "../../engine/useJob.ts";
import { setup } from "../../state/read.ts";
import { keysOf } from "../../ui/collections.ts";
import { count } from "../../ui/format.ts";
import { TableHead } from "../../ui/TableHead.tsx";

function cellsOf(work: Work | Error | undefined): string[] {
  if (!work || work instanceof Error) return Array(4).fill(work ? "failed" : "…");
  const figure = (value: number | null | undefined): string => (typeof value === "number" ? count(value) : "too many");
  return [
    figure(work.counts?.placements),
    figure(work.counts && work.counts.placements + 1),
    ...(work.tries ? [figure(work.counts?.tests), figure(work.probes)] : ["–", "–"]),
  ];
}

export function WorkTable(): JSX.Element {
  const names = keysOf(ALGORITHMS);
  const results = useJobs(
    "work",
    names.map((algorithm) => [{ ...setup.value, algorithm }, true]),
  );
  return (
    <section class="card work">
      <table>
        <caption>The whole search of {hasPuzzle(setup.value) ? "this puzzle" : `n = ${setup.value.n}`}</caption>
        <TableHead headings={["Algorithm", "Placements", "Nodes", "Tests", "Probes", "Work at each node"]} />
        <tbody>
          {names.map((name, index) => (
            <tr key={name}>
              <th scope="row">{ALGORITHMS[name].label}</th>
              {cellsOf(results[index]).map((text, column) => (
                <td key={column}>{text}</td>
              ))}
              <td>{ALGORITHMS[name].work}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="muted">
        Nodes count the root too, as textbooks do. A test tries one square, and a probe reads one cell or looks in one
        set. A dash marks an algorithm that takes no try steps. Its work is not free: looking ahead places fewer queens,
        but does more for each.
      </p>
    </section>
  );
}
