// Where each call of the tracer goes in the source. None adds a line, so every line keeps its number.
import { atomsOf, COMPARISON, isPlainComparison, namesIn, parts } from "./code.ts";
import type { Dialect, Hook } from "./dialect.ts";
import {
  around,
  functionOf,
  holds,
  is,
  type Outline,
  type Piece,
  type Range,
  reachedFrom,
  type Test,
} from "./outline.ts";
import { countersOf, isAdvance, type Search, type Square } from "./search.ts";

export type Hooks = { hooks: Hook[]; tests: Test[]; isDeferred: boolean };

const declares = (piece: Piece): boolean => is("other")(piece) && /^[\w:]+(<[^=]*>|\[\])*[\s*&]+\w/.test(piece.code);
const isPlain = ({ test }: Piece): boolean =>
  atomsOf({ text: test, from: 0 }).every(({ text }) => isPlainComparison(text));

/** In a program that places first and tests afterwards, the code that runs once the queen has passed. */
function passages(outline: Outline, search: Search): Range[] {
  const { loop, piece, calls, lifts, write } = search;
  const inLoop = outline.pieces.filter((it) => it !== loop && holds(loop, it));
  const [call] = calls;
  if (!call) {
    const [row = ""] = write.indexes;
    const isOnRow = (it: Piece): boolean =>
      is("branch")(it) && namesIn(it.test.replace(/\[[^\]]*\]/g, "")).includes(row);
    const isResult = (it: Piece): boolean =>
      it.parent !== null &&
      isOnRow(it.parent) &&
      ![row, write.name].some((name) => it.writes.some((it) => it.name === name));
    const goesOn = (it: Piece): boolean => isAdvance(it, row) || (isResult(it) && !is("branch")(it) && !declares(it));
    return write.kind === "step" ? inLoop.filter(goesOn) : [];
  }
  const gate = inLoop.find((it) => is("branch")(it) && it.from > piece.from && it.from < call.from && !isPlain(it));
  const arm = gate?.arms.find((it) => holds(it, call));
  if (!gate || calls.includes(gate)) return [];
  // A queen that fails and is not lifted has to be seen on the board.
  if (!search.goesUnaided && (!arm || lifts.length === 0 || lifts.some((it) => holds(gate, it.piece)))) return [];
  if (arm) return [arm];
  const skips = inLoop.some((it) => it.parent === gate && is("continue")(it));
  return skips ? [{ from: gate.to, to: gate.to }] : [];
}

/** The arm of the base case, if it takes any board that gets there. */
function acceptance(
  { pieces }: Outline,
  { owner, loop, calls }: Search,
  counters: string[],
): [arm: Range, line: number] | null {
  const goesOn = (arm: Range): boolean => [loop, ...calls].some((it) => holds(arm, it));
  const isOnDepth = ({ statement: { reads } }: Piece): boolean =>
    reads.some((it) => owner.statement.sets.includes(it)) && !reads.some((it) => counters.includes(it));
  const base = pieces.find((it) => is("branch")(it) && holds(owner, it) && isPlainComparison(it.test) && isOnDepth(it));
  const arm = base?.arms.find((it) => !goesOn(it));
  const inside = pieces.filter((it) => arm && holds(arm, it));
  const sifts = inside.some((it) => (it.parent === base ? is("branch")(it) : is("return")(it)));
  const isInPlace = base && (base.from < loop.from || calls.some((it) => holds(base, it)));
  return arm && isInPlace && !sifts ? [arm, base.statement.line] : null;
}

/** The expression that the search's counters are compared with, if it is the same for all. */
function sizeIn(
  { pieces, tests }: Outline,
  { owner, loop, calls, write, square }: Search,
  counters: string[],
): string | null {
  const own = pieces.filter((it) => it !== owner && holds(owner, it));
  const isInner = (it: Piece): boolean => it.parent !== owner || it.from >= loop.from || is("loop")(it);
  const moving = [...counters, ...square.flatMap((it) => namesIn(it ?? "")).filter((it) => it !== write.name)];
  const varies = (name: string): boolean =>
    moving.includes(name) ||
    own.some((it) => it.statement.sets.includes(name) && isInner(it)) ||
    (owner.statement.sets.includes(name) &&
      calls.some(({ code }) => !new RegExp(`[(,]\\s*${name}\\s*[,)]`).test(code)));
  const isOwn = ({ piece }: Test): boolean =>
    piece === loop || (own.includes(piece) && (calls.length === 0 || !is("loop")(piece)));
  const bounds = tests.filter(isOwn).flatMap(({ condition: { text } }) => {
    const sides = parts(text, COMPARISON).map((it) =>
      it.text.replace(/^\((?:int\))?|\)$(?<!\(\))/g, "").replace(/\s*[+-]\s*1$/, ""),
    );
    const isBound = sides.length === 2 && sides.some((it) => namesIn(it).some(varies));
    return isBound ? sides.filter((it) => /^[A-Za-z_]\w*(\.(length|size)(\(\))?)?$/.test(it) && !varies(it)) : [];
  });
  const named = [...new Set(bounds)].filter((it) => !/^(true|false)$/.test(it));
  // A list may grow with the search, or keep a place to spare, so only a grid's length is the size.
  const sure = named.filter((it) => !it.includes(".") || (loop.test.includes(it) && /=\s*0\b/.test(loop.code)));
  return sure.length === 1 ? (sure[0] ?? null) : (sure.find((it) => /^(n|size)$/i.test(it)) ?? null);
}

