// Checks the parts of a report from the sandbox that describe how a run ended.
import type { CrashFacts, LeetCodeResult, PlainRun } from "../../engine/engine.ts";
import type { TriedEdit } from "./execution.ts";
import { PYTHON_LIMITS } from "./limits.ts";
import { fields, integer, LONGEST_NAME, list, text } from "./untrusted.ts";

export const LONGEST_TEXT = 15_000;
const LARGEST = 2 ** 30;

const leetCodeResult = ({ method, shape, symbols }: Record<string, unknown>): LeetCodeResult => ({
  method: text(method, LONGEST_NAME),
  shape: text(shape, LONGEST_TEXT),
  symbols: text(symbols, LONGEST_TEXT),
});

export const readNotes = (notes: unknown): number[] =>
  list(notes, Number.POSITIVE_INFINITY, (each) => integer(each, 0, 2 ** 28));

/** What came of calling the program's entry for it. */
export const readResult = (
  message: Record<string, unknown>,
): Pick<PlainRun, "returned" | "leetcode" | "linesBeforeEntry"> => ({
  returned: message.returned == null ? null : text(message.returned, PYTHON_LIMITS.output + 1),
  leetcode: message.leetcode == null ? null : leetCodeResult(fields(message.leetcode)),
  linesBeforeEntry: integer(message.linesBeforeEntry ?? 0, 0, 2 * PYTHON_LIMITS.output),
});

export function readCrash({ code, values, overrun }: Record<string, unknown>, lines: number): CrashFacts {
  const { index, length, container, madeAt } = fields(overrun ?? {});
  return {
    code: text(code, LONGEST_NAME),
    values: list(values, 100, (pair) => {
      const [name, value] = list(pair, 2, (each) => each);
      return [text(name, LONGEST_NAME), value === null ? null : text(value, LONGEST_NAME)];
    }),
    overrun:
      overrun === null
        ? null
        : {
            index: integer(index, -LARGEST, LARGEST),
            length: integer(length, 0, LARGEST),
            container: text(container, LONGEST_NAME),
            madeAt: madeAt === null ? null : integer(madeAt, 1, lines),
          },
  };
}

function readRun(run: Record<string, unknown>, n: number): PlainRun {
  const [output, notes] = [text(run.output, PYTHON_LIMITS.output), readNotes(run.notes)];
  const ending = { kind: "finished", line: null, message: "", crash: null } as const;
  return { n, output, notes, ...readResult(run), work: 0, uncalled: null, ending };
}

export function readEdit(message: Record<string, unknown>, n: number, lines: number): TriedEdit {
  const { index, line, from, to, how, run, source, isResized } = message;
  return {
    index: integer(index, 0, LARGEST),
    line: integer(line, 1, lines),
    from: integer(from, 0, LARGEST),
    to: to === null ? null : integer(to, 0, LARGEST),
    how: how === "expression" || how === "statement" ? how : "insertion",
    run: run === null ? null : readRun(fields(run), n),
    source: text(source, 2 * PYTHON_LIMITS.source),
    isResized: isResized === true,
  };
}
