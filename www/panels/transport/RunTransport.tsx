import type { JSX } from "preact";
import { hasQuestionAhead } from "../../state/modes/lessons.ts";
import {
  hasPreviousSolution,
  isInBranch,
  nextSolution,
  previousSolution,
  skipBranch,
} from "../../state/playback/moves.ts";
import { track } from "../../state/playback/playback.ts";
import { overview, pauseAtSolutions, stepping } from "../../state/read.ts";
import { setPauseAtSolutions } from "../../state/settings.ts";
import { Button } from "../../ui/Button.tsx";
import { Captioned, Checkbox, Select } from "../../ui/fields.tsx";
import { SolutionMarks } from "./SolutionMarks.tsx";
import { Transport } from "./Transport.tsx";

const WITHOUT_TOTAL = {
  counting: "Counting the steps of this search…",
  "too-large": "The total is too large to know.",
  failed: "The steps could not be counted.",
};

function StepSizeField(): JSX.Element | null {
  const { sizes, size, chooseSize } = stepping.value;
  if (sizes().length === 0) return null;
  return (
    <Captioned caption="Step size">
      <Select label="Step size" value={size()} options={sizes()} onChange={chooseSize} />
    </Captioned>
  );
}

/** A tree of calls has results, marked by diamonds. The button keeps the name by which assistive tools and scripts know it. */
export function NextSolution(look: { class: string }): JSX.Element {
  const shown = stepping.value.goToNextResult ? "Next ◆" : undefined;
  return (
    <Button
      label="Next solution"
      shown={shown}
      icon="nextSolution"
      {...look}
      idle={track.value.isOver.value}
      onClick={nextSolution}
    />
  );
}

export function RunTransport(): JSX.Element {
  const note = typeof overview.value === "string" ? WITHOUT_TOTAL[overview.value] : "";
  const hasSolutions = !stepping.value.goToNextResult;
  const jump = <NextSolution class="quiet jump" />;
  return (
    <Transport marks={!hasQuestionAhead.value && <SolutionMarks />} note={note} jump={jump}>
      <StepSizeField />
      {hasSolutions && (
        <Checkbox label="Pause at solutions" checked={pauseAtSolutions.value} onChange={setPauseAtSolutions} />
      )}
      <Button label="Skip branch" icon="skip" idle={!isInBranch.value} onClick={skipBranch} />
      {hasSolutions && (
        <Button
          label="Previous solution"
          icon="previousSolution"
          idle={!hasPreviousSolution.value}
          onClick={previousSolution}
        />
      )}
    </Transport>
  );
}
