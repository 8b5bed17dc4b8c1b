// Finds where a program places and lifts a queen, and the loop around that.
import { calledIn, closing, isArithmetic, listed, namesIn } from "./code.ts";
import { around, functionOf, holds, is, type Outline, type Piece, reachedFrom } from "./outline.ts";
import type { Write } from "./writes.ts";

/** Lines of the source, from 1. */
export type MoveLines = { place: number[]; lift: number[] };
/** A row and a column, as expressions. With no row, it is the depth of the recursion. */
export type Square = [row: string | null, col: string];

/** How the board is kept, from the surest sign of a placement to the least. */
const SHAPES = ["grid", "list", "stack", "flags", "masks"] as const;

export type Placement = { piece: Piece; write: Write; square: Square; shape: (typeof SHAPES)[number] };
export type Search = Placement & {
  owner: Piece;
  loop: Piece;
  /** The statements of the loop that go deeper. */
  calls: Piece[];
  /** Every statement that moves the queen, this one too. */
  places: Piece[];
  lifts: { piece: Piece; square: Square | null }[];
  /** No lift is needed: the next turn overwrites the queen, or has its own board. */
  goesUnaided: boolean;
};

const BLANK = /^(0|-1|false|null|[\ue022\ue027][\ue020\ue02d\ue02e\ue030\ue05f][\ue022\ue027])$/;
const isVariable = (text: string): boolean => isArithmetic(text) && namesIn(text).length > 0;

