// The shared state. Only this folder writes it: the layers above read it through read.ts, and call actions.

import type { Signal } from "@preact/signals";
import { computed, signal } from "@preact/signals";
import type { Language } from "../content/listings/listing.ts";
import { hasPuzzle, type Setup } from "../engine/setup.ts";
import { startedExtension } from "./extension.ts";
import {
  FIRST_CLIMB,
  FIRST_PRACTICE,
  FIRST_RACE,
  isClimb,
  type Labels,
  type Link,
  type PanelId,
  type View,
} from "./link/shape.ts";
import type { DialogName, Lane, Showing, StepSize } from "./shapes.ts";

/** It gets its first value from the page's link, before anything is rendered. */
const fromLink = <Value>(): Signal<Value> => signal() as Signal<Value>;

export const setup = fromLink<Setup>();
export const language = fromLink<Language>();
export const view = fromLink<View>();
export const race = signal(FIRST_RACE);
export const practice = signal(FIRST_PRACTICE);
export const climb = signal(FIRST_CLIMB);
export const isClimbing = computed(() => isClimb({ view: view.value, practice: practice.value }));
export const lesson = signal<Link["lesson"]>(null);
export const present = signal<Link["present"]>(null);
export const bug = signal<Link["bug"]>(null);
export const embed = signal(false);
export const showTwigs = signal(false);
export const showVisits = signal(false);
/** The given queens that came from Solve by hand, and go back to it. */
export const handed = signal<Link["handed"]>([]);

export const watching = fromLink<Showing>();

/** The run on screen. It is freed when replaced, so read it and its parts afresh each time. */
export const shown = computed<Showing>(() => startedExtension.value?.showing.value ?? watching.value);
/** The view on screen steps through one run. */
export const hasRun = computed(() => view.value === "watch" || shown.value !== watching.value);
export const run = computed(() => shown.value.run);
export const board = computed(() => shown.value.board);
export const stepping = computed(() => shown.value.stepping);
export const callTree = computed(() => shown.value.callTree);
export const subject = computed(() => shown.value.subject);
export const scene = computed(() => shown.value.scene.value);
export const textScene = computed(() => shown.value.textScene.value);
export const overview = computed(() => shown.value.overview.value);
export const totals = computed(() => (typeof overview.value === "string" ? null : overview.value.totals));
/** The step that Watch goes to when it is next shown. */
export const owedStep = signal<number | null>(null);
/** How many of the squares that arc consistency removes after that step are gone. */
export const removed = signal(0);
/** How far the last step's motion has got, from 0 to 1. At 1 a position looks the same however it was reached. */
export const tween = signal(1);

export const lanes = signal<Lane[]>([]);
/** The clock that the lanes show. `race.clock` is the one that they are heading for. */
export const shownClock = signal(0);

/** A seek that is taking longer than a frame. `target` and `reached` are null where they are not known. */
export const seeking = signal<{ what: string; target: number | null; reached: number | null } | null>(null);
export const playing = signal(false);
export const stepSize = signal<StepSize>("steps");
/** How many of each unit pass in a second. */
export const speeds = signal({ step: 2, queen: 10 });
export const pauseAtSolutions = signal(true);

/** The number that labels each square. */
export const labels = signal<Labels>("none");
/** Null until the user chooses one. */
export const chosenPanel = signal<PanelId | null>(null);
/** The tabbed panel has the whole window. */
export const expanded = signal(false);
export const dialog = signal<DialogName | null>(null);
export const notice = signal<{ text: string; tone: "problem" | "info" } | null>(null);

/** Watch stands at the start of a plain board, where choosing a square begins Solve by hand. */
export const isAtEmptyBoard = computed(
  () =>
    scene.value.state.index === 0 &&
    removed.value === 0 &&
    !hasPuzzle(setup.value) &&
    !bug.value &&
    !lesson.value &&
    !present.value,
);

export const watchStep = computed(
  () =>
    owedStep.value ?? (view.value === "watch" ? seeking.value?.target : null) ?? watching.value.scene.value.state.index,
);

export const currentLink = computed<Link>(() => ({
  setup: setup.value,
  step: watchStep.value,
  removed: removed.value,
  lang: language.value,
  view: view.value,
  race: race.value,
  practice: practice.value,
  climb: climb.value,
  lesson: lesson.value,
  present: present.value,
  embed: embed.value,
  twigs: showTwigs.value,
  visits: showVisits.value,
  handed: handed.value,
  bug: bug.value,
  panel: chosenPanel.value,
  labels: labels.value,
  extra: {},
  ...startedExtension.value?.link.value,
}));
