// Local search: the climb that the link names, and the ways to move through it.

import { batch, computed } from "@preact/signals";
import { Climb, type Square } from "../../engine/engine.ts";
import { toPair } from "../../engine/setup.ts";
import { holds } from "../../engine/square.ts";
import { range } from "../../ui/collections.ts";
import { type ClimbLink, MOST_MOVES_BY_HAND } from "../link/shape.ts";
import { dismiss } from "../notices.ts";
import type { Track } from "../shapes.ts";
import { climb } from "../store.ts";
import { pause } from "./transport.ts";

/** As text, so that a step alone does not count as a change. */
const setupText = computed(() => JSON.stringify({ ...climb.value, step: undefined }));

let kept: Climb | undefined;
const whole = computed(() => {
  kept?.free();
  kept = new Climb(JSON.parse(setupText.value));
  return kept;
});

/** h at each position, from the start to the end. */
export const hValues = computed(() => whole.value.hValues());
const end = computed(() => hValues.value.length - 1);
export const climbStep = computed(() => Math.min(climb.value.step, end.value));
export const climbScene = computed(() => whole.value.scene(climbStep.value));

const withinClimb = (step: number): number => Math.max(0, Math.min(step, end.value));

function show(step: number): void {
  climb.value = { ...climb.value, step: withinClimb(step) };
}

export function changeClimb(part: Partial<ClimbLink>): void {
  batch(() => {
    pause();
    dismiss();
    climb.value = { ...climb.value, moves: [], step: 0, ...part };
  });
}

function goTo(step: number): void {
  changeClimb({ moves: climb.value.moves, step: withinClimb(step) });
}

/** The moves so far stay, so that Back takes this one back. The method goes on from here. */
export function moveByHand(to: Square): void {
  const { queens, restarts } = climbScene.value;
  if (holds(queens, to)) return;
  // A link holds only so many moves, and no restart, so then this board becomes the start.
  const startsHere = restarts > 0 || climbStep.value >= MOST_MOVES_BY_HAND;
  const before = startsHere ? [] : range(climbStep.value).map((step) => whole.value.scene(step + 1).moved?.[1] ?? to);
  const moves = [...before, to].map(toPair);
  changeClimb({ ...(startsHere && { queens: queens.map(toPair) }), moves, step: moves.length });
}

export const CLIMB_TRACK: Track = {
  unit: "step",
  position: climbStep,
  heading: climbStep,
  end,
  isAtStart: computed(() => climbStep.value === 0),
  isOver: computed(() => climbStep.value === end.value),
  goTo,
  step: () => goTo(climbStep.value + 1),
  back: () => goTo(climbStep.value - 1),
  advance(steps) {
    show(climbStep.value + steps);
    if (climbStep.value === end.value) pause();
  },
};
