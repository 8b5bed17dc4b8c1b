// Each method on the same 1,000 random boards, beside the published figures.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { METHODS, PUBLISHED_TRIALS } from "../../content/localSearch.ts";
import type { Method, Trial } from "../../engine/engine.ts";
import { useJobs } from "../../engine/useJob.ts";
import { pointOnScreen } from "../../state/modes/lessons.ts";
import { Button } from "../../ui/Button.tsx";
import { keysOf, range } from "../../ui/collections.ts";
import { count, rounded } from "../../ui/format.ts";
import { TableHead } from "../../ui/TableHead.tsx";

const [BATCHES, BOARDS_A_BATCH] = [40, 25];
const BOARDS = BATCHES * BOARDS_A_BATCH;
const PUBLISHED_SIZE = 8;

function cellsOf(batches: Trial[]): string[] {
  const sum = (key: keyof Trial): number => batches.reduce((total, it) => total + it[key], 0);
  const mean = (moves: number, climbs: number): string => (climbs > 0 ? rounded(moves / climbs) : "–");
  if (batches.length < BATCHES) return ["–", "–", "–"];
  return [
    `${count((100 * sum("solved")) / BOARDS)}%`,
    mean(sum("movesIfSolved"), sum("solved")),
    mean(sum("movesIfStuck"), sum("stuck")),
  ];
}

export function Trials({ n }: { n: number }): JSX.Element {
  const [wasAsked, setAsked] = useState(false);
  const [firstSeed] = useState(() => Math.floor(Math.random() * 2 ** 31));
  const methods = wasAsked || pointOnScreen.value?.trials ? keysOf(METHODS) : [];
  const batchesOf = (method: Method): Parameters<typeof useJobs<"trial">>[1] =>
    range(BATCHES).map((batch) => [
      { n, method, seed: firstSeed + batch * BOARDS_A_BATCH, queens: [], moves: [] },
      BOARDS_A_BATCH,
    ]);
  const calls = methods.flatMap(batchesOf);
  const results = useJobs("trial", calls);
  const done = results.filter((it): it is Trial => !(it instanceof Error));
  const hasFailed = done.length < results.length;
  const isPublished = n === PUBLISHED_SIZE && methods.length > 0;
  return (
    <div class="card trials">
      <div class="row">
        <h2>From {count(BOARDS)} random boards</h2>
        {results.length < calls.length && <progress aria-label="Progress" value={results.length / calls.length} />}
        {results.length < calls.length && wasAsked && <Button label="Cancel" onClick={() => setAsked(false)} />}
        {methods.length === 0 && <Button label="Try them" onClick={() => setAsked(true)} />}
      </div>
      <table>
        <TableHead headings={["Method", "Solved", "Moves if solved", "Moves if stuck"]} />
        <tbody>
          {keysOf(METHODS).map((method, row) => (
            <tr key={method}>
              <th scope="row">{METHODS[method]}</th>
              {cellsOf(hasFailed ? [] : done.slice(row * BATCHES, (row + 1) * BATCHES)).map((text, column) => (
                <td key={column}>
                  {text}{" "}
                  {isPublished && PUBLISHED_TRIALS[method] && (
                    <span class="muted">({PUBLISHED_TRIALS[method][column]})</span>
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {hasFailed && <p>The worker failed, so the boards could not be tried.</p>}
      {isPublished && <p class="muted">Measured here. In brackets: published by Russell and Norvig.</p>}
    </div>
  );
}
