// Starts a run, and gets its totals.

import { batch, effect, signal } from "@preact/signals";
import type { Subject } from "../../content/subject.ts";
import { bugSubject, searchSubject } from "../../content/subject.ts";
import { Run } from "../../engine/engine.ts";
import { Helper } from "../../engine/helper.ts";
import type { Setup } from "../../engine/setup.ts";
import { sameSetup } from "../../engine/setup.ts";
import type { Link } from "../link/shape.ts";
import { changePractice } from "../settings.ts";
import type { CallTree, Showing, Stepping, StepSize } from "../shapes.ts";
import {
  bug,
  handed,
  isAtEmptyBoard,
  overview,
  owedStep,
  race,
  removed,
  run,
  setup,
  shown,
  stepSize,
  view,
  watching,
} from "../store.ts";
import { startMotion } from "./motion.ts";
import { RUN_TRACK } from "./moves.ts";
import { REMOVALS_TRACK } from "./removals.ts";
import { BUDGET, halt } from "./transport.ts";

const SLICE_MS = 8;

const SEARCH_STEPPING: Stepping = {
  sizes: () => [
    ["steps", "Every check"],
    ["decisions", "Decisions"],
    ["moves", "Queen moves"],
  ],
  size: () => stepSize.value,
  chooseSize(size: StepSize) {
    stepSize.value = size;
  },
  track: () => (setup.value.algorithm === "arc-consistency" && stepSize.value === "steps" ? REMOVALS_TRACK : RUN_TRACK),
  stops: () => stepSize.value,
  isInBranch: ({ path }) => path.length > 0,
};

export function showingOf(
  run: Run,
  board: Setup,
  subject: Subject,
  stepping: Stepping = SEARCH_STEPPING,
  callTree: CallTree | null = null,
): Showing {
  const [scene, effort] = [run.scene(), run.effort()];
  const overview = signal<Showing["overview"]["value"]>(
    effort === "instant" ? run.overview() : effort === "too-long" ? "too-large" : "counting",
  );
  return { run, board, subject, stepping, callTree, scene: signal(scene), textScene: signal(scene), overview };
}

/** Starts Watch afresh at position 0, paused. */
export function startRun(next: Setup, nextBug: Link["bug"]): void {
  const old: Showing | undefined = watching.value;
  batch(() => {
    halt();
    if (old && !sameSetup({ ...next, algorithm: setup.value.algorithm }, setup.value)) {
      race.value = { ...race.value, clock: 0 };
      if (next.n !== setup.value.n) handed.value = [];
      changePractice({ question: 1, queens: [] });
    }
    [setup.value, bug.value, owedStep.value, removed.value] = [next, nextBug, null, 0];
    watching.value = nextBug
      ? showingOf(Run.ofBug(nextBug.name, next.n, nextBug.mirrored), next, bugSubject(next, nextBug))
      : showingOf(
          new Run(next),
          next,
          searchSubject(next, () => isAtEmptyBoard.value),
        );
    startMotion(false);
  });
  old?.run.free();
}

function recordInSlices({ run: recording, overview }: Showing): () => void {
  let timer = setTimeout(function slice(): void {
    const deadline = performance.now() + SLICE_MS;
    while (recording.effort() === "slices" && performance.now() < deadline) recording.prepare(BUDGET);
    if (recording.effort() === "slices") timer = setTimeout(slice);
    else overview.value = recording.overview();
  });
  return () => clearTimeout(timer);
}

function measureInWorker({ run: search, board, overview }: Showing): () => void {
  const helper = new Helper();
  helper.call("overview", board).then(
    (result) => {
      search.importTable(result.table);
      overview.value = result.overview;
    },
    () => {
      overview.value = "failed";
    },
  );
  return () => helper.stop();
}

/** Only a timeline needs the totals, and elsewhere their worker would take a core from a count or a race. */
export function countTotals(): void {
  effect(() => {
    if (overview.value !== "counting" || ["compare", "practice", "count"].includes(view.value)) return;
    return run.value.effort() === "seconds" ? measureInWorker(shown.value) : recordInSlices(shown.value);
  });
}
