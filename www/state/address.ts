// Keeps the address bar and the store in step.

import { batch, effect } from "@preact/signals";
import { MAX_SIZES } from "../engine/engine.ts";
import { startFragment } from "../share/offline.ts";
import { formatLink, type Link, parseLink, type View } from "./link.ts";
import { goToStep } from "./moves.ts";
import { hasPuzzle, type Setup, sameSetup, suitsBugs } from "./setup.ts";
import { startRun } from "./startRun.ts";
import {
  bug,
  currentLink,
  embed,
  inform,
  language,
  lesson,
  notice,
  playing,
  practice,
  present,
  race,
  setup,
  showTwigs,
  view,
  warn,
} from "./store.ts";

// Safari throws after 100 history writes in 30 seconds. A burst and a steady refill stay below that.
const BURST = 36;
const REFILL_MS = 500;
const WHILE_PLAYING_MS = 1000;

let allowance = BURST;
let lastWrite = 0;
let pending: ReturnType<typeof setTimeout> | undefined;
/** The fragment that the store last agreed with. */
let known = "";

function write(method: "pushState" | "replaceState"): void {
  clearTimeout(pending);
  pending = undefined;
  const fragment = formatLink(currentLink.peek());
  // An edited address whose event is still on its way must not be overwritten.
  if (fragment === known || location.hash !== known) return;
  allowance = available() - 1;
  lastWrite = performance.now();
  try {
    history[method](null, "", fragment);
    known = fragment;
  } catch {
    // A sandboxed frame may have no history. The page works without.
  }
}

function available(): number {
  return Math.min(BURST, allowance + (performance.now() - lastWrite) / REFILL_MS);
}

function writeSoon(): void {
  if (!playing.value && available() >= 1) write("replaceState");
  else pending ??= setTimeout(() => write("replaceState"), playing.value ? WHILE_PLAYING_MS : REFILL_MS);
}

/** Makes a change that the browser's Back button undoes. */
export function navigate(change: () => void): void {
  write("replaceState");
  batch(() => {
    notice.value = null;
    change();
    // An embedded page shares its history with the course page, whose Back button is not ours.
    write(embed.value ? "replaceState" : "pushState");
  });
}

export function openLink(link: Link): void {
  batch(() => {
    const nextBug = suitsBugs(link.setup) ? link.bug : null;
    if (!sameSetup(link.setup, setup.value) || nextBug?.name !== bug.value?.name) startRun(link.setup, nextBug);
    bug.value = nextBug;
    language.value = link.lang;
    view.value = link.view;
    if (link.view === "compare") race.value = link.race;
    if (link.view === "practice") practice.value = link.practice;
    lesson.value = link.lesson;
    present.value = link.present;
    embed.value = link.embed;
    showTwigs.value = link.twigs;
    goToStep(link.step);
  });
}

/** Opens Watch at a step of a search, or of a faulty program. */
export function openInWatch(setup: Setup, step: number, bug: Link["bug"] = null): void {
  navigate(() => openLink({ ...currentLink.value, setup, step, bug, view: "watch", lesson: null }));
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
    lesson.value = null;
    if (resized && hasPuzzle(before) && !hasPuzzle(next)) {
      inform("The new size starts with an empty board. The browser's Back button brings the puzzle back.");
    }
  });
}

export function changeView(next: View): void {
  if (next === view.value) return;
  navigate(() => {
    playing.value = false;
    view.value = next;
    lesson.value = null;
  });
}

function readAddress(): void {
  known = location.hash;
  const { link, problems } = parseLink(known || startFragment);
  batch(() => {
    notice.value = null;
    if (problems.length > 0) warn(problems.join(" "));
    openLink(link);
  });
}

export function followAddress(): void {
  readAddress();
  addEventListener("hashchange", () => location.hash === known || readAddress());
  effect(() => {
    currentLink.value;
    writeSoon();
  });
}
