// Where a Python program stands among its lines. Each line belongs to the last step before it.

import { computed } from "@preact/signals";
import type { Scene } from "../../engine/engine.ts";
import { dismiss } from "../../state/notices.ts";
import { goToStep, RUN_TRACK } from "../../state/playback/moves.ts";
import type { Track } from "../../state/playback/transport.ts";
import { halt, pause } from "../../state/playback/transport.ts";
import type { Ran } from "../../state/shapes.ts";
import { between, ran, scene } from "../../state/store.ts";
import { nextPause, showPlace } from "./between.ts";
import { countRefusals, refusalAt } from "./refusals.ts";
import type { LinePosition } from "./traceSubject.ts";

/** The last step stands for the program's end. */
function momentOf(position: Scene, { moments, watched }: Ran): number {
  if (between.value?.scene === position) return between.value.moment;
  return position.state.done ? watched.moments : (moments[position.state.index] ?? 0);
}

export const linePosition = computed<LinePosition | null>(() => {
  const program = ran.value;
  if (!program) return null;
  const { showing, watched, plain, moments } = program;
  const position = showing.textScene.value;
  const moment = momentOf(position, program);
  return {
    number: moment,
    moment: watched.momentAt(moment),
    isAtMove: moment === moments[position.state.index],
    ending: moment === watched.moments ? watched.ending : null,
    isCut: watched.ending.kind !== plain.ending.kind,
    isAwaited: !program.recording && !plain.facts.isMalformed,
  };
});

export const momentNow = computed(() => (ran.value ? momentOf(ran.value.showing.scene.value, ran.value) : 0));

function showMoment(wanted: number): void {
  if (!ran.value) return;
  const {
    moments,
    watched,
    checked: { trace },
    momentOfSource,
  } = ran.value;
  const moment = Math.max(0, Math.min(wanted, watched.moments));
  let step = scene.value.state.index;
  while (step > 0 && (moments[step] ?? 0) > moment) step--;
  while ((moments[step + 1] ?? Number.POSITIVE_INFINITY) <= moment) step++;
  if (!trace) {
    showPlace({ step, moment });
    return;
  }
  const passed = countRefusals(
    trace,
    (each) => each.step < step || (each.step === step && momentOfSource(each.source) <= moment),
  );
  const last = passed > 0 ? refusalAt(trace, passed - 1) : undefined;
  const isAtRefusal = last?.step === step && momentOfSource(last.source) === moment && moments[step] !== moment;
  showPlace({ step, moment, passed, refusal: isAtRefusal ? last : undefined });
}

function goToMoment(moment: number): void {
  halt();
  dismiss();
  showMoment(moment);
}

export const goToEnd = (): void => goToMoment(Number.POSITIVE_INFINITY);

export const LINE_TRACK: Track = {
  ...RUN_TRACK,
  isAtStart: computed(() => momentNow.value === 0),
  isOver: computed(() => momentNow.value === ran.value?.watched.moments),
  goTo: (step) => (step === 0 ? goToMoment(0) : goToStep(step)),
  step: () => goToMoment(momentNow.value + 1),
  back: () => goToMoment(momentNow.value - 1),
  advance(lines) {
    const limit = ran.value?.moments[nextPause() ?? -1] ?? Number.POSITIVE_INFINITY;
    showMoment(Math.min(momentNow.value + lines, limit));
    if (LINE_TRACK.isOver.value || momentNow.value >= limit) pause();
  },
};