/** `n` is the size, if the copy's own main chooses it. */
export function hooksFor(outline: Outline, search: Search, dialect: Dialect, n: number | null): Hooks {
  const { owner, loop, piece, calls, square } = search;
  const { pieces, code } = outline;
  const hooks: Hook[] = [];
  const call = (name: string, ...given: (string | number)[]): string =>
    `${dialect.tracer}qs_${name}(${given.join(", ")});`;
  const whole = (text: string): string => `(int)(${text})`;
  const enclose = ({ from, to }: Range, before: string, after = ""): void => {
    const isBare = from === to;
    hooks.push({ from, to, before: isBare ? ` ${before}` : `{ ${before} `, after: isBare ? "" : ` ${after} }` });
  };

  const isRecursive = calls.length > 0;
  const line = square.find((it) => it && !it.includes("[")) ?? "0";
  const depth = isRecursive ? "qs_d" : `${whole(line)} + 1`;
  const at = (it: Square): string[] => it.map((side) => (side ? whole(side) : "qs_d - 1"));
  const loops = [loop, ...around(loop).filter((it) => is("loop")(it) && holds(owner, it))];
  const counters = loops.flatMap((it) => countersOf(outline, it));
  const outer = loops.at(-1) ?? loop;
  const stated = n ?? sizeIn(outline, search, counters);
  const size = stated === null ? "0" : whole(`${stated}`);
  const label = /\b(?!default|case)\w+\s*:\s*$/.exec(code.slice(Math.max(0, outer.from - 80), outer.from))?.[0] ?? "";
  const wholeLoop = { from: outer.from - (/^\d/.test(label) ? 0 : label.length), to: outer.to };

  const setIn = (it: Piece): boolean =>
    square.some((side) =>
      namesIn(side ?? "").some(
        (name) => it.statement.sets.includes(name) || new RegExp(`\\bint\\s+${name}\\b`).test(it.code),
      ),
    );
  if (isRecursive) {
    const inLoops = pieces.filter((it) => holds(outer, it));
    const isFixed = (side: string | null): boolean =>
      !side?.includes("[") &&
      !namesIn(side ?? "").some((name) => inLoops.some((it) => it.statement.sets.includes(name)));
    const row = at(square).find((_, side) => isFixed(square[side] ?? null));
    const start = pieces.find((it) => !holds(owner, it) && it.statement.calls.includes(owner.statement.text));
    const caller = `qs_d > 1 ? ${calls[0]?.statement.line} : ${start?.statement.line ?? 0}`;
    const begin = `int qs_d = ${call("begin", size)}${row ? ` ${call("call", row, "qs_d", caller)}` : ""}`;
    enclose(wholeLoop, begin, /^(true|1|)$/.test(outer.test.trim()) ? "" : call("finish", "qs_d"));
  } else enclose(wholeLoop, call("begin", size));

  const turn = call("turn", depth, ...at(square));
  const place = call("place", depth, piece.statement.line);
  const passed = passages(outline, search);
  const [body] = loop.arms;
  const isKnownEarly =
    search.write.kind !== "step" &&
    !pieces.some((it) => it !== loop && holds(loop, it) && it.from <= piece.from && setIn(it));
  const opensEarly = body && isKnownEarly && (passed.length === 0 || piece.parent !== loop);
  if (opensEarly) enclose(body, turn);
  for (const range of passed) enclose(range, place);
  const placing = [opensEarly ? "" : turn, passed.length > 0 ? "" : place].join("");
  // A hook cannot follow a recursive call, which returns too late, or a declaration, which cannot be put in braces.
  for (const it of search.places) {
    if (declares(it)) enclose({ from: it.from, to: it.from }, placing);
    else if (search.write.kind === "step") enclose(it, "", placing);
    else enclose(it, placing);
  }
  for (const { piece: it, square } of search.lifts) {
    const lift = square
      ? call("lift", holds(outer, it) ? depth : 0, ...at(square), it.statement.line)
      : call("undo", depth, it.statement.line);
    enclose({ from: it.from, to: declares(it) ? it.from : it.to }, lift);
  }
  const accepted = isRecursive ? acceptance(outline, search, counters) : null;
  if (accepted) enclose(accepted[0], call("solution", accepted[1]));

  const helpers = pieces.filter((it) => holds(owner, it)).flatMap((it) => reachedFrom(outline, it));
  const tests = outline.tests.filter(({ piece, condition }) => {
    const within = functionOf(piece);
    const isSearched =
      within && (within === owner || helpers.includes(within)) && !/\bconst(expr|eval)\b/.test(within.code);
    return isSearched && !condition.isRange;
  });
  tests.forEach(({ from, to }, number) => {
    hooks.push({ from, to, before: `${dialect.tracer}qs_test(${number}, ${dialect.truth}(`, after: "))" });
  });
  return { hooks, tests, isDeferred: passed.length > 0 };
}

/** Hooks nest: the one that starts first, or was made first, ends last. */
export function withHooks(source: string, hooks: Hook[]): string {
  const ends = hooks.flatMap(({ from, to, before, after }, order) => [
    { at: from, text: before, rank: from === to ? [1, 0, order] : [2, -to, order] },
    { at: to, text: after, rank: [0, -from, -order] },
  ]);
  ends.sort((a, b) => a.at - b.at || (a.rank.map((it, at) => it - (b.rank[at] ?? 0)).find(Boolean) ?? 0));
  return (
    ends.map(({ at, text }, index) => source.slice(ends[index - 1]?.at ?? 0, at) + text).join("") +
    source.slice(ends.at(-1)?.at ?? 0)
  );
}