/** A statement's own writes, and those of a helper that it calls, with the caller's variable names. */
function writesOf(outline: Outline, piece: Piece): Write[] {
  const [, name] = /^(?:this\.|this->)?(\w+)\s*\(/.exec(piece.code) ?? [];
  const helper = outline.pieces.find((it) => is("function")(it) && it.statement.text === name);
  if (!helper || !is("other")(piece) || holds(helper, piece)) return piece.writes;
  const open = piece.code.indexOf("(");
  const given = listed(piece.code.slice(open + 1, closing(piece.code, open)));
  const body = outline.pieces.filter((it) => it.parent === helper && is("other")(it));
  const locals = body.flatMap(({ statement }) => statement.sets);
  const handed = (text: string): string =>
    text.replace(/\w+/g, (word) => {
      const argument = given[helper.statement.sets.indexOf(word)];
      // A local of the helper means nothing in the caller.
      return locals.includes(word) ? "?" : argument && /[\s+-]/.test(argument) ? `(${argument})` : (argument ?? word);
    });
  return body
    .flatMap(({ writes }) => writes)
    .map((it) => ({ ...it, name: handed(it.name), indexes: it.indexes.map(handed), value: handed(it.value) }));
}

/** The whole numbers that a loop runs through. */
export function countersOf({ pieces, code }: Outline, loop: Piece): string[] {
  const counts = ({ indexes, kind, value }: Write): boolean =>
    indexes.length === 0 && (kind === "step" ? /[+-]/.test(value) : /ctz|Trailing|bitCount|popcount/.test(value));
  const inside = loop.statement.sets.length > 0 ? [] : pieces.filter((it) => holds(loop, it));
  const names = [...loop.statement.sets, ...inside.flatMap((it) => it.writes.filter(counts).map(({ name }) => name))];
  const isWhole = (name: string): boolean =>
    new RegExp(
      `\\b(int|long|short|size_t|unsigned|Integer)\\b([^;(){}]*,)?\\s*${name}\\b(?!\\s*[[(])|\\b${name}\\s*=\\s*\\d`,
    ).test(code);
  return names.filter((name) => /^\w+$/.test(name) && isWhole(name));
}

function shapeOf(write: Write, counters: string[]): Pick<Placement, "shape" | "square"> | null {
  const { name, indexes, kind, value } = write;
  const [first = "", second = ""] = indexes;
  const counts = (text: string): boolean => isArithmetic(text) && namesIn(text).some((it) => counters.includes(it));
  if (indexes.length === 2)
    return kind === "set" && indexes.every(isVariable) ? { shape: "grid", square: [first, second] } : null;
  if (indexes.length === 1 && isVariable(first) && !counts(first)) {
    const col = kind === "step" && !/[|^&]/.test(value) ? `${name}[${first}]` : counts(value) ? value : null;
    const isByColumn = /^col/i.test(first) || /^row/i.test(value);
    return col ? { shape: "list", square: isByColumn ? [col, first] : [first, col] } : null;
  }
  if (kind === "push" && indexes.length === 0) {
    const [, row, col = ""] = /[({]\s*(\w+)\s*,\s*(\w+)\s*[)}]$/.exec(value) ?? [];
    if (row && [row, col].some(counts)) return { shape: "stack", square: [row, col] };
    return counts(value) && namesIn(value).length === 1 ? { shape: "stack", square: [null, value] } : null;
  }
  return indexes.length === 1 && counters.includes(first) ? { shape: "flags", square: [null, first] } : null;
}

function searchesAt(outline: Outline, piece: Piece, isChosen: boolean): Search[] {
  const owner = functionOf(piece);
  const loops = around(piece).filter((it) => owner && is("loop")(it) && holds(owner, it));
  const [loop, outer] = [loops[0], loops.at(-1)];
  if (!owner || !loop || !outer || is("loop")(piece)) return [];
  const inLoop = outline.pieces.filter((it) => it !== loop && holds(loop, it));
  const calls = inLoop.filter((it) => it.statement.calls.length > 0 && reachedFrom(outline, it).includes(owner));
  const counters = countersOf(outline, loop);
  const isCall = calls.includes(piece);
  const mask = counters.find((name) => new RegExp(`<<\\s*${name}\\b`).test(outline.code.slice(loop.from, loop.to)));
  const found = (isCall || !is("other")(piece) ? [] : writesOf(outline, piece)).flatMap((write) => {
    // Without recursion, the loop runs through the rows as well.
    const shape = shapeOf(write, calls.length > 0 ? counters : counters.filter((it) => it !== write.indexes[0]));
    return shape ? [{ piece, write, ...shape }] : [];
  });
  const [col = mask] = isChosen ? counters : [];
  if (found.length === 0 && col && (isCall || (isChosen && calls.length > 0 && is("other")(piece)))) {
    const write: Write = { name: "", indexes: [], kind: "set", value: "" };
    found.push({ piece, write, shape: "masks", square: [null, col] });
  }
  return found.flatMap((it): Search[] => {
    const { name, indexes, kind, value } = it.write;
    const isSame = (other: Write): boolean =>
      other.name === name && other.kind === kind && `${other.indexes}` === `${indexes}`;
    const inOuter = outline.pieces.filter((other) => holds(outer, other));
    const climbs = inOuter.some((other) => isAdvance(other, indexes[0]));
    const falls = inOuter.some(({ writes }) => writes.some((it) => it.name === indexes[0] && it.value.includes("-")));
    const isIterative = calls.length === 0 && it.shape === "list" && climbs && falls;
    const goesOn = calls.some((call) => call.from >= piece.from);
    if (it.shape === "grid" && BLANK.test(value)) return [];
    if (!isIterative && !goesOn && !(isChosen && (calls.length > 0 || it.square[0]))) return [];
    const places =
      isIterative && kind === "step"
        ? inOuter.filter((other) => is("other")(other) && other.writes.some(isSame))
        : [piece];
    return [{ ...it, owner, loop: isIterative ? outer : loop, calls, places, lifts: [], goesUnaided: true }];
  });
}

/** It goes on to the next row, in a search without recursion. */
export const isAdvance = ({ writes }: Piece, row: string | undefined): boolean =>
  writes.some(({ name, kind, value }) => name === row && kind === "step" && value.includes("+"));

function withLifts(outline: Outline, search: Search, chosen?: number[]): Search {
  const { owner, loop, piece, write, shape, calls } = search;
  const others = outline.pieces.filter((it) => holds(owner, it) && !search.places.includes(it) && is("other")(it));
  const isUndo = (it: Write): boolean =>
    it.name === write.name &&
    it.indexes.length >= write.indexes.length &&
    (it.kind === "pop" || (it.kind !== "push" && (it.value !== write.value || it.kind === "step")));
  const lifts = others.flatMap((other): Search["lifts"] => {
    const undo = writesOf(outline, other).find(isUndo);
    const [row = "", col = ""] = undo?.indexes ?? [];
    const square: Square | null = shape === "grid" && [row, col].every(isArithmetic) ? [row, col] : null;
    const isInReach = square !== null || (calls.length > 0 && holds(loop, other));
    const isLift = chosen ? chosen.includes(other.statement.line) : undo && (square || other.from > piece.from);
    return isLift && isInReach ? [{ piece: other, square }] : [];
  });
  // Where the board changes in some way that is not understood, no undo can be said to be missing.
  const changesBoard = (it: Piece): boolean => {
    const { reads, sets, changes } = it.statement;
    const helpers = calls.includes(it) ? [] : reachedFrom(outline, it);
    const inHelpers = outline.pieces.filter((other) => helpers.some((helper) => holds(helper, other)));
    const isHanded = reads.includes(write.name) && holds(loop, it);
    return (
      (holds(loop, it) && (sets.includes(write.name) || new RegExp(`[\\w>\\]]\\s+${write.name}\\b`).test(it.code))) ||
      (changes.includes(write.name) && !it.writes.every((other) => other.value === write.value)) ||
      inHelpers.some(({ statement }) => statement.changes.some((name) => isHanded || name === write.name)) ||
      (reads.includes(write.name) && calledIn(it.code).some((name) => /fill|memset|memcpy|clear|assign/.test(name)))
    );
  };
  const isOpaque = others.some((it) => !lifts.some((lift) => lift.piece === it) && changesBoard(it));
  return { ...search, lifts, goesUnaided: isOpaque || shape === "list" || shape === "masks" };
}

/** The likeliest search, on the chosen lines if there are any. */
export function findSearch(outline: Outline, chosen?: MoveLines): Search | null {
  const isChosen = Boolean(chosen?.place.length);
  const pieces = outline.pieces.filter(({ statement }) => !isChosen || chosen?.place.includes(statement.line));
  const rank = ({ shape, calls }: Search): number => SHAPES.indexOf(shape) + (calls.length > 0 ? 0 : SHAPES.length);
  const [best] = pieces.flatMap((it) => searchesAt(outline, it, isChosen)).sort((a, b) => rank(a) - rank(b));
  return best ? withLifts(outline, best, chosen?.lift.length ? chosen.lift : undefined) : null;
}

/** The lines that change something, or call something, in a function that has a loop. */
export function candidateLines({ pieces }: Outline): number[] {
  const acts = ({ statement: { changes, calls } }: Piece): boolean => changes.length + calls.length > 0;
  const found = pieces.filter((it) => acts(it) && !is("loop")(it) && around(it).some(is("loop")));
  return [...new Set(found.map(({ statement }) => statement.line))];
}
