// A statement of the source with all that is known of it, and questions about how statements are related.
import type { Condition, Statement, StatementKind } from "../../../engine/engine.ts";
import type { Change } from "./changes.ts";
import type { Signature, Variable } from "./declarations.ts";
import type { Expression } from "./expression.ts";
import type { Parsed, Range } from "./parse.ts";
import { argumentsOf } from "./questions.ts";

/** `from` and `to` are those of its body. */
export type Class = Range & { name: string; isPublic: boolean; outer: Class | null };

export type Piece = Range & {
  /** What the judge is told of it. */
  statement: Statement;
  parent: Piece | null;
  /** All the statements inside it, in order. */
  inside: Piece[];
  /** The body of a function or loop, or the arms of a branch. */
  arms: Range[];
  /** Its own code: for a loop or a branch, what is in its brackets. */
  expressions: Expression[];
  /** What a loop or a branch tests. */
  test: Expression | null;
  calls: Expression[];
  changes: Change[];
  declared: Variable[];
  signature: Signature | null;
  /** Where it starts, counting its labels. */
  labelled: number;
  /** Where the top-level declaration that it is in starts. */
  top: number;
  class: Class | null;
};

export type Test = { condition: Condition; expression: Expression; piece: Piece };

export type Outline = Pick<Parsed, "code" | "macros"> & {
  pieces: Piece[];
  tests: Test[];
  /** By name. */
  functions: Map<string, Piece[]>;
  classes: Class[];
  /** The names of the variables that hold a whole number. */
  wholeNumbers: Set<string>;
};

export const is = (kind: StatementKind) => (piece: Piece) => piece.statement.kind === kind;

/** Braces cannot be put around it, because its variables would end with them. */
export const isDeclaration = (piece: Piece): boolean => is("other")(piece) && piece.declared.length > 0;

/** From the innermost. */
export function around(piece: Piece): Piece[] {
  const outer: Piece[] = [];
  for (let it = piece.parent; it; it = it.parent) outer.push(it);
  return outer;
}

export const functionOf = (piece: Piece): Piece | undefined => around(piece).find(is("function"));

/** The loops around it in its own function, from the innermost. */
export function loopsAround(piece: Piece): Piece[] {
  const outer = around(piece);
  return outer.slice(0, Math.max(0, outer.findIndex(is("function")))).filter(is("loop"));
}

/** The program's own functions that a call may mean. */
export function calleesOf({ functions }: Outline, call: Expression): Piece[] {
  const named = functions.get(call.label) ?? [];
  const fitting = named.filter((it) => it.statement.sets.length === argumentsOf(call).length);
  return fitting.length > 0 ? fitting : named;
}

const reachedBefore = new WeakMap<Piece, Set<Piece>>();

/** The functions that a statement leads to. For a function, those that its statements lead to. */
export function reachedFrom(outline: Outline, start: Piece): Set<Piece> {
  let reached = reachedBefore.get(start);
  if (reached) return reached;
  const callees = (pieces: Piece[]): Piece[] =>
    pieces.flatMap(({ calls }) => calls.flatMap((it) => calleesOf(outline, it)));
  reached = new Set(callees(is("function")(start) ? start.inside : [start]));
  // A set's iterator also visits what is added meanwhile.
  for (const callee of reached) for (const next of callees(callee.inside)) reached.add(next);
  reachedBefore.set(start, reached);
  return reached;
}
