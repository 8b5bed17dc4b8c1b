// A round of predictions.
import { batch, computed, effect, signal } from "@preact/signals";
import type { Mistake, Question, Square } from "../engine/engine.ts";
import { navigate } from "../state/address.ts";
import { practice, run, setup } from "../state/store.ts";
import { range } from "../ui/collections.ts";

export type Answer = { picked: Square; mistake: Mistake | undefined };

const seed = computed(() => practice.value.round);
/** The algorithm plays no part, so that choosing another in Watch keeps the round. */
const puzzleKey = computed(() => JSON.stringify({ ...setup.value, algorithm: undefined }));

export const questions = computed<Question[]>(() => run.value.questions(seed.value));

/** The questions of this pass, by number: all of them, or the misses of the pass before. */
const replaying = signal<number[] | null>(null);
export const queue = computed(() => replaying.value ?? range(questions.value.length));
export const answers = signal<Answer[]>([]);
/** A place in the queue. It passes the end when the round is over. */
export const position = signal(0);

export const misses = computed(() => queue.value.filter((_, place) => answers.value[place]?.mistake));

export function restart(only: number[] | null): void {
  batch(() => {
    replaying.value = only;
    answers.value = [];
    position.value = 0;
  });
}

effect(() => {
  puzzleKey.value;
  seed.value;
  restart(null);
});

export function answer(picked: Square): void {
  const number = queue.value[position.value];
  if (number === undefined || answers.value.length > position.value) return;
  answers.value = [...answers.value, { picked, mistake: run.value.judge(seed.value, number, picked.row, picked.col) }];
}

export function nextQuestion(): void {
  position.value = answers.value.length;
}

export function newRound(): void {
  const round = 1 + ((seed.value + Math.floor(Math.random() * 9997)) % 9999);
  navigate(() => {
    practice.value = { ...practice.value, round };
  });
}
