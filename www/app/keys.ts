// The page's keys. Help.tsx lists them.

import { currentLine, runToLine } from "../panels/code/shownListing.ts";
import { isExtensionView, startedExtension } from "../state/extension.ts";
import type { View } from "../state/link/shape.ts";
import { editing, stopEditing } from "../state/modes/editing.ts";
import { goToPoint, isStill, movePoint, runStill } from "../state/modes/lessons.ts";
import { startPresenting, stopPresenting } from "../state/modes/presenting.ts";
import { dismiss } from "../state/notices.ts";
import { nextSolution, previousSolution, skipBranch } from "../state/playback/moves.ts";
import { back, reset, step, togglePlay } from "../state/playback/playback.ts";
import { stepOrSkip } from "../state/playback/race.ts";
import { cancelSeek } from "../state/playback/transport.ts";
import { hasRun, isClimbing, lesson, practice, view } from "../state/read.ts";
import { openDialog, setExpanded } from "../state/settings.ts";
import { advance, moveQuestion } from "../views/practice/round.ts";
import { isUsedBy, pageGoesFirst, trackKeyOwner } from "./keyOwner.ts";

type Action = () => unknown;
type Actions = Record<string, Action>;

/** A clicker sends PageDown, PageUp and a period. */
function playback(forward: Action, backward: Action, play: Action, start: Action): Actions {
  return {
    ArrowRight: forward,
    PageDown: forward,
    ArrowLeft: backward,
    PageUp: backward,
    " ": play,
    ".": play,
    Home: start,
  };
}

const unlessStill =
  (action: Action): Action =>
  () =>
    isStill.value || action();

const STEPS_OR_POINTS = playback(
  () => (lesson.value ? movePoint(1) : step()),
  () => (lesson.value ? movePoint(-1) : back()),
  () => (isStill.value ? runStill() : togglePlay()),
  () => (lesson.value ? goToPoint(lesson.value.name, 1) : reset()),
);

const ONE_RUN: Actions = {
  ...STEPS_OR_POINTS,
  s: unlessStill(skipBranch),
  n: unlessStill(nextSolution),
  p: unlessStill(previousSolution),
};

const VIEW_KEYS: Partial<Record<View, Actions>> = {
  watch: { ...ONE_RUN, l: () => runToLine(currentLine.value) },
  compare: playback(stepOrSkip, back, togglePlay, reset),
  practice: {
    ArrowRight: advance,
    PageDown: advance,
    ArrowLeft: () => moveQuestion(-1),
    PageUp: () => moveQuestion(-1),
  },
};

const EVERYWHERE: Actions = {
  Escape() {
    cancelSeek();
    dismiss();
    setExpanded(false);
    stopPresenting();
    stopEditing();
  },
  // A clicker's start button sends F5 and Escape in turn.
  F5: startPresenting,
  "?": () => openDialog("help"),
};

/** There is no search for the keys to drive: queens are being placed by hand, or an output has no trace. */
const isIdle = (): boolean =>
  editing.value ||
  (isExtensionView(view.value) && !hasRun.value) ||
  (view.value === "practice" && practice.value.mode === "solve");

const viewKeys = (): Actions | undefined =>
  isExtensionView(view.value)
    ? { ...ONE_RUN, ...startedExtension.value?.keys() }
    : isClimbing.value
      ? STEPS_OR_POINTS
      : VIEW_KEYS[view.value];

function act(event: KeyboardEvent, isOurs: (target: Element, key: string) => boolean): void {
  const { key, target } = event;
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.shiftKey && key.startsWith("Arrow")) return;
  const name = key.length === 1 ? key.toLowerCase() : key;
  const action = (isIdle() ? undefined : viewKeys()?.[name]) ?? EVERYWHERE[name];
  if (!action || !isOurs(target instanceof Element ? target : document.body, key)) return;
  event.preventDefault();
  event.stopPropagation();
  // A focused button would be clicked when Space comes up again.
  if (key === " ") addEventListener("keyup", (up) => up.preventDefault(), { once: true });
  // A key that is held down may step, but must not flicker playback or give a whole round away.
  if (!(event.repeat && (key === " " || action === advance))) action();
}

export function listenForKeys(): void {
  trackKeyOwner();
  addEventListener("keydown", (event) => act(event, pageGoesFirst), { capture: true });
  addEventListener("keydown", (event) => act(event, (target, key) => !isUsedBy(target, key)));
}
