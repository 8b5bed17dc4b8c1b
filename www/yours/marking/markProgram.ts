// The mark of one Python program. The sandbox is the editor's too, and the editor's Run comes first.

import { effect } from "@preact/signals";
import { type Mark, markOfReport } from "../../../npm/marks.js";
import type { Task } from "../../engine/engine.ts";
import type { Helper } from "../../engine/helper.ts";
import { type Examination, examine, MARKING_SEED } from "../python/examine.ts";
import { execute, releasePython, stopPython } from "../python/python.ts";
import { runStage } from "../running/runProgram.ts";
import type { ProgramFiles } from "./classFiles.ts";

export type Lab = { n: number; task: Task };

/** A mark with what the table needs beside the CSV's columns. */
export type RowMark = Mark & {
  /** A size could not be checked, so the message is worth reading even if it is correct. */
  hasGap?: boolean;
  /** Set once a program has had its turn. It stands for the program's text and the lab. */
  programKey?: string;
};

function markOf(file: string, { request, evidence, ruled: { ruling, checked } }: Examination): RowMark {
  const { word, at, message, hasGap } = ruling;
  return {
    ...markOfReport(file, request.task, checked.report),
    verdict: word,
    n: at ?? checked.report.n,
    message: evidence.takesN && at !== null && at !== request.n ? `At n = ${at}: ${message}` : message,
    // Many mistakes find no board, and the run has shown which this is.
    bugs: checked.trace?.fault && checked.report.boards === 0 ? [] : checked.report.bugs,
    kind: "program",
    cause: checked.trace?.fault?.cause ?? checked.report.fault?.message ?? "",
    hasGap,
  };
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
  program: ProgramFiles,
  lab: Lab,
  judge: Helper,
  cancelled: AbortSignal,
): Promise<RowMark> {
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
        { ...program, ...lab, topic: "queens", input: "", seed: MARKING_SEED, isMarking: true },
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
