// The store as components see it. tsc refuses a write through these names.

import type { ReadOnly } from "../state/read.ts";
import * as store from "./store.ts";

export const {
  copyRun,
  flipped,
  input,
  pastedRun,
  pythonRun,
  showing,
  shownCalls,
  shownResult,
  shownTrace,
  task,
}: ReadOnly<Omit<typeof store, "replaceResult">> = store;
