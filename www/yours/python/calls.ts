// The calls of a recording's recursive functions, as a tree whose steps are calls and returns.

import type { Call, CallTree } from "./call.ts";
import type { Journal } from "./journal.ts";
import type { Scope } from "./outline.ts";
import { Playhead } from "./playhead.ts";
import { ResultFinder } from "./results.ts";
import { CALL, ENTER, GIVE, LEAVE, LINE, PRINT, RAISE, SET } from "./wire.ts";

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

/** The functions that were called while they were running, and those through which that happened. */
function recursiveScopes(journal: Journal, last: number): Set<Scope> {
  const [recursive, running] = [new Set<Scope>(), new Map<Scope, number>()];
  replay(journal, last, (kind, argument, { frame }) => {
    const scope = kind === ENTER ? journal.outline.scopes[argument] : kind === LEAVE && frame.scope;
    if (!scope) return;
    const before = running.get(scope) ?? 0;
    running.set(scope, before + (kind === ENTER ? 1 : -1));
    if (kind !== ENTER || before === 0) return;
    recursive.add(scope);
    for (let it = frame; it.scope !== scope && it.caller; it = it.caller) recursive.add(it.scope);
  });
  return recursive;
}

/** Up to the moment `last`. A program that did not finish there keeps its calls open. */
export function callTreeOf(journal: Journal, last: number, isFinished: boolean): CallTree {
  const until = isFinished ? last : last - 1;
  const [recursive, results] = [recursiveScopes(journal, until), new ResultFinder(journal)];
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
  function begin(scope: Scope, parent: Call | null, line: number, begins: number): void {
    const times = { begins, ends: NEVER, gives: NEVER, entry: 0, exit: NEVER };
    const call: Call = { scope, parent, firstChild: null, depth: running, line, given: [], ...times };
    if (parent) parent.firstChild ??= call;
    tree.calls.push(call);
    open.push(call);
    call.entry = step(call, begins);
  }
  replay(journal, until, (kind, argument, head) => {
    const { at, frame, moment, printed } = head;
    if (kind === RAISE || kind === LINE) isUnwinding = kind === RAISE;
    const [call, scope] = [open[running - 1], journal.outline.scopes[argument]];
    results.take(kind, argument, head, call);
    if (kind === CALL) isFresh = true;
    else if (kind === ENTER && scope && recursive.has(scope)) {
      if (isFresh || open[running]?.scope !== scope) {
        closeTo(running, moment);
        begin(scope, call ?? null, frame.line, moment + 1);
      }
      running++;
    } else if (call && kind === LEAVE && frame.scope === call.scope) {
      running--;
      if (journal.words[at - 3] === YIELD && frame.result?.verb === "yielded") {
        call.yields = { count: (call.yields?.count ?? 0) + 1, value: frame.result.value ?? 0, moment };
      } else {
        [call.result, call.raises] = [frame.result, isUnwinding];
        closeTo(running, moment);
      }
    } else if (call && kind === SET && moment < call.begins) call.given.push(journal.words[at + 1] ?? 0);
    else if (call && kind === PRINT) {
      const { from = printed, to = printed, isInOneGo = true } = call.printed ?? {};
      call.printed = { from, to: printed + argument, isInOneGo: isInOneGo && to === printed };
    }
    if (kind === ENTER) isFresh = false;
  });
  results.mark(tree.calls);
  return tree;
}
