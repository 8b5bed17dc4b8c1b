// The shapes of what store.ts holds.

import type { ShownRefusal } from "../content/subject.ts";
import type { Judgement, Scene, TracedFault } from "../engine/engine.ts";
import type { Showing } from "../state/shapes.ts";
import type { Call } from "./python/call.ts";
import type { Calls } from "./python/callLabels.ts";
import type { Examination } from "./python/examine.ts";
import type { Execution } from "./python/execution.ts";
import type { Refusal } from "./stepping/refusals.ts";

/** A verdict, and the run to play if there is a trace. */
export type Result = { judgement: Judgement; showing: Showing | null };

/** What a traced copy printed, judged beside the source that the copy was made from. */
export type CopyResult = Result & { source: string };

export type PythonRun = Result &
  Examination & {
    showing: Showing;
    /** No recording is still to come. */
    isFinal: boolean;
    /** The recording, or where there is none, the run without hooks. */
    watched: Execution;
    /** Set if the program is not about queens. */
    calls: Calls | null;
    /** In a recursion that never ends: the first call that repeats one which is still running. */
    repeat?: Call | undefined;
    /** The moment of each step, from step 0. */
    moments: number[];
    /** The moment of a step's or a refusal's source. */
    momentOfSource: (source: number) => number;
  };

export type TraceStepSize = "checks" | "moves" | "lines";

/** A place after a step and before the next. It holds for as long as its scene does. */
export type Between = {
  scene: Scene;
  /** Its moment, in a program that has them. */
  moment: number;
  /** How many refusals have been made, and the last, if this is where it is made. */
  passed: number;
  refusal: (Refusal & ShownRefusal) | null;
  /** The example that the user went to. */
  fault?: TracedFault;
};
