import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Finding, Judgement } from "../../engine/engine.ts";
import { at, holds, numbered } from "../../engine/square.ts";
import { pictureOf, type Queen, strokeOf } from "../../panels/board/picture.ts";
import { Thumbnail } from "../../panels/board/Thumbnail.tsx";
import { watchBug } from "../../state/link/navigation.ts";
import { goToSolution } from "../../state/playback/moves.ts";
import { Button } from "../../ui/Button.tsx";
import { range } from "../../ui/collections.ts";
import { count } from "../../ui/format.ts";

const PAGE = 24;

function Found({ finding: { queens, line, solution, attack }, n }: { finding: Finding; n: number }): JSX.Element {
  const pair = attack ? [attack.queen, attack.target] : [];
  const shown = queens.map((queen): Queen => ({ ...queen, tone: holds(pair, queen) ? "conflict" : "ink" }));
  const emptyRow = range(n).find((row) => !queens.some((queen) => queen.row === row));
  function watch(): void {
    watchBug(null, n);
    if (solution) goToSolution(solution);
  }
  return (
    <li>
      <Thumbnail
        picture={{ ...pictureOf({ n, given: [], blocked: [] }, shown), attacks: attack ? [strokeOf(attack)] : [] }}
        side={126}
      />
      {line && <span class="muted">Line {count(line)}</span>}
      {solution ? (
        <Button label={`Solution ${count(solution)}`} onClick={watch} />
      ) : attack ? (
        pair.map(at).join(" attacks ")
      ) : (
        `Row ${numbered(emptyRow ?? 0)} has no queen`
      )}
    </li>
  );
}

function Findings({
  title,
  total,
  findings,
  n,
}: {
  title: string;
  total: number;
  findings: Finding[];
  n: number;
}): JSX.Element | null {
  const [shown, setShown] = useState(PAGE);
  if (total === 0) return null;
  return (
    <section class="findings">
      <h2>
        {title} ({count(total)})
      </h2>
      <ul>
        {findings.slice(0, shown).map((finding, index) => (
          <Found key={index} finding={finding} n={n} />
        ))}
      </ul>
      {shown < findings.length && (
        <Button label={`Show more ${title.toLowerCase()}`} onClick={() => setShown(shown + 4 * PAGE)} />
      )}
    </section>
  );
}

export function AllFindings({ report, details }: Pick<Judgement, "report" | "details">): JSX.Element {
  const n = report.n ?? 0;
  return (
    <>
      <Findings title="Invalid boards" total={report.invalid} findings={details.invalid} n={n} />
      <Findings title="Duplicates" total={report.duplicates} findings={details.duplicates} n={n} />
      <Findings title="Missing solutions" total={report.missing} findings={details.missing} n={n} />
    </>
  );
}
