// Puts one moment of a recording into words.

import type { Journal } from "./journal.ts";
import type { Frame, Remark } from "./playhead.ts";
import { type Value, valueAt } from "./value.ts";
import { type Variable, variablesOf } from "./variables.ts";
import { BOXED } from "./wire.ts";

/** A moment is the instant after one line has run. They are numbered from 0, which is before the first. */
export type Moment = {
  /** The line that has just run, from 1. Null at moment 0. */
  line: number | null;
  /** What a call on that line gave, such as `safe(…) returned True`. It may be empty. */
  remark: string;
  /** The program's own calls, from the outermost. The top level is left out. `loop` is its loop variable, such as `col = 1`. */
  stack: { call: string; line: number; loop: string }[];
  /** What the running call can see, or the call that was asked for. */
  variables: Variable[];
  /** How many characters of the output have been printed. */
  printed: number;
};

/** Moments near each other share most of their frames, and an endless recursion has a thousand. */
const callTexts = new WeakMap<Frame, string>();

const brief = (text: string, longest: number): string => (text.length > longest ? `${text.slice(0, longest)}…` : text);

export function describeMoment(journal: Journal, moment: number, depth?: number): Moment {
  const playhead = journal.seek(moment);
  const { names, loops } = journal.outline;
  const shown = (value: number | undefined): Value | undefined => valueAt(journal, playhead, value);

  const callText = ({ scope, given }: Frame): string => {
    const parts = scope.parameters.map((slot, index) => {
      const value = given[index];
      // A container may have changed since, so it goes by its name.
      const text = value !== undefined && (value & 3) !== BOXED && shown(value)?.text;
      return text ? `${names[slot]}=${brief(text, 20)}` : names[slot];
    });
    return `${scope.name}(${parts.join(", ")})`;
  };
  const loopText = ({ line, values }: Frame): string =>
    (loops.get(line) ?? [])
      .flatMap((slot) => {
        const value = shown(values.get(slot));
        return value ? `${names[slot]} = ${brief(value.text, 40)}` : [];
      })
      .join(", ");
  const remarkText = ({ verb, scope, value }: Remark): string => {
    if (verb === "calls") return `calls ${scope.name}(…)`;
    const text = shown(value)?.text ?? "None";
    return `${scope.name}(…) ${verb === "remembered" ? "had in its cache" : verb}${text === "None" ? "" : ` ${brief(text, 60)}`}`;
  };

  const stack: Moment["stack"] = [];
  let chosen = playhead.frame;
  for (let frame = playhead.frame; frame.caller; frame = frame.caller) {
    if (frame.depth - 1 === depth) chosen = frame;
    let call = callTexts.get(frame);
    if (!call) {
      call = callText(frame);
      callTexts.set(frame, call);
    }
    stack.push({ call, line: frame.line || playhead.line, loop: loopText(frame) });
  }
  return {
    line: playhead.line || null,
    remark: playhead.remark ? remarkText(playhead.remark) : "",
    stack: stack.reverse(),
    variables: variablesOf(journal, playhead, chosen),
    printed: playhead.printed,
  };
}
