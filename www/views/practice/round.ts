// A round of predictions. The tab keeps each round's answers, so that a reload or the Back button loses none.
import { batch, computed, signal } from "@preact/signals";
import type { Mistake, Question, Square } from "../../engine/engine.ts";
import { navigate } from "../../state/link/address.ts";
import { forgetLinkedQuestion, isQuestionLinked, puzzleKey } from "../../state/modes/practiceMemory.ts";
import { practice, run, view } from "../../state/read.ts";
import { changePractice } from "../../state/settings.ts";
import { range } from "../../ui/collections.ts";
import { store, stored } from "../../ui/storage.ts";

/** "shown" is the answer to a question that was given up. */
export type Answer = "right" | "shown" | { picked: Square; mistake: Mistake };

/** The first pass asks every question from one on, and each replay asks the misses of the pass before. */
export type Pass = { queue: number[]; answers: Answer[] };

type Attempt = {
  number: number;
  earlier: Pass[];
  pass: Pass;
  /** A place in the queue. It passes the end when the round is over. */
  position: number;
};

const seed = computed(() => practice.value.round);
const linkedQuestion = computed(() => practice.value.question);
const storageKey = computed(() => `queenstep.round ${puzzleKey.value} ${seed.value}`);

export const questions = computed<Question[]>(() => run.value.questions(seed.value));

const attemptAt = (queue: number[], number: number): Attempt => ({
  number,
  earlier: [],
  pass: { queue, answers: [] },
  position: 0,
});

export const attempt = signal(attemptAt([], 0));

export const missesOf = ({ queue, answers }: Pass): number[] =>
  queue.filter((_, place) => (answers[place] ?? "right") !== "right");

const questionOf = ({ pass, position }: Attempt): number => (pass.queue[position] ?? 0) + 1;

/** By their keys in storage, which a sandboxed frame does not have. */
const attempts = new Map<string, Attempt>();

/** An effect that goes on with the round's last attempt. Only a new link to another question begins one there. */
export function followLink(): void {
  if (view.value !== "practice") return;
  const [key, question] = [storageKey.value, linkedQuestion.value];
  const known: Attempt | null = attempts.get(key) ?? JSON.parse(stored(key, "sessionStorage") || "null");
  const all = range(questions.value.length);
  const hasBegun = known && known.earlier.length + known.pass.answers.length > 0;
  const goesOn = known && (questionOf(known) === question || (hasBegun && !isQuestionLinked.value));
  const next = goesOn
    ? known
    : attemptAt(question <= all.length ? all.slice(question - 1) : all, (known?.number ?? 1) + (hasBegun ? 1 : 0));
  batch(() => {
    attempt.value = next;
    if (goesOn && questionOf(next) !== question) changePractice({ question: questionOf(next) });
  });
}

function change(part: Partial<Attempt>): void {
  batch(() => {
    attempt.value = { ...attempt.value, ...part };
    attempts.set(storageKey.value, attempt.value);
    forgetLinkedQuestion();
    store(storageKey.value, JSON.stringify(attempt.value), "sessionStorage");
    changePractice({ question: questionOf(attempt.value) });
  });
}

export const startAgain = (): void => change(attemptAt(range(questions.value.length), attempt.value.number + 1));

export function replayMisses(): void {
  const { number, earlier, pass } = attempt.value;
  change({ ...attemptAt(missesOf(pass), number), earlier: [...earlier, pass] });
}

export function moveQuestion(by: 1 | -1): void {
  const { pass, position } = attempt.value;
  change({ position: Math.max(0, Math.min(position + by, pass.answers.length)) });
}

function record(judge: (question: number) => Answer): void {
  const { pass, position } = attempt.value;
  const question = pass.queue[position];
  if (question !== undefined && pass.answers.length === position)
    change({ pass: { ...pass, answers: [...pass.answers, judge(question)] } });
}

export function answer(picked: Square): void {
  record((question) => {
    const mistake = run.value.judge(seed.value, question, picked.row, picked.col);
    return mistake ? { picked, mistake } : "right";
  });
}

export const showAnswer = (): void => record(() => "shown");

/** What a clicker's forward button does. */
export function advance(): void {
  if (attempt.value.pass.answers.length > attempt.value.position) moveQuestion(1);
  else showAnswer();
}

export function newRound(): void {
  const round = 1 + ((seed.value + Math.floor(Math.random() * 9997)) % 9999);
  navigate(() => changePractice({ round, question: 1 }));
}
