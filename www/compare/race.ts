// Runs the lanes of a race under one clock, which ticks once for each placed queen.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { type Algorithm, Run, type Scene } from "../engine/engine.ts";
import { Helper } from "../engine/helper.ts";
import { startClock } from "../state/player.ts";
import type { Setup } from "../state/setup.ts";
import { race, setup, view } from "../state/store.ts";
import { pursueFor } from "../state/travel.ts";

const SLICE_MS = 4;

export type Lane = {
  setup: Setup;
  run: Run;
  scene: Scene;
  /** The clock at which it finishes, and its tree's width, once those are known. */
  finish?: number;
  leaves?: number;
};

export const lanes = signal<Lane[]>([]);
export const racing = signal(false);
export const raceSpeed = signal(10);
/** The clock that the lanes show. `race.clock` is the one that they are heading for. */
export const shownClock = signal(0);

export const hasFinished = ({ scene: { state } }: Lane): boolean =>
  state.done || (race.value.until === "first" && state.counts.solutions > 0);

/** When the last lane finishes, if every lane's finish is known. */
export const lastFinish = computed(() => {
  const finishes = lanes.value.map(
    (lane) => lane.finish ?? (hasFinished(lane) ? lane.scene.state.counts.placements : Number.NaN),
  );
  const last = Math.max(0, ...finishes);
  return Number.isNaN(last) ? null : last;
});

/** The clock as a reader counts it: a link may set it past the finish. */
export const elapsed = computed(() => Math.min(shownClock.value, lastFinish.value ?? shownClock.value));

let nextSlice: ReturnType<typeof setTimeout> | undefined;

/** Moves every lane to the race's clock in slices, and shows them together once all are there. */
function catchUp(): void {
  clearTimeout(nextSlice);
  const { clock, until } = race.peek();
  const toFirst = until === "first";
  const aimed = lanes
    .peek()
    .map((lane) => ({ ...lane, finish: lane.run.finishLine(toFirst), leaves: lane.run.leaves() }));
  // On its last tick a lane goes on to its solution or its end.
  for (const { run, finish } of aimed) run.aimAtClock(clock > 0 && clock === finish ? clock + 1 : clock, toFirst);

  let behind = aimed;
  (function slice(): void {
    behind = behind.filter(({ run }) => pursueFor(run, SLICE_MS) === "paused");
    if (behind.length > 0) {
      nextSlice = setTimeout(slice);
      return;
    }
    for (const { run } of aimed) run.arrive();
    batch(() => {
      lanes.value = aimed.map((lane) => ({ ...lane, scene: lane.run.scene() }));
      shownClock.value = clock;
      if (lanes.value.every(hasFinished)) racing.value = false;
    });
  })();
}

function startLanes(board: Setup, algorithms: Algorithm[]): () => void {
  const started = algorithms.map((algorithm) => {
    const run = new Run({ ...board, algorithm });
    return { setup: { ...board, algorithm }, run, scene: run.scene() };
  });
  lanes.value = started;
  shownClock.value = 0;
  catchUp();

  const helper = new Helper();
  (async () => {
    for (const lane of started.filter(({ run }) => run.effort() === "seconds")) {
      // Without its table a lane still races, with its finish unknown.
      const measured = await helper.call("overview", lane.setup).catch(() => null);
      if (measured) lane.run.importTable(measured.table);
      catchUp();
    }
    helper.stop();
  })();

  return () => {
    helper.stop();
    clearTimeout(nextSlice);
    racing.value = false;
    lanes.value = [];
    for (const { run } of started) run.free();
  };
}

const laneNames = computed(() => race.value.lanes.join());

effect(() => {
  const [board, isOpen] = [setup.value, view.value === "compare"];
  laneNames.value;
  return isOpen ? untracked(() => startLanes(board, race.value.lanes)) : undefined;
});

effect(() => {
  race.value;
  untracked(catchUp);
});

function setClock(clock: number): void {
  race.value = {
    ...race.value,
    clock: Math.max(0, Math.min(clock, Math.max(1, lastFinish.value ?? Number.MAX_SAFE_INTEGER))),
  };
}

effect(() => {
  // A lane that cannot keep up holds the clock back.
  const tick = (ticks: number): void =>
    void (shownClock.value === race.value.clock && setClock(shownClock.value + ticks));
  return racing.value ? startClock(() => raceSpeed.value, tick) : undefined;
});

export function goToClock(clock: number): void {
  racing.value = false;
  setClock(clock);
}

export function toggleRace(): void {
  const start = !racing.value;
  goToClock(start && lanes.value.every(hasFinished) ? 0 : shownClock.value);
  racing.value = start;
}

export const stepRace = (ticks: number): void => goToClock(elapsed.value + ticks);
