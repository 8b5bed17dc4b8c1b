// What each call's caller chose: the one change to a variable that leads from the one call to the other.

import type { Call, CallTree } from "./call.ts";
import { type Difference, differences, labelOf } from "./differences.ts";
import type { Journal } from "./journal.ts";
import { remembered } from "./remembered.ts";
import type { Value } from "./value.ts";
import { variableAt } from "./variables.ts";

export type Choices = {
  variable: string;
  /** Empty if nothing changed. Null for a first call, and where the change is not plain. */
  of(call: Call): Difference[] | null;
  /** The line that made the change, or 0 if it came in an argument. */
  lineOf(call: Call): number;
};

/** A variable's value when the call began. */
type ValueIn = (call: Call, name: string) => Value | undefined;

/** A swap changes two items. */
const isOneChoice = (found: Difference[] | null): boolean =>
  found?.length === 1 || (found?.length === 2 && found[0]?.kind === "index");

/** How well the changes of a variable name the calls. 0 if they do not. */
function fitness(children: Call[], found: (Difference[] | null)[]): number {
  const [chosen, unchanged] = [found.filter(isOneChoice), found.filter((it) => it?.length === 0)];
  // A call that marks its own cell leaves the same change for each of its children.
  const names = children.map((call, at) => `${call.parent?.entry} ${found[at]?.map(labelOf)}`);
  const isTelling = new Set(names).size >= 0.8 * names.length;
  if (!isTelling || chosen.length + unchanged.length < 0.9 * found.length || chosen.length < 0.2 * found.length)
    return 0;
  const isFlag = chosen.every((it) => /^(True|False)$/.test(it?.[0]?.text ?? "") && it?.[0]?.kind === "index");
  const kinds = { cell: 1.3, entry: 1.2, item: 1.1, index: 1 };
  return (chosen.length / found.length) * (isFlag ? 0.1 : kinds[chosen[0]?.[0]?.kind ?? "index"]);
}

/** Null if no variable's changes tell the calls in `sample` apart. */
export function choicesOf(
  journal: Journal,
  tree: CallTree,
  sample: Call[],
  names: string[],
  valueIn: ValueIn,
): Choices | null {
  const since = (name: string, call: Call): Difference[] | null =>
    call.parent && differences(valueIn(call.parent, name), valueIn(call, name));
  const children = sample.filter(({ parent }) => parent);
  const rated = names.map((name) => ({
    name,
    rating: fitness(
      children,
      children.map((call) => since(name, call)),
    ),
  }));
  const [best] = rated.sort((a, b) => b.rating - a.rating);
  if (!best?.rating) return null;

  const variable = best.name;
  return {
    variable,
    of: remembered((call: Call) => {
      const found = since(variable, call);
      return found?.length === 0 || isOneChoice(found) ? found : null;
    }),
    lineOf(call) {
      const { text } = valueIn(call, variable) ?? {};
      const hasIt = (moment: number): boolean => variableAt(journal, moment, variable)?.text === text;
      let [without, withIt] = [tree.moments[call.entry - 2] ?? 0, call.begins - 1];
      if (hasIt(without) || !hasIt(withIt)) return 0;
      while (withIt - without > 1) {
        const middle = (without + withIt) >> 1;
        [without, withIt] = hasIt(middle) ? [without, middle] : [middle, withIt];
      }
      return journal.seek(withIt).line;
    },
  };
}
