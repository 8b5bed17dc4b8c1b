// The shapes of what the store holds. They are here so that the store imports none of the files that write it.

import type { Signal } from "@preact/signals";
import type { Subject } from "../content/subject.ts";
import type { Checked, Overview, Ruled, Run, Scene } from "../engine/engine.ts";
import type { Setup } from "../engine/setup.ts";
import type { Calls } from "../yours/python/callLabels.ts";
import type { Examination } from "../yours/python/examine.ts";
import type { Execution } from "../yours/python/execution.ts";

/** A run, and all that the panels know of it. */
export type Showing = {
  run: Run;
  board: Setup;
  subject: Subject;
  /** The position that the board and the tree show. */
  scene: Signal<Scene>;
  /** The position that all text shows. It is `scene`, except that it lags when playback is too fast to read. */
  textScene: Signal<Scene>;
  /** The whole run's totals, or why there are none. */
  overview: Signal<Overview | "counting" | "too-large" | "failed">;
};

export type Examined = { checked: Checked; showing: Showing | null };

/** What a traced copy printed, judged beside the source that the copy was made from. */
export type Recorded = Examined & Ruled & { source: string };

export type Ran = Examined &
  Examination & {
    showing: Showing;
    /** The recording, or where there is none, the run without hooks. */
    watched: Execution;
    /** Set if the program is not about queens. */
    calls: Calls | null;
    /** The moment of each step, from step 0. */
    moments: number[];
    /** The moment of a step's or a refusal's source. */
    momentOfSource: (source: number) => number;
  };

export type Lane = {
  setup: Setup;
  run: Run;
  scene: Scene;
  /** The clock at which it finishes, and its tree's width, once those are known. */
  finish?: number;
  leaves?: number;
};

export type StepSize = "steps" | "decisions" | "moves";
export type TraceStepSize = "checks" | "moves" | "lines";
export type DialogName = "help" | "grid" | "lessons" | "lines" | "share" | "worksheet";
