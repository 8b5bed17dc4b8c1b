// The tab keeps where Practice stood on each puzzle, through a reload or a visit to another.

import { computed, signal } from "@preact/signals";
import { store, stored } from "../../ui/storage.ts";
import type { Arrival, Practice } from "../link/shape.ts";
import { practice, setup, view } from "../store.ts";

/** The algorithm plays no part, so that choosing another in Watch keeps a round and the queens placed by hand. */
export const puzzleKey = computed(() => JSON.stringify([setup.value.n, setup.value.given, setup.value.blocked]));
const storageKey = (): string => `queenstep.practice ${puzzleKey.value}`;

/** An effect that stores Practice's position whenever it changes. */
export function keepPractice(): void {
  if (view.value === "practice") store(storageKey(), JSON.stringify(practice.value), "sessionStorage");
}

const isLinked = signal(false);
/** The question came in a new link, and nothing has been answered since. */
export const isQuestionLinked = computed(() => isLinked.value);

export function forgetLinkedQuestion(): void {
  isLinked.value = false;
}

/** An older entry of the history knows nothing of the queens that were placed by hand since. */
export function openPractice(linked: Practice, arrival: Arrival): void {
  isLinked.value = arrival === "link" && linked.mode === "predict";
  const { queens: _, ...rest } = linked;
  practice.value = linked;
  if (linked.mode === "climb") recallPractice({ mode: "climb" });
  else if (arrival === "history" && linked.mode !== "solve") recallPractice(rest);
}

/** Goes on where this puzzle was left, but for `part`. */
export function recallPractice(part: Partial<Practice>): void {
  forgetLinkedQuestion();
  practice.value = { ...practice.value, ...JSON.parse(stored(storageKey(), "sessionStorage") || "{}"), ...part };
}
