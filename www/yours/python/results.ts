// Which calls give a result of the search. Where the evidence is weak, none does.

import type { Call } from "./call.ts";
import type { Journal } from "./journal.ts";
import type { Playhead } from "./playhead.ts";
import { BOX, BOXED, NUMBER, PRINT, REFERENCE, SEPARATOR, SET, TEXT } from "./wire.ts";

/** One way to give results: a line that prints, a container that grows, or a counter. */
type Outlet = {
  uses: [call: Call, moment: number][];
  /** A container's length, or a counter's value. */
  size: number;
  isRuledOut: boolean;
  /** It only ever gained lists, as copies of a partial answer are. Any call may add one of those. */
  gainsLists: boolean;
};

/** Other counters, such as `calls`, measure the search. */
const COUNTS_RESULTS = /count|cnt|total|sol|found|way|res|ans|path|tour/i;
const MEASURES_SEARCH = /call|step|node|visit|dead|fail|back|prun/i;

const isLeaf = ({ firstChild }: Call): boolean => firstChild === null;

export class ResultFinder {
  readonly #journal: Journal;
  /** By the word of their event. A print's has its line in place of its length. */
  readonly #outlets = new Map<number, Outlet>();

  constructor(journal: Journal) {
    this.#journal = journal;
  }

  /** Takes the event at the playhead. `call` is the running one. */
  take(kind: number, argument: number, { at, moment, frame }: Playhead, call: Call | undefined): void {
    const { words, texts, outline } = this.#journal;
    const [key = 0, value = 0] = [words[at], words[at + 1]];
    if (kind === PRINT && call) {
      let own = frame;
      while (own.scope !== call.scope && own.caller) own = own.caller;
      this.#outlet((own.line << 4) | PRINT, 0, false).uses.push([call, moment + 1]);
    } else if (kind === SET && outline.shared.has(argument) && (value & 3) === NUMBER) {
      const name = outline.names[argument] ?? "";
      const outlet = this.#outlet(key, value >> 2, !COUNTS_RESULTS.test(name) || MEASURES_SEARCH.test(name));
      outlet.isRuledOut ||= value >> 2 > outlet.size + 1;
      this.#grow(outlet, value >> 2, false, call, moment);
    } else if (kind === BOX) {
      const [shape, length, first = ""] = (texts[value] ?? "").split(SEPARATOR, 3);
      // One that a call makes for itself holds only a part of the answer.
      const outlet = this.#outlet(key, Number(length), call !== undefined || (shape !== "list" && shape !== "set"));
      if (!outlet.isRuledOut) this.#grow(outlet, Number(length), this.#isList(first, at), call, moment);
    }
  }

  /** Sets `gives` of each call that gives one. */
  mark(calls: Call[]): void {
    const outlets = [...this.#outlets.values()].filter(
      ({ isRuledOut, gainsLists, uses }) => !isRuledOut && (gainsLists || uses.every(([call]) => isLeaf(call))),
    );
    const uses = outlets.flatMap((it) => it.uses);
    for (const call of calls) if (call.yields && isLeaf(call)) uses.push([call, call.yields.moment]);
    for (const [call, moment] of uses) call.gives = Math.min(call.gives, moment);
    const found = uses.length === 0 && this.#firstFound(calls);
    if (found) found.gives = found.ends;
  }

  #outlet(key: number, size: number, isRuledOut: boolean): Outlet {
    const outlet = this.#outlets.get(key) ?? { uses: [], size, isRuledOut, gainsLists: (key & 15) === BOX };
    this.#outlets.set(key, outlet);
    return outlet;
  }

  #grow(outlet: Outlet, size: number, gainsList: boolean, call: Call | undefined, moment: number): void {
    if (size === outlet.size) return;
    outlet.isRuledOut ||= size < outlet.size;
    outlet.gainsLists &&= gainsList;
    outlet.size = size;
    if (call && !outlet.isRuledOut) outlet.uses.push([call, moment + 1]);
  }

  #isList(item: string, at: number): boolean {
    const text = item[0] === REFERENCE && this.#journal.latest(BOX, Number(item.slice(1)), { at });
    return typeof text === "number" && Boolean(this.#journal.texts[text]?.startsWith(`list${SEPARATOR}`));
  }

  /** In a search that stops at its first answer: the deepest call of the one line of calls that pass success up. */
  #firstFound(calls: Call[]): Call | undefined {
    const success = calls[0]?.result?.value ?? NUMBER;
    const isTrue = (success & 3) === TEXT && this.#journal.texts[success >> 2] === "True";
    const line = calls.filter(({ result }) => result?.value === success);
    const isOneLine = line.every((call, depth) => call.depth === depth) && line.length > 1;
    // Without a choice it is a plain test, such as whether a word is a palindrome.
    const { statements } = this.#journal.outline.structure;
    const isInLoop = (at: number | null): boolean =>
      at !== null && (statements[at]?.kind === "loop" || isInLoop(statements[at]?.parent ?? null));
    const chooses =
      calls.length > line.length || statements.some((it) => it.line === line[1]?.line && isInLoop(it.parent));
    return (isTrue || (success & 3) === BOXED) && isOneLine && chooses ? line.at(-1) : undefined;
  }
}
