// The judge, in a worker of its own.

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Judgement } from "../../engine/engine.ts";
import { JobWorker } from "../../engine/helper.ts";
import type { Jobs } from "./worker.ts";
import JudgeWorker from "./worker.ts?worker&inline";

const TYPING_PAUSE_MS = 250;

export class Judge extends JobWorker<Jobs> {
  constructor() {
    super(JudgeWorker);
  }
}

/** Judges a text that may still be being typed. Each one shows how it is getting on. */
export class DelayedJudge {
  readonly #progress = signal<"checking" | Error | null>(null);
  /** What to say in place of a verdict. Null once the verdict on the text as it is has been shown. */
  readonly waiting: ReadonlySignal<string | null> = computed(() => {
    const progress = this.#progress.value;
    return progress instanceof Error ? `The check could not run: ${progress.message}.` : progress && "Checking…";
  });

  /** Begins once typing has paused. `show` gets null if it fails. Call the result to give it up. */
  start(ask: (judge: Judge) => Promise<Judgement>, show: (judgement: Judgement | null) => void): () => void {
    const judge = new Judge();
    const finish = (result: Judgement | Error): void =>
      batch(() => {
        judge.stop();
        this.#progress.value = result instanceof Error ? result : null;
        show(result instanceof Error ? null : result);
      });
    this.#progress.value = "checking";
    const timer = setTimeout(() => ask(judge).then(finish, finish), TYPING_PAUSE_MS);
    return () => {
      clearTimeout(timer);
      judge.stop();
      this.#progress.value = null;
    };
  }
}
