// Runs the lanes of a race under one clock, which ticks once for each placed queen.
import { batch, computed } from "@preact/signals";
import { Run } from "../../engine/engine.ts";
import { Helper } from "../../engine/helper.ts";
import { sameSetup } from "../../engine/setup.ts";
import { count } from "../../ui/format.ts";
import { dismiss } from "../notices.ts";
import type { Lane, Track } from "../shapes.ts";
import { lanes, playing, present, race, setup, shownClock, view } from "../store.ts";
import { warnOfNumbers } from "./moves.ts";
import { isUnderWay, pause, setOut } from "./transport.ts";

export const hasFinished = ({ scene: { state } }: Lane): boolean =>
  state.done || (race.value.until === "first" && state.counts.solutions > 0);

/** When the last lane finishes, if every lane's finish is known. */
const lastFinish = computed(() => {
  const finishes = lanes.value.map(
    (lane) => lane.finish ?? (hasFinished(lane) ? lane.scene.state.counts.placements : Number.NaN),
  );
  const last = Math.max(0, ...finishes);
  return Number.isNaN(last) ? null : last;
});

/** The clock as a reader counts it: a link may set it past the finish. */
const elapsed = computed(() => Math.min(shownClock.value, lastFinish.value ?? shownClock.value));

function stay(): void {
  pause();
  race.value = { ...race.value, clock: shownClock.value };
}

/** Moves every lane to the race's clock, and shows them together once all are there. */
function catchUp(): void {
  const { clock, until } = race.value;
  const toFirst = until === "first";
  const aimed = lanes.value.map((lane) => ({
    ...lane,
    finish: lane.run.finishLine(toFirst),
    leaves: lane.run.leaves(),
  }));
  // On its last tick a lane goes on to its solution or its end.
  for (const { run, finish } of aimed) run.aimAtClock(clock > 0 && clock === finish ? clock + 1 : clock, toFirst);
  setOut({
    what: count(clock),
    runs: aimed.map(({ run }) => run),
    onDone() {
      if (aimed.some(({ run }) => run.isOutOfNumbers())) {
        stay();
        warnOfNumbers(`queen ${count(clock)}`);
        return;
      }
      for (const { run } of aimed) run.arrive();
      lanes.value = aimed.map((lane) => ({ ...lane, scene: lane.run.scene() }));
      shownClock.value = clock;
      if (lanes.value.every(hasFinished)) pause();
    },
    onCancel: stay,
  });
}

const helper = new Helper();

async function measure(unmeasured: Lane[]): Promise<void> {
  for (const lane of unmeasured) {
    // Without its table a lane still races, with its finish unknown.
    const measured = await helper.call("overview", lane.setup).catch(() => null);
    if (measured) lane.run.importTable(measured.table);
    catchUp();
  }
  helper.stop();
}

/** Brings the lanes into line with the link. Outside Compare there are none. */
export function syncRace(): void {
  const wanted = view.value === "compare" ? race.value.lanes.map((algorithm) => ({ ...setup.value, algorithm })) : [];
  const old = lanes.value;
  if (wanted.length !== old.length || old.some((lane, index) => !sameSetup(lane.setup, wanted[index] ?? lane.setup))) {
    helper.stop();
    pause();
    lanes.value = wanted.map((setup) => {
      const run = new Run(setup);
      return { setup, run, scene: run.scene() };
    });
    shownClock.value = 0;
    for (const { run } of old) run.free();
    measure(lanes.value.filter(({ run }) => run.effort() === "seconds"));
  }
  if (wanted.length > 0) catchUp();
}

function setClock(clock: number): void {
  const last = Math.max(1, lastFinish.value ?? Number.MAX_SAFE_INTEGER);
  batch(() => {
    race.value = { ...race.value, clock: Math.max(0, Math.min(clock, last)) };
    catchUp();
  });
}

function goToClock(clock: number): void {
  pause();
  dismiss();
  setClock(clock);
}

/** A clicker has no Finish button. So in Present, its forward button skips to the next finish while the race plays. */
export function stepOrSkip(): void {
  const finishes = lanes.value.flatMap((lane) => (hasFinished(lane) ? [] : (lane.finish ?? [])));
  if (present.value && playing.value && finishes.length > 0) setClock(Math.min(...finishes));
  else RACE_TRACK.step();
}

export const RACE_TRACK: Track = {
  unit: "queen",
  position: elapsed,
  heading: computed(() => race.value.clock),
  end: lastFinish,
  isAtStart: computed(() => race.value.clock === 0),
  isOver: computed(() => lanes.value.every(hasFinished)),
  goTo: goToClock,
  step: () => goToClock(elapsed.value + 1),
  back: () => goToClock(elapsed.value - 1),
  // A lane that cannot keep up holds the clock back.
  advance: (ticks) => void (isUnderWay() || setClock(shownClock.value + ticks)),
};
