// The mark of one Python program. The sandbox is the editor's too, and the editor's Run comes first.

import { effect } from "@preact/signals";
import { type Mark, markOfReport } from "../../npm/marks.js";
import type { Task } from "../engine/engine.ts";
import type { Helper } from "../engine/helper.ts";
import { type Examination, examine } from "../engine/python/examine.ts";
import { execute, releasePython, stopPython } from "../engine/python/python.ts";
import { runStage } from "./program.ts";

export type Lab = { n: number; task: Task };

function markOf(file: string, { request, evidence, ruled: { ruling, checked } }: Examination): Mark {
  const { word, at, message } = ruling;
  const mark: Mark = {
    ...markOfReport(file, request.task, checked.report),
    verdict: word,
    n: at ?? checked.report.n,
    message,
    // Many mistakes find no board, and the run has shown which this is.
    bugs: checked.trace?.fault && checked.report.boards === 0 ? [] : checked.report.bugs,
    kind: "program",
    cause: checked.trace?.fault?.cause ?? checked.report.fault?.message ?? "",
  };
  if (at === null || at === request.n) return mark;
  if (evidence.takesN) return { ...mark, message: `At n = ${at}: ${message}` };
  const other = `The program sets its own size, n = ${at}, and the lab asks for n = ${request.n}.`;
  // An output of another size is unreadable too.
  if (word === "correct") return { ...mark, verdict: "unreadable", message: `${other} It is right at its own.` };
  return { ...mark, message: `${other} ${message}` };
}

async function editorIsIdle(): Promise<void> {
  let stop = (): void => {};
  await new Promise<void>((resolve) => {
    stop = effect(() => void (runStage.value === null && resolve()));
  });
  stop();
}

/** Rejects if Python cannot be started. A program that a Run interrupts is begun again afterwards. */
export async function markProgram(
  file: string,
  source: string,
  lab: Lab,
  judge: Helper,
  cancelled: AbortSignal,
): Promise<Mark> {
  for (;;) {
    while (runStage.value !== null) await editorIsIdle();
    cancelled.throwIfAborted();
    const turn = new AbortController();
    const leave = (): void => turn.abort();
    // This happens before the editor's first job, so that gets a clean Python.
    const unwatch = effect(() => void (runStage.value !== null && leave()));
    cancelled.addEventListener("abort", leave, { signal: turn.signal });
    turn.signal.onabort = () => {
      unwatch();
      stopPython();
      releasePython();
    };
    try {
      const examination = await examine(
        { source, ...lab, topic: "queens", input: "", seed: 1 },
        {
          rule(evidence, moves) {
            turn.signal.throwIfAborted();
            return judge.call("rule", evidence, moves);
          },
          execute(job) {
            turn.signal.throwIfAborted();
            return execute(job, () => {});
          },
        },
      );
      if (!turn.signal.aborted) return markOf(file, examination);
    } catch (error) {
      if (!turn.signal.aborted) throw error;
    } finally {
      leave();
    }
  }
}
