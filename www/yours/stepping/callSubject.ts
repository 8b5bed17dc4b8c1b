// A recursion that is not about queens, in words.

import type { Sentence, Subject } from "../../content/subject.ts";
import { count, plural } from "../../ui/format.ts";
import type { Call } from "../python/call.ts";
import { ARGUMENTS, type Calls, CHANGES, shownVariable } from "../python/callLabels.ts";
import { type Difference, labelOf } from "../python/differences.ts";
import { type LinePosition, traceSubject } from "./traceSubject.ts";

const brief = (text: string): string => (text.length > 60 ? `${text.slice(0, 60)}…` : text);

const placeOf = (it: Exclude<Difference, { kind: "item" }>, variable: string): string =>
  `${variable}[${it.kind === "cell" ? `${it.row}][${it.col}` : it.kind === "entry" ? it.key : it.index}]`;

/** Completes "Line 9 …". */
const deed = (it: Difference, variable: string): string =>
  it.kind === "item" ? `adds ${brief(it.text)} to ${variable}` : `writes ${brief(it.text)} in ${placeOf(it, variable)}`;

/** Completes "with …", for a change that came in an argument. */
const outcome = (it: Difference, variable: string): string =>
  it.kind === "item" ? `${brief(it.text)} added to ${variable}` : `${brief(it.text)} in ${placeOf(it, variable)}`;

export const repeatWords = (calls: Calls, call: Call): string =>
  `${calls.spelt(call, ARGUMENTS)} is called again while it is still running, and nothing has changed in between.`;

function callWords(calls: Calls, call: Call, by: string): Omit<Sentence, "tone"> {
  const { depth, line } = call;
  const { choices } = calls;
  const waiting = depth === 0 ? "" : depth === 1 ? " One call waits for it." : ` ${count(depth)} calls wait for it.`;
  const changes = by === CHANGES ? choices?.of(call) : null;
  if (choices && changes?.length) {
    const [writer, spelt] = [choices.lineOf(call), calls.spelt(call, choices.variable)];
    const said = changes.map((it) => (writer ? deed : outcome)(it, choices.variable)).join(" and ");
    return writer
      ? { lead: `Line ${writer} ${said},`, rest: `and line ${line} calls ${spelt}.` }
      : { lead: `Line ${line} calls ${spelt},`, rest: `with ${said}.${waiting}` };
  }
  const variable = shownVariable(calls, by);
  const spelt = calls.spelt(call, variable);
  const isUnsaid = variable && by !== ARGUMENTS && spelt === calls.spelt(call) && !calls.grids.names.includes(variable);
  const said = [line && `from line ${line}`, isUnsaid && `with ${variable} = ${brief(calls.label(call, variable))}`];
  const rest = said.filter(Boolean).join(", ");
  return { lead: `${spelt} is called${rest ? "" : "."}`, rest: `${rest && `${rest}.`}${waiting}` };
}

/** It names a call by what was chosen for it, where that is the label. */
function named(calls: Calls, call: Call, by: string): string {
  const [change] = (by === CHANGES && calls.choices?.of(call)) || [];
  const spelt = calls.spelt(call, shownVariable(calls, by));
  if (!change || spelt !== calls.spelt(call)) return spelt;
  return `${spelt}, ${change.kind === "item" ? `after adding ${brief(change.text)}` : `with ${brief(labelOf(change))}`},`;
}

function returnWords(calls: Calls, call: Call, by: string, output: string): Omit<Sentence, "tone"> {
  const { line, parent, printed, yields, result } = call;
  const [who, value] = [named(calls, call, by), calls.returned(call)];
  const spell = (it: Call): string => calls.spelt(it, shownVariable(calls, by));
  const isSpeltAlike = parent && spell(parent) === spell(call);
  const back = !parent
    ? "and no call waits for it."
    : isSpeltAlike
      ? `to line ${line}.`
      : `to ${spell(parent)}, at line ${line}.`;
  if (yields) {
    const what = yields.count === 1 ? brief(calls.lastYielded(call)) : plural(yields.count, "value");
    return { lead: `${who} ends.`, rest: `It yielded ${what}${line ? ` to line ${line}` : ""}.` };
  }
  const text = printed?.isInOneGo ? output.slice(printed.from, printed.to).trim() : "";
  const more =
    result?.verb === "remembered"
      ? " Its cache had the answer, so none of its lines ran."
      : text && !text.includes("\n")
        ? ` It printed ${brief(text)}`
        : "";
  return { lead: `${who} returns${value && ` ${brief(value)}`}${parent ? "" : ","}`, rest: back + more };
}

export function callSubject(
  calls: Calls,
  position: () => LinePosition | null,
  label: () => string,
  output: string,
  repeat: Call | undefined,
): Subject {
  // Its steps move no queen.
  const byLine = traceSubject(null, () => {
    const now = position();
    return now && { ...now, isAtMove: now.number === 0 };
  });
  function stepWords(step: number): Sentence | null {
    const [call, by] = [calls.steps[step - 1], label()];
    if (!call) return null;
    if (call === repeat) return { lead: repeatWords(calls, call), rest: "", tone: "conflict" };
    if (call.exit !== step) return { ...callWords(calls, call, by), tone: "path" };
    if (call.raises) return { lead: `${named(calls, call, by)} is ended by an exception.`, rest: "", tone: "conflict" };
    return { ...returnWords(calls, call, by, output), tone: "path" };
  }
  return {
    ...byLine,
    narrate(scene) {
      const now = position();
      const isFinished = now?.ending?.kind === "finished" && !now.isCut;
      const made = calls.calls.length > 0 ? `It made ${plural(calls.calls.length, "recursive call")}.` : "";
      if (isFinished) return { lead: "Your program ends.", rest: made, tone: "ink" };
      return (now?.isAtMove && !now.ending && stepWords(scene.state.index)) || byLine.narrate(scene);
    },
  };
}
