// A recursion that is not about queens, in words.

import type { Sentence, Subject } from "../../content/subject.ts";
import { count, plural } from "../../ui/format.ts";
import type { Calls } from "../python/callLabels.ts";
import type { Call } from "../python/calls.ts";
import { type LinePosition, traceSubject } from "./traceSubject.ts";

const brief = (text: string): string => (text.length > 60 ? `${text.slice(0, 60)}…` : text);

/** What was printed between two moments. */
type Printed = (from: number, to: number) => string;

function stepWords(calls: Calls, step: number, variable: string | null, printed: Printed): Sentence | null {
  const call = calls.steps[step - 1];
  if (!call) return null;
  const { depth, line, parent } = call;
  const spelt = (it: Call): string => calls.spelt(it, variable);
  if (call.exit === step && call.raises)
    return { lead: `${spelt(call)} is ended by an exception.`, rest: "", tone: "conflict" };
  if (call.exit === step) {
    const value = calls.returned(call);
    const rest = parent ? `to ${spelt(parent)}, at line ${line}.` : "and no call waits for it.";
    const text = Number.isFinite(call.gives) ? printed(call.begins, call.ends).trim() : "";
    return {
      lead: `${spelt(call)} returns${value && ` ${brief(value)}`}${parent ? "" : ","}`,
      rest: text && !text.includes("\n") ? `${rest} It printed ${brief(text)}` : rest,
      tone: "path",
    };
  }
  const isUnsaid = variable && spelt(call) === calls.spelt(call, null);
  const said = [line && `from line ${line}`, isUnsaid && `with ${variable} = ${brief(calls.label(call, variable))}`];
  const waiting = depth === 0 ? "" : depth === 1 ? " One call waits for it." : ` ${count(depth)} calls wait for it.`;
  const rest = said.filter(Boolean).join(", ");
  return {
    lead: `${spelt(call)} is called${rest ? "" : "."}`,
    rest: `${rest && `${rest}.`}${waiting}`,
    tone: "path",
  };
}

export function callSubject(
  calls: Calls,
  position: () => LinePosition | null,
  variable: () => string | null,
  printed: Printed,
): Subject {
  // Its steps move no queen.
  const byLine = traceSubject(null, () => {
    const now = position();
    return now && { ...now, isAtMove: now.number === 0 };
  });
  return {
    ...byLine,
    narrate(scene) {
      const [now, { index }] = [position(), scene.state];
      const isFinished = now?.ending?.kind === "finished" && !now.isCut;
      const made = calls.calls.length > 0 ? `It made ${plural(calls.calls.length, "recursive call")}.` : "";
      if (isFinished) return { lead: "Your program ends.", rest: made, tone: "ink" };
      return (now?.isAtMove && !now.ending && stepWords(calls, index, variable(), printed)) || byLine.narrate(scene);
    },
  };
}
