import type { JSX } from "preact";
import { count } from "../../ui/format.ts";
import type { Moment } from "../python/moment.ts";
import type { Value } from "../python/value.ts";

type Variable = Moment["variables"][number];
/** The shortest way to name each object. */
type Names = Map<number | undefined, string>;

/** Enough for the largest board, and for a few stored ones. */
const MOST = { rows: 16, grids: 4 };
/** A longer value would push the others out of sight, so it goes last. */
const LONG = 240;

function namesOf(variables: Variable[]): Names {
  const names: Names = new Map();
  const queue = variables.map((value): [string, Value] => [value.name, value]);
  for (const [name, { identity, items = [] }] of queue) {
    if (names.has(identity)) continue;
    if (identity !== undefined) names.set(identity, name);
    for (const [index, item] of items.entries())
      if (item.items || item.identity !== undefined) queue.push([`${name}[${index}]`, item]);
  }
  return names;
}

/** Lists, or strings such as '.Q..', stand one under the other. */
const isRow = ({ identity, text }: Value): boolean => identity !== undefined || /^'\S{3,}'$/.test(text);

type ShownProps = { value: Value; name: string; names: Names; isOutermost?: boolean };

function Shown({ value, name, names, isOutermost }: ShownProps): JSX.Element {
  const { text, items = [], length = 0, identity } = value;
  const other = names.get(identity) ?? name;
  const same = other !== name && (
    <span class="same" title={`The same object as ${other}, and not a copy`}>
      is {other}{" "}
    </span>
  );
  // Only the outermost object is opened, since a tree of them would fill the panel.
  if (value.fields?.length && isOutermost)
    return (
      <div class="rows">
        <div class="cells">
          <span>{text.split("(")[0]} </span>
          {same}
        </div>
        {value.fields.map(([field, it]) => (
          <div key={field} class="cells">
            <span>
              .{field} = {it.text}{" "}
            </span>
          </div>
        ))}
      </div>
    );
  if (items.length === 0)
    return (
      <div class="cells">
        <span>{text} </span>
        {same}
      </div>
    );
  const hasRows = items.some(isRow);
  const shown = hasRows ? items.slice(0, items[0]?.items?.some(isRow) ? MOST.grids : MOST.rows) : items;
  const more = shown.length < length && <span class="muted">… {count(length)} in all </span>;
  if (hasRows)
    return (
      <div class="rows">
        {same}
        {shown.map((item, index) => (
          <Shown key={index} value={item} name={`${other}[${index}]`} names={names} />
        ))}
        {more}
      </div>
    );
  const isSet = text[0] === "{";
  return (
    <div class="cells">
      {isSet && <span>{"{"}</span>}
      {shown.map((item, index) => (
        <span key={index} class="chip">
          {item.text}{" "}
        </span>
      ))}
      {more}
      {isSet && <span>{"}"}</span>}
      {same}
    </div>
  );
}

type Props = {
  variables: Variable[];
  /** These come first. */
  stressed?: string[];
  /** The others are left out. */
  only?: string[];
};

export function Variables({ variables, stressed = [], only }: Props): JSX.Element {
  const names = namesOf(variables);
  const rank = ({ name, text }: Variable): number => (stressed.includes(name) ? 0 : text.length > LONG ? 2 : 1);
  return (
    <dl class="variables">
      {variables
        .filter(({ name }) => only?.includes(name) ?? true)
        .toSorted((a, b) => rank(a) - rank(b))
        .map((variable) => (
          <div key={variable.name} class={rank(variable) === 0 ? "stressed" : undefined}>
            <dt>{variable.name} </dt>
            <dd>
              <Shown value={variable} name={variable.name} names={names} isOutermost />
            </dd>
          </div>
        ))}
    </dl>
  );
}
