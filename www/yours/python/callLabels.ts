// What tells one call from the next: its arguments, or the list that is being built.
import type { Call, CallTree } from "./calls.ts";
import type { Journal } from "./journal.ts";
import { describeMoment } from "./moment.ts";
import { type Value, valueAt } from "./value.ts";
import { BOXED } from "./wire.ts";

export type Calls = CallTree & {
  /** The variables that a node could be labelled by. */
  variables: string[];
  /** The best of them. Null stands for the arguments. */
  usual: string | null;
  /** As it was when the call began. */
  label(call: Call, variable: string | null): string;
  /** `extend(3)`, with a container by its name, unless it is the label. */
  spelt(call: Call, variable: string | null): string;
  /** Empty for None, and where it returned nothing. */
  returned(call: Call): string;
  /** `i = 2`, if an argument that the label lacks is the same all along each level. */
  level(call: Call, variable: string | null): string;
};

const SAMPLE = 150;

function remembered<Result>(work: (call: Call) => Result): (call: Call) => Result {
  const known = new WeakMap<Call, Result>();
  return (call) => known.get(call) ?? (known.set(call, work(call)).get(call) as Result);
}

export function labelled(tree: CallTree, journal: Journal): Calls {
  const { calls } = tree;
  const sample = calls.slice(0, SAMPLE);
  const values = remembered(
    (call) => new Map(describeMoment(journal, call.begins).variables.map((it) => [it.name, it])),
  );
  const parameters = ({ scope }: Call): string[] => scope.parameters.map((slot) => journal.outline.names[slot] ?? "");
  const variables = [...new Set(sample.flatMap((call) => [...values(call).keys()]))];
  const varying = variables.filter((name) => new Set(sample.map((call) => values(call).get(name)?.text)).size > 1);

  const sizeOf = (value?: Value): number | undefined =>
    value?.length ?? (/^['"]/.test(value?.text ?? "") ? value?.text.length : undefined);
  function likelihood(name: string): number {
    const all = sample.flatMap((call) => values(call).get(name) ?? []);
    const sizes = all.map((value) => sizeOf(value) ?? Number.NaN);
    const change = (call: Call): number =>
      (sizeOf(values(call).get(name)) ?? 0) - (sizeOf(values(call.parent ?? call).get(name)) ?? 0);
    const items = all.flatMap(({ items }) => items ?? []);
    if (sizes.some(Number.isNaN) || sample.some((call) => change(call) < 0)) return 0;
    const isFixed = sizes.every((size) => size === sizes[0]);
    const branches = sample.some((call, at) => at > 0 && call.parent !== sample[at - 1]);
    // A list that only grows holds results. The list of choices also shrinks.
    const pilesUp = !isFixed && sizes.every((size, at) => size >= (sizes[at - 1] ?? 0));
    if ((pilesUp && (branches || items.some((it) => it.items))) || (isFixed && items.some((it) => it.items))) return 0;
    // A string that keeps its length is not being built, so it makes a poor label.
    if (isFixed && items.length === 0) return 0;
    const isFlags = items.every(({ text }) => /^(True|False)$/.test(text)) && items.length > 0;
    return isFlags ? 0 : isFixed ? 1 : all.some(({ text }) => text.startsWith("{")) ? 2 : 3;
  }
  const [best] = varying.map((name) => [name, likelihood(name)] as const).sort((a, b) => b[1] - a[1]);

  const shownArguments = (call: Call): string[] => {
    const changing = parameters(call).filter((name) => varying.includes(name));
    const plain = changing.filter((name) => !values(call).get(name)?.text.startsWith("{"));
    return plain.length > 0 ? plain : changing;
  };
  const firstAtDepth: Call[] = [];
  for (const call of calls) firstAtDepth[call.depth] ??= call;
  const isLevel = (name: string, at: number): boolean =>
    varying.includes(name) &&
    calls.every(
      ({ given, depth, scope }) =>
        scope === calls[0]?.scope &&
        ((given[at] ?? BOXED) & 3) !== BOXED &&
        given[at] === firstAtDepth[depth]?.given[at],
    );
  const levelName = calls[0] && parameters(calls[0]).find(isLevel);
  const isMutual = sample.some(({ scope }) => scope !== sample[0]?.scope);

  return {
    ...tree,
    variables,
    usual: best?.[1] ? best[0] : null,
    label(call, variable) {
      const text = (variable ? [variable] : shownArguments(call))
        .map((name) => values(call).get(name)?.text ?? "–")
        .join(", ");
      return !variable && (isMutual || !text) ? `${call.scope.name}(${text})` : text;
    },
    spelt(call, variable) {
      const given = parameters(call).filter((name) => name !== "self");
      const spell = (name: string): string => {
        const { text = name, identity } = values(call).get(name) ?? {};
        return (identity === undefined || name === variable) && text.length <= 20 ? text : name;
      };
      return `${call.scope.name}(${given.map(spell).join(", ")})`;
    },
    returned: remembered(({ result, ends }) => {
      const text = result?.verb === "returned" ? valueAt(journal, journal.seek(ends), result.value)?.text : "";
      return text === "None" ? "" : (text ?? "");
    }),
    level: (call, variable) =>
      levelName && variable && variable !== levelName ? `${levelName} = ${values(call).get(levelName)?.text}` : "",
  };
}
