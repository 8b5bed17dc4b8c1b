import type { JSX } from "preact";
import type { Overview } from "../engine/engine.ts";
import { goToStep } from "../state/moves.ts";
import { currentLink, overview, seeking, totals } from "../state/store.ts";
import { cancelSeek } from "../state/travel.ts";
import { Button } from "../ui/Button.tsx";
import { count } from "../ui/format.ts";
import { Slider } from "../ui/Slider.tsx";

const WITHOUT_TOTAL = {
  counting: "Counting the steps of this search…",
  "too-large": "The total is too large to know. Stepping and playing still work.",
  failed: "The steps could not be counted in the background. Stepping and playing still work.",
};
/** More diamonds than this would touch. */
const MAX_DIAMONDS = 16;

/** A diamond or a tick for each solution; where there are too many, a band that darkens with their number. */
function SolutionMarks({ of: { totals, marks } }: { of: Overview }): JSX.Element {
  const along = (step: number): number => (100 * step) / totals.steps;
  const isBand = marks.length < totals.counts.solutions;
  if (!isBand && marks.length <= MAX_DIAMONDS)
    return (
      <>
        {marks.map(({ step }) => (
          <i key={step} class="solution-diamond" style={{ left: `${along(step)}%` }} />
        ))}
      </>
    );

  // One drawing, because the browser would place a hundred elements again on every frame.
  const [most, width] = [Math.max(...marks.map(({ solutions }) => solutions)), 100 / marks.length];
  return (
    <svg class="solution-marks" aria-hidden="true">
      {marks.map(({ step, solutions }) =>
        isBand ? (
          <rect
            key={step}
            x={`${along(step) - width}%`}
            width={`${width}%`}
            height={4}
            fill-opacity={solutions / most}
          />
        ) : (
          <rect key={step} x={`${along(step)}%`} width={2} height={16} />
        ),
      )}
    </svg>
  );
}

function Marks(): JSX.Element | null {
  return typeof overview.value === "string" ? null : <SolutionMarks of={overview.value} />;
}
const marks = <Marks />;

export function SeekProgress(): JSX.Element | null {
  if (!seeking.value) return null;
  const { what, target, reached } = seeking.value;
  return (
    <div class="seek-progress row">
      <span>
        Going to {what}… <span class="muted">now at {count(reached)}</span>
      </span>
      <progress aria-label="Progress" {...(target !== null && reached <= target && { value: reached / target })} />
      <Button label="Cancel" onClick={cancelSeek} />
    </div>
  );
}

export function Timeline(): JSX.Element {
  const known = totals.value?.steps ?? null;
  const { step } = currentLink.value;
  return (
    <div class="timeline">
      <Slider label="Timeline" value={step} max={known} unit="Step" onChange={goToStep}>
        {marks}
      </Slider>
      {typeof overview.value === "string" && !seeking.value && (
        <p class="timeline-note muted">{WITHOUT_TOTAL[overview.value]}</p>
      )}
      <SeekProgress />
    </div>
  );
}
