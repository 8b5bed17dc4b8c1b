import "./transport.css";
import { computed } from "@preact/signals";
import type { JSX } from "preact";
import {
  back,
  goToStep,
  hasPreviousSolution,
  nextSolution,
  previousSolution,
  reset,
  skipBranch,
  step,
} from "../state/moves.ts";
import { togglePlay } from "../state/player.ts";
import { pauseAtSolutions, playing, type StepSize, scene, seeking, speed, stepSize, totals } from "../state/store.ts";
import { sceneFor } from "../state/turns.ts";
import { Button } from "../ui/Button.tsx";
import { Captioned, NumberField, Select, Setting } from "../ui/fields.tsx";
import { count } from "../ui/format.ts";
import { PlayButton, SpeedField } from "../ui/playback.tsx";
import { Timeline } from "./Timeline.tsx";

const numbered = sceneFor("numbers");

const STEP_SIZES: [StepSize, string][] = [
  ["steps", "Every check"],
  ["decisions", "Decisions"],
  ["moves", "Queen moves"],
];

// These seldom change, so the buttons are not rendered again for each step.
const atStart = computed(() => scene.value.state.index === 0 && !playing.value && !seeking.value);
const atEnd = computed(() => scene.value.state.done);
const inBranch = computed(() => scene.value.path.length > 0);

function Moves(): JSX.Element {
  return (
    <div class="moves row">
      <Button label="Reset" icon="reset" idle={atStart.value} onClick={reset} />
      <Button label="Back" icon="back" idle={atStart.value} onClick={back} />
      <PlayButton playing={playing.value} onClick={togglePlay} />
      <Button label="Step" icon="step" idle={atEnd.value} onClick={step} />
      <Button label="Skip branch" icon="skip" class="minor" idle={!inBranch.value} onClick={skipBranch} />
      <Button
        label="Previous solution"
        icon="previousSolution"
        class="icon-only"
        idle={!hasPreviousSolution.value}
        onClick={previousSolution}
      />
      <Button label="Next solution" icon="nextSolution" class="minor" idle={atEnd.value} onClick={nextSolution} />
    </div>
  );
}

function StepNumber(): JSX.Element {
  const total = totals.value && count(totals.value.steps);
  return (
    <div class="step-number" style={{ "--digits": Math.max(5, total?.replaceAll(",", "").length ?? 12) }}>
      <Captioned caption="Step">
        <NumberField label="Step number" value={numbered.value.state.index} min={0} onCommit={goToStep} />
        {total && <span class="total muted">of {total}</span>}
      </Captioned>
    </div>
  );
}

export function Transport(): JSX.Element {
  return (
    <section class="transport" aria-label="Playback">
      <Timeline />
      <StepNumber />
      <Moves />
      <div class="pace row">
        <Captioned caption="Step size">
          <Select
            label="Step size"
            value={stepSize.value}
            options={STEP_SIZES}
            onChange={(size) => {
              stepSize.value = size;
            }}
          />
        </Captioned>
        <SpeedField speed={speed} unit="step" />
        <Setting label="Pause at solutions" setting={pauseAtSolutions} />
      </div>
    </section>
  );
}
