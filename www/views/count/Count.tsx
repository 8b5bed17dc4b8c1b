import "./count.css";
import type { JSX } from "preact";
import { PUBLISHED } from "../../content/published.ts";
import { MAX_SIZES } from "../../engine/engine.ts";
import { hasPuzzle } from "../../engine/setup.ts";
import { pictureOf } from "../../panels/board/picture.ts";
import { Thumbnail } from "../../panels/board/Thumbnail.tsx";
import { Notice } from "../../panels/Notice.tsx";
import { SizeField } from "../../panels/setup/SizeField.tsx";
import { setup, view } from "../../state/read.ts";
import { Button } from "../../ui/Button.tsx";
import { count, duration, plural, rounded } from "../../ui/format.ts";
import { Plot } from "../../ui/Plot.tsx";
import { cancelCount, dismissResult, progress, result, startCount, times, unseenResult, workers } from "./counter.ts";

/** Smaller boards take less time than a message to a worker does. */
const FIRST_TIMED = 10;
/** Browsers round their clocks to about this. */
const CLOCK_STEP_MS = 0.1;

function Progress(): JSX.Element | null {
  if (!progress.value) return null;
  const { n, done, millisecondsLeft: left } = progress.value;
  const timeLeft = left === null ? "estimating the time left" : `about ${duration(Math.ceil(left / 1000) * 1000)} left`;
  return (
    <div class="count-progress">
      <div class="row">
        <progress aria-label="Progress" value={done} />
        <Button label="Cancel" onClick={cancelCount} />
      </div>
      <p class="muted">
        n = {n}: {Math.floor(done * 100)}%, {timeLeft}
      </p>
    </div>
  );
}

function UnseenResult(): JSX.Element | null {
  if (!unseenResult.value) return null;
  const { board, solutions, milliseconds } = unseenResult.value;
  return (
    <aside class="counting row" aria-label="Count">
      <span role="status">
        {hasPuzzle(board) ? "The puzzle at n" : "n"} = {board.n} has {plural(solutions, "solution")}, counted in{" "}
        {duration(Math.max(milliseconds, CLOCK_STEP_MS))}.
      </span>
      <Button label="Dismiss the count" icon="close" class="icon-only quiet" onClick={dismissResult} />
    </aside>
  );
}

/** Stands under every other view while a count keeps the cores busy, and then gives its result. */
export function CountElsewhere(): JSX.Element | null {
  if (view.value === "count" && unseenResult.value === result.value) return null;
  if (!progress.value) return <UnseenResult />;
  if (view.value === "count") return null;
  const { n, done } = progress.value;
  return (
    <aside class="counting row" aria-label="Count">
      <span>
        Counting n = {n}: {Math.floor(done * 100)}%
      </span>
      <Button label="Cancel the count" onClick={cancelCount} />
    </aside>
  );
}

function Figures(): JSX.Element {
  const { n } = setup.value;
  const counted = result.value;
  const published = hasPuzzle(setup.value) ? undefined : PUBLISHED[n - 1];
  const agrees = counted && published === String(counted.solutions);
  const noFigure = hasPuzzle(setup.value)
    ? "There is none for this puzzle."
    : `This page has them up to n = ${PUBLISHED.length}.`;
  return (
    <dl class="figures" aria-live="polite">
      <div>
        <dt>Computed here</dt>
        <dd class="figure">{counted ? count(counted.solutions) : "–"}</dd>
        <dd data-milliseconds={counted?.milliseconds}>
          {counted && `Counted in ${duration(Math.max(counted.milliseconds, CLOCK_STEP_MS))}. `}
          {counted &&
            published &&
            (agrees ? "It agrees with the published count." : "It differs from the published count!")}
          {n > MAX_SIZES.count &&
            `Counting stops at n = ${MAX_SIZES.count}: each further size takes about eight times as long.`}
        </dd>
      </div>
      <div>
        <dt>Published (OEIS A000170)</dt>
        <dd class="figure">{published ? count(BigInt(published)) : "–"}</dd>
        <dd>{published ? "" : noFigure}</dd>
      </div>
    </dl>
  );
}

function Timings(): JSX.Element {
  const points = Object.entries(times.value).map(([n, time]): [number, number] => [
    Number(n),
    Math.max(time, CLOCK_STEP_MS),
  ]);
  return (
    <section class="card timings">
      <Plot
        title="Time to count, on this device"
        xLabel="Board size n"
        yLabel="Time"
        xRange={[Math.min(FIRST_TIMED, ...points.map(([n]) => n)), MAX_SIZES.count]}
        series={[{ name: "Milliseconds", points }]}
        format={(time) => (time < 1000 ? duration(time) : `${rounded(time / 1000)} s`)}
        empty="Each count of a plain board adds a point."
      />
    </section>
  );
}

export function Count(): JSX.Element {
  const { n } = setup.value;
  const idle = n > MAX_SIZES.count || progress.value !== null;
  return (
    <>
      <div class="workspace sheet count">
        <section class="card">
          <h2>How many solutions are there?</h2>
          <div class="row wrap">
            <SizeField />
            <Button label="Count solutions" class="primary" idle={idle} onClick={() => startCount(n)} />
            {!hasPuzzle(setup.value) && n > FIRST_TIMED && (
              <Button
                label={`Time every size from ${FIRST_TIMED}`}
                idle={idle}
                onClick={() => startCount(FIRST_TIMED)}
              />
            )}
          </div>
          {hasPuzzle(setup.value) && (
            <div class="row">
              <Thumbnail picture={pictureOf(setup.value, [])} side={Math.max(102, 6 * n + 6)} />
              <p>This counts the solutions of the current puzzle.</p>
            </div>
          )}
          <Figures />
          <Progress />
          <p class="muted">
            The count runs on {plural(workers(), "worker")}, one for each core. It skips the steps that Watch shows, and
            searches several boards at once. Try n = 16.
          </p>
        </section>
        <Timings />
      </div>
      <Notice />
    </>
  );
}
