// What a lesson's point may show in place of the board.

import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { ALGORITHMS } from "../../content/algorithms.ts";
import type { Algorithm } from "../../engine/engine.ts";
import { useJobs } from "../../engine/useJob.ts";
import { pointOnScreen } from "../../state/modes/lessons.ts";
import { setup } from "../../state/read.ts";
import { count } from "../../ui/format.ts";

export const hasFigure = computed(() => Boolean(pointOnScreen.value?.bars ?? pointOnScreen.value?.returns));

function Bars({ algorithms }: { algorithms: Algorithm[] }): JSX.Element {
  const { n } = setup.value;
  const results = useJobs(
    "work",
    algorithms.map((algorithm) => [{ n, algorithm }, false]),
  );
  const counts = results.map((work) => (work instanceof Error ? null : work.counts));
  const longest = counts[0]?.placements ?? 1;
  return (
    <>
      <figcaption>Queens placed to find every solution of n = {n}</figcaption>
      {algorithms.map((algorithm, index) => {
        const placed = counts[index]?.placements;
        return (
          <p key={algorithm} class={index === algorithms.length - 1 ? "bar latest" : "bar"}>
            <span>{ALGORITHMS[algorithm].label}</span> <strong>{placed ? count(placed) : "…"}</strong>
            <i style={{ width: `${(100 * (placed ?? 0)) / longest}%` }} />
          </p>
        );
      })}
      {results.some((work) => work instanceof Error) && <p>The worker failed, so they could not be counted.</p>}
    </>
  );
}

export function LessonFigure(): JSX.Element {
  const { bars, returns } = pointOnScreen.value ?? {};
  return (
    <div class="board lesson-figure">
      <figure>
        {bars && <Bars algorithms={bars} />}
        {returns && <figcaption>What it prints</figcaption>}
        {returns && (
          <p class="returns">
            {returns.map((item) => (
              <code key={item}>{item}</code>
            ))}
          </p>
        )}
      </figure>
    </div>
  );
}
