// The changes that the browser's Back button undoes: another link, setup, race or view.

import { batch } from "@preact/signals";
import type { Bug } from "../../engine/engine.ts";
import { MAX_SIZES } from "../../engine/engine.ts";
import type { Setup } from "../../engine/setup.ts";
import { hasPuzzle, sameSetup, suitsBugs } from "../../engine/setup.ts";
import { isExtensionView, startedExtension, whenReady } from "../extension.ts";
import { openPractice, recallPractice } from "../modes/practiceMemory.ts";
import { dismiss, inform, warn } from "../notices.ts";
import { goToStep } from "../playback/moves.ts";
import { syncRace } from "../playback/race.ts";
import { startRun } from "../playback/run.ts";
import { halt } from "../playback/transport.ts";
import { changePractice } from "../settings.ts";
import {
  bug,
  chosenPanel,
  climb,
  currentLink,
  embed,
  expanded,
  handed,
  labels,
  language,
  lesson,
  notice,
  owedStep,
  practice,
  present,
  race,
  removed,
  setup,
  showTwigs,
  showVisits,
  view,
  watching,
  watchStep,
} from "../store.ts";
import { navigate } from "./address.ts";
import { needsExtension, parseLink } from "./link.ts";
import {
  type Arrival,
  FIRST_CLIMB,
  firstClimbOf,
  isClimb,
  type Link,
  type Practice,
  type Race,
  type View,
} from "./shape.ts";

/** Takes the view that is now on screen to its position. */
function resume(): void {
  syncRace();
  startedExtension.value?.refresh();
  const step = owedStep.value;
  if (view.value !== "watch" || step === null) return;
  owedStep.value = null;
  goToStep(step, removed.value);
}

export function openLink(link: Link, arrival: Arrival = "link"): void {
  batch(() => {
    halt();
    const nextBug = suitsBugs(link.setup) ? link.bug : null;
    const isRunning =
      watching.value &&
      sameSetup(link.setup, setup.value) &&
      nextBug?.name === bug.value?.name &&
      !nextBug?.mirrored === !bug.value?.mirrored;
    // A link to local search says nothing of Watch, which stays as it is.
    const keepsWatch = isClimb(link) && Boolean(watching.value);
    const step = keepsWatch ? watchStep.value : link.step;
    if (!isRunning && !keepsWatch) startRun(link.setup, nextBug);
    if (!keepsWatch) [bug.value, removed.value, handed.value] = [nextBug, link.removed, link.handed];
    language.value = link.lang;
    view.value = link.view;
    if (link.view === "compare") race.value = link.race;
    if (link.view === "practice") openPractice(link.practice, arrival);
    if (isClimb(link)) climb.value = link.climb;
    lesson.value = link.lesson;
    present.value = link.present;
    embed.value = link.embed;
    showTwigs.value = link.twigs;
    showVisits.value = link.visits;
    chosenPanel.value = link.panel;
    labels.value = link.labels;
    if (!startedExtension.value?.openLink(link, arrival)) owedStep.value = step;
    resume();
  });
}

/** `then` is called once it is open. */
export function openFragment(fragment: string, arrival: Arrival, then: () => void): void {
  const { link, problems } = parseLink(fragment);
  whenReady(needsExtension(link), () => {
    batch(() => {
      dismiss();
      openLink(link, arrival);
      if (problems.length > 0) warn([...problems, notice.value?.text ?? ""].join(" ").trim());
    });
    then();
  });
}

/** Opens Watch at a step of a search, or of a faulty program. */
export function openInWatch(setup: Setup, step: number, bug: Link["bug"] = null): void {
  navigate(() =>
    openLink({
      ...currentLink.value,
      setup,
      step,
      removed: 0,
      bug,
      view: "watch",
      lesson: null,
      ...(bug && { panel: "bug" }),
    }),
  );
}

/** Opens Watch with the queens of Solve by hand as given ones. */
export function handToSearch(): void {
  const [link, { queens }] = [currentLink.value, practice.value];
  const puzzle = { ...link.setup, given: [...link.setup.given, ...queens] };
  navigate(() => openLink({ ...link, setup: puzzle, step: 0, removed: 0, bug: null, view: "watch", handed: queens }));
}

/** The handed queens that the puzzle still has go back to Solve by hand. */
function returnToPractice(): void {
  const queens = handed.value.filter((pair) => setup.value.given.map(String).includes(String(pair)));
  const given = setup.value.given.filter((pair) => !queens.map(String).includes(String(pair)));
  if (queens.length > 0) startRun({ ...setup.value, given }, null);
  handed.value = [];
  recallPractice(queens.length > 0 ? { mode: "solve", queens } : {});
}

export function leaveLesson(): void {
  if (!lesson.value) return;
  batch(() => {
    [lesson.value, labels.value] = [null, "none"];
  });
}

export function changeSetup(change: Partial<Setup>): void {
  const before = setup.value;
  const resized = change.n !== undefined && change.n !== before.n;
  const next = { ...before, ...(resized && { given: [], blocked: [] }), ...change };
  if (sameSetup(next, before)) return;
  navigate(() => {
    if (bug.value && !suitsBugs(next))
      inform(`This is the correct search. The bugs run on plain boards up to n = ${MAX_SIZES.bug}.`);
    startRun(next, suitsBugs(next) ? bug.value : null);
    if (view.value === "practice") recallPractice({ mode: practice.value.mode });
    leaveLesson();
    resume();
    if (resized && hasPuzzle(before) && !hasPuzzle(next)) {
      inform("The new size starts with an empty board. The browser's Back button brings the puzzle back.");
    }
  });
}

/** Opens Watch on a faulty program, or with null on the correct one. */
export function watchBug(name: Bug | null, n: number, mirrored: boolean = false): void {
  openInWatch({ n, algorithm: "sets", given: [], blocked: [] }, 0, name && { name, mirrored, hidden: false });
}

/** Local search opens on the textbook's board, unless the user has chosen a larger size than the page's first. */
export function changePracticeMode(mode: Practice["mode"]): void {
  navigate(() => {
    halt();
    leaveLesson();
    if (mode === "climb" && climb.value === FIRST_CLIMB && setup.value.n > 4) climb.value = firstClimbOf(setup.value.n);
    changePractice({ mode });
  });
}

export function changeRace(part: Partial<Race>): void {
  navigate(() => {
    race.value = { ...race.value, ...part };
    resume();
  });
}

/** Call it within `navigate`. */
export function enterView(next: View): void {
  owedStep.value = watchStep.value;
  halt();
  if (next === "practice") returnToPractice();
  [view.value, expanded.value] = [next, false];
  leaveLesson();
  resume();
}

export function changeView(next: View): void {
  if (next !== view.value) whenReady(isExtensionView(next), () => navigate(() => enterView(next)));
}
