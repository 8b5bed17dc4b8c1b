import "./compare.css";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ALGORITHMS } from "../algorithms.ts";
import { navigate } from "../state/address.ts";
import { LANES, type Race } from "../state/link.ts";
import { race } from "../state/store.ts";
import { Button } from "../ui/Button.tsx";
import { keysOf } from "../ui/collections.ts";
import { isPhone } from "../ui/display.ts";
import { Captioned, NumberField, Select, Setting } from "../ui/fields.tsx";
import { count } from "../ui/format.ts";
import { PlayButton, SpeedField } from "../ui/playback.tsx";
import { Slider } from "../ui/Slider.tsx";
import { SizeField } from "../watch/SizeField.tsx";
import { LaneCard } from "./LaneCard.tsx";
import {
  elapsed,
  goToClock,
  hasFinished,
  lanes,
  lastFinish,
  raceSpeed,
  racing,
  shownClock,
  stepRace,
  toggleRace,
} from "./race.ts";
import { WorkTable } from "./WorkTable.tsx";

const PATIENCE_MS = 300;

const commonScale = signal(true);

const change = (part: Partial<Race>): void =>
  navigate(() => {
    race.value = { ...race.value, ...part };
  });

function Lanes(): JSX.Element {
  const names = race.value.lanes;
  // Unknown widths make this NaN, and then no scale is common.
  const widest = Math.max(...lanes.value.map(({ leaves }) => leaves ?? Number.NaN));
  return (
    <div class="lanes" style={{ "--lanes": names.length }}>
      {lanes.value.map((lane, index) => (
        <LaneCard
          key={index}
          lane={lane}
          index={index}
          share={commonScale.value && widest > 0 ? (lane.leaves ?? 0) / widest : undefined}
          onChange={(algorithm) => change({ lanes: names.with(index, algorithm) })}
          onRemove={
            names.length > LANES.min ? () => change({ lanes: names.filter((_, other) => other !== index) }) : undefined
          }
        />
      ))}
    </div>
  );
}

function RaceSetup(): JSX.Element {
  const { lanes: names, until } = race.value;
  const unused = keysOf(ALGORITHMS).findLast((name) => !names.includes(name)) ?? "sets";
  return (
    <div class="setup row wrap">
      <SizeField />
      <Select
        label="Race to"
        value={until}
        options={[
          ["first", "To the first solution"],
          ["end", "To the end"],
        ]}
        onChange={(until) => change({ until, clock: 0 })}
      />
      <Button label="Add lane" idle={names.length >= LANES.max} onClick={() => change({ lanes: [...names, unused] })} />
      <Setting label="Trees on one scale" setting={commonScale} />
    </div>
  );
}

function CatchingUp(): JSX.Element | null {
  const [slow, setSlow] = useState(false);
  const { clock } = race.value;
  const isBehind = clock !== shownClock.value;
  useEffect(() => {
    setSlow(false);
    const timer = isBehind ? setTimeout(() => setSlow(true), PATIENCE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isBehind, clock]);
  if (!slow || !isBehind) return null;
  return (
    <div class="seek-progress row">
      Going to {count(clock)}…
      <progress aria-label="Progress" />
      <Button label="Cancel" onClick={() => goToClock(shownClock.value)} />
    </div>
  );
}

function RaceControls(): JSX.Element {
  const [clock, end] = [shownClock.value, lastFinish.value];
  return (
    <section class="transport race" aria-label="Playback">
      <div class="timeline">
        <Slider label="Timeline" value={race.value.clock} max={end} unit="Queen" onChange={goToClock}>
          {end &&
            lanes.value.map(({ finish = 0 }, index) => (
              <i key={index} class="solution-diamond" style={{ left: `${(100 * finish) / end}%` }} />
            ))}
        </Slider>
        {end === null && (
          <p class="timeline-note muted">The finish is not known yet. Stepping and playing still work.</p>
        )}
        <CatchingUp />
      </div>
      <div class="step-number" style={{ "--digits": Math.max(5, String(end ?? 1e9).length) }}>
        <Captioned caption="Queens placed">
          <NumberField label="Queens placed" value={elapsed.value} min={0} onCommit={goToClock} />
          {end !== null && <span class="total muted">of {count(end)}</span>}
        </Captioned>
      </div>
      <div class="moves row">
        <Button label="Reset" icon="reset" idle={race.value.clock === 0} onClick={() => goToClock(0)} />
        <Button label="Back" icon="back" idle={clock === 0} onClick={() => stepRace(-1)} />
        <PlayButton playing={racing.value} onClick={toggleRace} />
        <Button label="Step" icon="step" idle={lanes.value.every(hasFinished)} onClick={() => stepRace(1)} />
        {!isPhone.value && (
          <Button
            label="Finish"
            icon="skip"
            idle={end === null || clock >= end}
            onClick={() => goToClock(end ?? clock)}
          />
        )}
        <SpeedField speed={raceSpeed} unit="queen" />
      </div>
    </section>
  );
}

export function Compare(): JSX.Element {
  return (
    <>
      <div class="workspace sheet compare">
        <RaceSetup />
        <Lanes />
        <WorkTable />
      </div>
      <RaceControls />
    </>
  );
}
