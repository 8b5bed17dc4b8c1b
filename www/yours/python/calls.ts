// The calls of a recording's recursive functions, as a tree whose steps are calls and returns.

import type { Journal } from "./journal.ts";
import type { Scope } from "./outline.ts";
import { Playhead, type Remark } from "./playhead.ts";
import { BOX, CALL, ENTER, GIVE, LEAVE, LINE, NUMBER, PRINT, RAISE, SEPARATOR, SET } from "./wire.ts";

export type Call = {
  scope: Scope;
  parent: Call | null;
  /** How many calls of the tree wait for it. */
  depth: number;
  /** The line that made it, or 0. */
  line: number;
  /** The values that its parameters began with. */
  given: number[];
  /** The moments of its two steps, and of its first result. What never happens is at Infinity. */
  begins: number;
  ends: number;
  gives: number;
  /** Its step that returns, from 1. */
  exit: number;
  result?: Remark;
  /** An exception ends it. */
  raises?: boolean;
};

export type CallTree = {
  /** In the order in which they begin. */
  calls: Call[];
  /** The call that each step begins or ends, and that step's moment. */
  steps: Call[];
  moments: number[];
};

/** When a generator only pauses, this event comes three words before its LEAVE. */
const YIELD = (1 << 4) | GIVE;
const NEVER = Number.POSITIVE_INFINITY;

function replay(journal: Journal, last: number, take: (kind: number, argument: number, head: Playhead) => void): void {
  const head = new Playhead(journal.outline);
  while (head.at < journal.head.at && head.moment <= last) {
    const word = journal.words[head.at] ?? 0;
    take(word & 15, word >>> 4, head);
    head.advance(journal.words);
  }
}

/** The functions that were called while they were running, and the containers and counters that only ever grew. */
function survey(journal: Journal, last: number): { recursive: Set<Scope>; growth: Map<number, number[]> } {
  const { words, texts, outline } = journal;
  const [recursive, running] = [new Set<Scope>(), new Map<Scope, number>()];
  const [sizes, growth, spoilt] = [new Map<number, number>(), new Map<number, number[]>(), new Set<number>()];
  replay(journal, last, (kind, argument, { at, frame }) => {
    const scope = kind === ENTER ? outline.scopes[argument] : kind === LEAVE && frame.scope;
    if (scope) {
      const before = running.get(scope) ?? 0;
      if (kind === ENTER && before > 0) recursive.add(scope);
      running.set(scope, before + (kind === ENTER ? 1 : -1));
    }
    const [key = 0, value = 0] = [words[at], words[at + 1]];
    const isCounter = kind === SET && outline.shared.has(argument) && (value & 3) === NUMBER;
    if (kind !== BOX && !isCounter) return;
    const [shape, length] = isCounter ? ["list", value >> 2] : (texts[value] ?? "").split(SEPARATOR, 2);
    const [size, before] = [Number(length), sizes.get(key)];
    sizes.set(key, size);
    if (before === undefined || size === before) return;
    if (size < before || shape === "dict" || (isCounter && size > before + 1)) spoilt.add(key);
    else if (!growth.get(key)?.push(at)) growth.set(key, [at]);
  });
  for (const key of spoilt) growth.delete(key);
  return { recursive, growth };
}

/** Up to the moment `last`. A program that did not finish there keeps its calls open. */
export function callTreeOf(journal: Journal, last: number, isFinished: boolean): CallTree {
  const until = isFinished ? last : last - 1;
  const { recursive, growth } = survey(journal, until);
  const stores = new Set([...growth.values()].flat());
  const tree: CallTree = { calls: [], steps: [], moments: [] };
  // A generator that has yielded stays open, though it is not running.
  const open: Call[] = [];
  let [running, isFresh, isUnwinding] = [0, false, false];
  function step(call: Call, moment: number): number {
    tree.moments.push(Math.min(last, Math.max(moment, tree.moments.at(-1) ?? 0)));
    return tree.steps.push(call);
  }
  function closeTo(depth: number, moment: number): void {
    for (const call of open.splice(depth).reverse()) [call.ends, call.exit] = [moment, step(call, moment)];
  }
  replay(journal, until, (kind, argument, { at, frame, moment }) => {
    if (kind === RAISE || kind === LINE) isUnwinding = kind === RAISE;
    const [call, scope] = [open[running - 1], journal.outline.scopes[argument]];
    if (kind === CALL) isFresh = true;
    else if (kind === ENTER && scope && recursive.has(scope)) {
      if (isFresh || open[running]?.scope !== scope) {
        closeTo(running, moment);
        const times = { begins: moment + 1, ends: NEVER, gives: NEVER, exit: NEVER };
        const next: Call = { scope, parent: call ?? null, depth: running, line: frame.line, given: [], ...times };
        tree.calls.push(next);
        open.push(next);
        step(next, next.begins);
      }
      running++;
    } else if (call && kind === LEAVE && frame.scope === call.scope) {
      running--;
      if (journal.words[at - 3] !== YIELD || frame.result?.verb !== "yielded") {
        [call.result, call.raises] = [frame.result, isUnwinding];
        closeTo(running, moment);
      }
    } else if (call && kind === SET && moment < call.begins) call.given.push(journal.words[at + 1] ?? 0);
    else if (call && (kind === PRINT || stores.has(at) || (kind === GIVE && argument > 0 && running === open.length)))
      call.gives = Math.min(call.gives, moment + 1);
    if (kind === ENTER) isFresh = false;
  });
  return tree;
}
