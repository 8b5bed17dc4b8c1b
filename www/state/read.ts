// The store as the layers above see it. tsc refuses a write through these names.

import * as store from "./store.ts";

export type ReadOnly<Signals> = {
  [Name in keyof Signals]: Readonly<Signals[Name]>;
};

export const {
  board,
  callTree,
  shown,
  stepping,
  watchStep,
  hasRun,
  bug,
  chosenPanel,
  climb,
  isAtEmptyBoard,
  isClimbing,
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
