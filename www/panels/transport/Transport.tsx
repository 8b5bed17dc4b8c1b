// The playback controls of any track. A view adds what only it has.
import "./transport.css";
import { computed } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { hasQuestionAhead } from "../../state/modes/lessons.ts";
import { back, goTo, reset, setSpeed, speed, step, togglePlay, track } from "../../state/playback/playback.ts";
import { playing, seeking } from "../../state/read.ts";
import { Button } from "../../ui/Button.tsx";
import { isWide } from "../../ui/display.ts";
import { Captioned, NumberField, Select } from "../../ui/fields.tsx";
import { count, plural } from "../../ui/format.ts";
import { Menu } from "../../ui/Menu.tsx";
import { Timeline } from "./Timeline.tsx";

const SPEEDS = [1, 2, 10, 100, 1e4, 1e7];

// It seldom changes, so the buttons are not rendered again for each step.
const atStart = computed(() => track.value.isAtStart.value && !playing.value && !seeking.value);

function SpeedField(): JSX.Element {
  const text = (rate: number): string =>
    `${rate >= 1e6 ? `${rate / 1e6} million` : rate >= 1e3 ? count(rate) : plural(rate, track.value.unit)}/s`;
  return (
    <Captioned caption="Speed">
      <Select
        label="Speed"
        value={speed.value}
        options={SPEEDS.map((rate) => [rate, text(rate)])}
        onChange={setSpeed}
      />
    </Captioned>
  );
}

export function PlayButton(): JSX.Element {
  const [label, icon] = playing.value ? (["Pause", "pause"] as const) : (["Play", "play"] as const);
  return <Button label={label} icon={icon} class="primary play" onClick={togglePlay} />;
}

export function FinishButton(): JSX.Element {
  const { end, isOver } = track.value;
  return (
    <Button
      label="Finish"
      icon="skip"
      class="quiet jump"
      idle={end.value === null || isOver.value}
      // A race in which no queen can be placed still takes a tick to end.
      onClick={() => goTo(end.value || 1)}
    />
  );
}

function PositionField(): JSX.Element {
  const { unit, position, end } = track.value;
  return (
    <div class="step-number row" style={{ "--digits": Math.max(3, String(end.value ?? 1e9).length) }}>
      <NumberField
        label={unit === "step" ? "Step number" : "Queens placed"}
        value={position.value}
        min={0}
        onCommit={goTo}
      />
      {end.value !== null && (
        <span class="total muted" style={{ visibility: hasQuestionAhead.value ? "hidden" : undefined }}>
          of {unit === "step" ? count(end.value) : plural(end.value, unit)}
        </span>
      )}
    </div>
  );
}

type Props = Parameters<typeof Timeline>[0] & {
  /** The one jump that is worth a place beside Step. */
  jump: ComponentChildren;
  /** What waits in the menu. */
  children?: ComponentChildren;
};

export function Transport({ marks, note, jump, children }: Props): JSX.Element {
  return (
    <section class="transport" aria-label="Playback">
      <div class="moves row">
        <Button label="Reset" icon="reset" class="icon-only quiet" idle={atStart.value} onClick={reset} />
        <Button label="Back" icon="back" idle={atStart.value} onClick={back} />
        <PlayButton />
        <Button label="Step" icon="step" class="forward" idle={track.value.isOver.value} onClick={step} />
        {jump}
      </div>
      <Timeline marks={marks} note={note} />
      <PositionField />
      {isWide.value && <SpeedField />}
      {(children || !isWide.value) && (
        <Menu label="Playback options">
          {!isWide.value && <SpeedField />}
          {children}
        </Menu>
      )}
    </section>
  );
}
