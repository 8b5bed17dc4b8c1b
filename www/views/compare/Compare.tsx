import "./compare.css";
import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import { ALGORITHMS } from "../../content/algorithms.ts";
import { describeObstacle } from "../../content/narrate.ts";
import { Notice } from "../../panels/Notice.tsx";
import { SizeField } from "../../panels/setup/SizeField.tsx";
import { FinishButton, Transport } from "../../panels/transport/Transport.tsx";
import { changeRace } from "../../state/link/navigation.ts";
import { LANES } from "../../state/link/shape.ts";
import { track } from "../../state/playback/playback.ts";
import { lanes, present, race, run } from "../../state/read.ts";
import { Button } from "../../ui/Button.tsx";
import { keysOf } from "../../ui/collections.ts";
import { Select, Setting } from "../../ui/fields.tsx";
import { LaneCard } from "./LaneCard.tsx";
import { WorkTable } from "./WorkTable.tsx";

const commonScale = signal(true);
/** In leaves. It is 0 if any tree's width is unknown, and then the trees can have no common scale. */
const widest = computed(() => Math.max(...lanes.value.map(({ leaves }) => leaves ?? Number.NaN)) || 0);

function Lanes(): JSX.Element {
  const names = race.value.lanes;
  return (
    <div class="lanes" style={{ "--lanes": names.length }}>
      {lanes.value.map((lane, index) => (
        <LaneCard
          key={index}
          lane={lane}
          index={index}
          share={commonScale.value && widest.value > 0 ? (lane.leaves ?? 0) / widest.value : undefined}
          onChange={(algorithm) => changeRace({ lanes: names.with(index, algorithm) })}
          onRemove={
            names.length > LANES.min
              ? () => changeRace({ lanes: names.filter((_, other) => other !== index) })
              : undefined
          }
        />
      ))}
    </div>
  );
}

function RaceSetup(): JSX.Element {
  const { lanes: names, until } = race.value;
  const obstacle = run.value.obstacle();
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
        onChange={(until) => changeRace({ until, clock: 0 })}
      />
      <Button
        label="Add lane"
        idle={names.length >= LANES.max}
        onClick={() => changeRace({ lanes: [...names, unused] })}
      />
      {widest.value > 0 && <Setting label="Trees on one scale" setting={commonScale} />}
      {obstacle && <p>This puzzle has no solution: {describeObstacle(obstacle)}.</p>}
    </div>
  );
}

function Finishes(): JSX.Element | null {
  const end = track.value.end.value;
  if (!end) return null;
  return (
    <>
      {lanes.value.map(({ finish = 0 }, index) => (
        <i key={index} class="solution-diamond" style={{ left: `${(100 * finish) / end}%` }} />
      ))}
    </>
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
      <Notice />
      {present.value && <p class="clicker-hint">While the race plays, forward skips to the next finish.</p>}
      <Transport marks={<Finishes />} note="The finish is not known yet." jump={<FinishButton />} />
    </>
  );
}
