// The store as the layers above see it. tsc refuses a write through these names.

import * as store from "./store.ts";

type ReadOnly<Signals> = {
  [Name in keyof Signals]: Readonly<Signals[Name]>;
};

export const {
  board,
  hasRun,
  bug,
  traceStepSize,
  flipped,
  pasted,
  ran,
  recorded,
  task,
  input,
  chosenPanel,
  currentLink,
  dialog,
  embed,
  expanded,
  lanes,
  lesson,
  notice,
  labels,
  overview,
  pauseAtSolutions,
  playing,
  practice,
  present,
  race,
  run,
  scene,
  seeking,
  setup,
  showTwigs,
  showVisits,
  stepSize,
  subject,
  textScene,
  totals,
  tween,
  view,
}: ReadOnly<typeof store> = store;
