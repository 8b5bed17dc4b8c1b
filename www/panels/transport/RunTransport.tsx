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
import { overview, pauseAtSolutions, ran, stepSize, traceStepSize, view } from "../../state/read.ts";
import { setPauseAtSolutions, setStepSize, setTraceStepSize } from "../../state/settings.ts";
import type { StepSize, TraceStepSize } from "../../state/shapes.ts";
import { Button } from "../../ui/Button.tsx";
import { Captioned, Checkbox, Select } from "../../ui/fields.tsx";
import { draftLanguage } from "../../yours/editor/draft.ts";
import { hasRefusals } from "../../yours/stepping/checks.ts";
import { shownCalls } from "../../yours/stepping/shownCalls.ts";
import { SolutionMarks } from "./SolutionMarks.tsx";
import { Transport } from "./Transport.tsx";

const WITHOUT_TOTAL = {
  counting: "Counting the steps of this search…",
  "too-large": "The total is too large to know.",
  failed: "The steps could not be counted.",
};

const STEP_SIZES: [StepSize, string][] = [
  ["steps", "Every check"],
  ["decisions", "Decisions"],
  ["moves", "Queen moves"],
];

const TRACE_STEP_SIZES: [TraceStepSize, string][] = [
  ["checks", "Every check"],
  ["moves", "Queen moves"],
  ["lines", "Line by line"],
];

function TraceStepSizes(): JSX.Element {
  const isPython = view.value === "code" && draftLanguage.value === "python";
  const has = {
    checks: hasRefusals.value || (isPython && !ran.value),
    moves: shownCalls.value?.steps.length !== 0,
    lines: isPython,
  };
  const size = has[traceStepSize.value] ? traceStepSize.value : has.moves ? "moves" : "lines";
  return (
    <Select
      label="Step size"
      value={size}
      options={TRACE_STEP_SIZES.filter(([size]) => has[size]).map(([size, name]) => [
        size,
        size === "moves" && shownCalls.value ? "Calls and returns" : name,
      ])}
      onChange={setTraceStepSize}
    />
  );
}

function StepSizeField(): JSX.Element | null {
  if (view.value === "check" && !hasRefusals.value) return null;
  return (
    <Captioned caption="Step size">
      {view.value === "watch" ? (
        <Select label="Step size" value={stepSize.value} options={STEP_SIZES} onChange={setStepSize} />
      ) : (
        <TraceStepSizes />
      )}
    </Captioned>
  );
}

export function RunTransport(): JSX.Element {
  const note = typeof overview.value === "string" ? WITHOUT_TOTAL[overview.value] : "";
  const jump = (
    <Button
      label="Next solution"
      icon="nextSolution"
      class="quiet jump"
      idle={track.value.isOver.value}
      onClick={nextSolution}
    />
  );
  return (
    <Transport marks={!hasQuestionAhead.value && <SolutionMarks />} note={note} jump={jump}>
      <StepSizeField />
      {!shownCalls.value && (
        <Checkbox label="Pause at solutions" checked={pauseAtSolutions.value} onChange={setPauseAtSolutions} />
      )}
      <Button label="Skip branch" icon="skip" idle={!isInBranch.value} onClick={skipBranch} />
      {!shownCalls.value && (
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
