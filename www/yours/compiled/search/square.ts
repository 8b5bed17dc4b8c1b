// The square on which a statement puts a queen.
import { type Change, elementOf } from "../source/changes.ts";
import { type Expression, invented, textOf } from "../source/expression.ts";
import { is, loopsAround, type Outline, type Piece } from "../source/piece.ts";
import { allIn, argumentsOf, isArithmetic, nameOf, namesIn } from "../source/questions.ts";

/** With no row, it is the depth of the recursion. */
export type Square = [row: Expression | null, col: Expression];

/** How the board is kept, from the surest sign of a placement to the least. With `unseen`, only the deeper call shows. */
export const SHAPES = ["grid", "list", "stack", "flags", "masks", "unseen"] as const;
export type Shape = (typeof SHAPES)[number];

const BLANK = /^(0|-1|false|null|["'][ .0_-]["'])$/;
const FINDS_A_BIT = /ctz|Trailing|bitCount|popcount|countr_zero/;

export const isBlank = (value: Expression): boolean => BLANK.test(textOf(value));

const isVariable = (it: Expression): boolean => isArithmetic(it) && namesIn(it).length > 0;

/** The whole numbers that a loop runs through. A recursion with no loop runs through its parameters. */
export function countersOf({ wholeNumbers }: Outline, loop: Piece): string[] {
  const counts = ({ indexes, kind, value }: Change): boolean =>
    indexes.length === 0 && allIn(value).some(({ label }) => (kind === "step" ? /^[-+]/ : FINDS_A_BIT).test(label));
  const inside = loop.statement.sets.length > 0 ? [] : loop.inside.flatMap(({ changes }) => changes.filter(counts));
  return [...loop.statement.sets, ...inside.map(({ name }) => name)].filter((name) => wholeNumbers.has(name));
}

/** The two names in `{r, c}`, `new Queen(r, c)` or `emplace_back(r, c)`. */
function pairIn(value: Expression): Expression[] {
  const given = argumentsOf(value);
  const [only] = given;
  if (value.kind === "binary" || value.kind === "index") return [];
  return only && given.length === 1 ? pairIn(only) : given.length === 2 && given.every(nameOf) ? given : [];
}

export function squareOf(change: Change, counters: string[]): { shape: Shape; square: Square } | null {
  const { target, indexes, kind, value } = change;
  const [first, second] = indexes;
  const counts = (it: Expression): boolean => isArithmetic(it) && namesIn(it).some((name) => counters.includes(name));
  if (first && second)
    return kind === "set" && indexes.length === 2 && indexes.every(isVariable)
      ? { shape: "grid", square: [first, second] }
      : null;
  if (first && isVariable(first) && !counts(first)) {
    const steps = kind === "step" && !allIn(value).some(({ label }) => /^[|^&]=?$/.test(label));
    const col = steps ? target : counts(value) ? value : null;
    const isByColumn = /^col/i.test(textOf(first)) || /^row/i.test(textOf(value));
    return col ? { shape: "list", square: isByColumn ? [col, first] : [first, col] } : null;
  }
  if (first) return counters.includes(nameOf(first) ?? "") ? { shape: "flags", square: [null, first] } : null;
  if (kind !== "push") return null;
  const [row, col] = pairIn(value);
  if (row && col && [row, col].some(counts)) return { shape: "stack", square: [row, col] };
  return counts(value) && namesIn(value).length === 1 ? { shape: "stack", square: [null, value] } : null;
}

export const named = (name: string): Expression => invented("name", [name]);

/** The counter of a `for` loop that goes through columns one by one, and does not look them up somewhere. */
function columnCounter(outline: Outline, loop: Piece | undefined): string | undefined {
  const [counter] = loop?.statement.sets.length === 1 ? countersOf(outline, loop) : [];
  if (!loop || !counter) return undefined;
  const stepsByOne = loop.changes.every(({ kind, value }) => kind === "set" || /^(\+\+|--)$/.test(value.label));
  const countsCells = loop.test !== null && allIn(loop.test).some(({ label }) => label === "*");
  const isLookedUp = ({ indexes, value }: Change): boolean =>
    indexes.length === 0 && namesIn(...(elementOf(value)?.indexes ?? [])).includes(counter);
  const givesColumn = loop.inside.some(({ changes }) =>
    changes.some((it) => outline.wholeNumbers.has(it.name) && isLookedUp(it)),
  );
  return stepsByOne && !countsCells && !givesColumn ? counter : undefined;
}

/** Where no change to a board is understood, a deeper call stands for a queen on the loop's column. */
export function squareOfCall(
  outline: Outline,
  call: Piece,
  isChosen: boolean,
): { shape: Shape; square: Square } | null {
  const [loop, outer] = loopsAround(call);
  if (!loop) return null;
  const counters = countersOf(outline, loop);
  const shifts = loop.inside
    .flatMap(({ expressions }) => expressions.flatMap((it) => allIn(it)))
    .filter((it) => it.label === "<<");
  const mask = counters.find((name) => shifts.some(({ operands }) => nameOf(operands[1]) === name));
  if (mask) return { shape: "masks", square: [null, named(mask)] };

  const [col, row] = [isChosen ? counters[0] : columnCounter(outline, loop), columnCounter(outline, outer)];
  const acts = (it: Piece): boolean =>
    is("other")(it) && it.changes.length + it.statement.calls.length > it.declared.length;
  const keepsChoice =
    call.statement.reads.includes(col ?? "") || loop.inside.some((it) => it.from < call.from && acts(it));
  return col && (isChosen || keepsChoice) ? { shape: "unseen", square: [row ? named(row) : null, named(col)] } : null;
}
