// What tells one call from the next: what its caller chose, its arguments, or a whole variable.
import type { Call, CallTree } from "./call.ts";
import { type Choices, choicesOf } from "./choices.ts";
import { labelOf } from "./differences.ts";
import { type Grids, gridsOf } from "./grids.ts";
import type { Journal } from "./journal.ts";
import { remembered } from "./remembered.ts";
import { type Value, valueAt } from "./value.ts";
import { variableAt, variablesOf } from "./variables.ts";
import { BOXED } from "./wire.ts";

/** The two labels that are no variable. No variable has such a name. */
export const [CHANGES, ARGUMENTS] = ["(changes)", "(arguments)"];

export type Calls = CallTree & {
  /** What a node could be labelled by, the best first. */
  labels: string[];
  choices: Choices | null;
  grids: Grids;
  /** The first call that repeats one which is still running, if the recursion never ended. */
  repeat(): Call | undefined;
  /** A variable is given as it was when the call began. */
  label(call: Call, by: string): string;
  /** `extend(3)`, with a container by its name, unless the label shows it. With no label, none does. */
  spelt(call: Call, by?: string): string;
  /** Empty for None, and where it returned nothing. */
  returned(call: Call): string;
  lastYielded(call: Call): string;
  /** `i = 2`, if an argument that the label lacks is the same all along each level. */
  level(call: Call, by: string): string;
};

/** The variable that a label is about. For `CHANGES`, that is the one which changes. */
export const shownVariable = (calls: Calls, by: string): string | undefined =>
  by === CHANGES ? calls.choices?.variable : by;

const SAMPLE = 150;
const LONGEST_ARGUMENT = 20;
/** The label of a call that follows no change. */
const NO_CHANGE = "–";

/** An object goes by its first plain field, such as its key. */
const brief = (value: Value | undefined): string =>
  (value?.fields?.find(([, it]) => it.identity === undefined && it.text !== "None")?.[1] ?? value)?.text ?? "–";

const isNumber = (value: Value | undefined): boolean => /^-?\d+$/.test(value?.text ?? "");

/** `Node(8)`. */
const briefObject = (value: Value): string => `${value.text.split("(")[0]}(${brief(value)})`;

export function labelled(tree: CallTree, journal: Journal): Calls {
  const { calls } = tree;
  const { names, scopes } = journal.outline;
  const sample = calls.slice(0, SAMPLE);
  const values = remembered((call: Call) => {
    const playhead = journal.seek(call.begins);
    return new Map(variablesOf(journal, playhead, playhead.frame).map((it) => [it.name, it]));
  });
  const valueIn = (call: Call, name: string): Value | undefined =>
    values(call).get(name) ?? variableAt(journal, call.begins, name);
  const parameters = ({ scope }: Call): string[] => scope.parameters.map((slot) => names[slot] ?? "");
  const variables = [...new Set(sample.flatMap((call) => [...values(call).keys()]))];
  const varying = variables.filter((name) => new Set(sample.map((call) => values(call).get(name)?.text)).size > 1);
  // The search may leave its grid to its helpers, and never name it.
  const withGlobals = [...new Set([...variables, ...(scopes[0]?.visible ?? []).map((slot) => names[slot] ?? "")])];
  const grids = gridsOf(journal, tree, sample, withGlobals);
  const choices = choicesOf(journal, tree, sample, [...new Set([...varying, ...grids.names])], valueIn);

  const selfOf = (call: Call): Value | undefined => variableAt(journal, call.begins, "self");
  const isOnOtherObjects = new Set(sample.map((call) => selfOf(call)?.identity)).size > 1;
  function shownArguments(call: Call): string {
    // Two numbers are often one thing, such as a cell, so they stay together.
    const isPair =
      call.scope.parameters.length === 2 && parameters(call).every((name) => isNumber(values(call).get(name)));
    const changing = parameters(call).filter((name) => isPair || varying.includes(name));
    const plain = changing.filter(
      (name) => !values(call).get(name)?.text.startsWith("{") && !grids.names.includes(name),
    );
    const shown = (plain.length > 0 ? plain : changing).map((name) => values(call).get(name));
    const text = [...(isOnOtherObjects ? [selfOf(call)] : []), ...shown].map(brief).join(", ");
    return isMutual || !text ? `${call.scope.name}(${text})` : text;
  }

  const firstAtDepth: Call[] = [];
  for (const call of calls) firstAtDepth[call.depth] ??= call;
  const isLevel = (name: string, at: number): boolean =>
    varying.includes(name) &&
    new Set(firstAtDepth.map(({ given }) => given[at])).size === firstAtDepth.length &&
    calls.every(
      ({ given, depth, scope }) =>
        scope === calls[0]?.scope &&
        ((given[at] ?? BOXED) & 3) !== BOXED &&
        given[at] === firstAtDepth[depth]?.given[at],
    );
  const levelName = calls[0] && parameters(calls[0]).find(isLevel);
  const isMutual = sample.some(({ scope }) => scope !== sample[0]?.scope);

  function chosen(call: Call): string {
    const found = choices?.of(call);
    if (!call.parent) return call.scope.name;
    return found?.[0] ? labelOf(found[0]) : found ? NO_CHANGE : shownArguments(call);
  }

  /** The same function, with the same arguments, and with no change to a variable that it can see. */
  function repeat(): Call | undefined {
    const stateOf = (call: Call): string =>
      `${call.scope.name} ${selfOf(call)?.identity} ${[...values(call).values()].map((it) => it.text)}`;
    const seen = new Set<string>();
    const open = calls.filter(({ exit }) => !Number.isFinite(exit)).slice(0, SAMPLE);
    return open.find((call) => seen.has(stateOf(call)) || !seen.add(stateOf(call)));
  }

  return {
    ...tree,
    labels: [...(choices ? [CHANGES] : []), ARGUMENTS, ...variables],
    choices,
    grids,
    repeat,
    label: (call, by) =>
      by === CHANGES ? chosen(call) : by === ARGUMENTS ? shownArguments(call) : (valueIn(call, by)?.text ?? "–"),
    spelt(call, by) {
      const isLabel = (name: string): boolean => name === by || (by === ARGUMENTS && varying.includes(name));
      const spell = (name: string): string => {
        const value = values(call).get(name);
        if (value?.fields) return briefObject(value);
        const isShown =
          value && (value.identity === undefined || isLabel(name)) && value.text.length <= LONGEST_ARGUMENT;
        return isShown ? value.text : name;
      };
      const self = isOnOtherObjects ? selfOf(call) : undefined;
      return `${self ? `${briefObject(self)}.` : ""}${call.scope.name}(${parameters(call).map(spell).join(", ")})`;
    },
    returned: remembered(({ result, ends }: Call) => {
      const text = result && result.verb !== "yielded" ? valueAt(journal, journal.seek(ends), result.value)?.text : "";
      return text === "None" ? "" : (text ?? "");
    }),
    lastYielded: ({ yields }) => (yields && valueAt(journal, journal.seek(yields.moment), yields.value)?.text) ?? "",
    level: (call, by) =>
      levelName && by !== ARGUMENTS && by !== levelName ? `${levelName} = ${values(call).get(levelName)?.text}` : "",
  };
}
