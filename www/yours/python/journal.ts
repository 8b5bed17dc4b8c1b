// Keeps a recording as it arrives, with an index by which any moment of it is quickly found.

import type { Outline } from "./outline.ts";
import { Playhead } from "./playhead.ts";
import { ensure } from "./untrusted.ts";
import {
  BOX,
  LINE,
  MOST_DETAILED_EVENTS,
  MOVE,
  PRINT,
  RAISE,
  RAN,
  SET,
  TEST,
  TRACE_EVENT,
  TRIED,
  TURN,
  TURN_BEGINS,
  WROTE,
} from "./wire.ts";

const WORDS_BETWEEN_BOOKMARKS = 1024;

/** How many of the first `length` entries pass, given that those which do come first. */
function countWhile(length: number, passes: (index: number) => boolean): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (passes(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

export class Journal {
  readonly outline: Outline;
  readonly texts: string[] = [];
  /** At the end of what has arrived. */
  readonly head: Playhead;
  /** Moves and trace events, as crates/judge/src/trace/watched.rs reads them. */
  readonly moves: number[] = [];
  readonly momentOfMove: number[] = [];
  /** The moment of the latest exception. */
  raisedAt = 0;
  private readonly n: number;
  /** Where the conditions are that ended a turn with no queen placed. */
  readonly deciding = new Set<number>();
  private lastTest = { at: 0, moment: 0 };
  /** The moves whose line has yet to show, in the next moment. */
  private readonly awaiting: number[] = [];
  words = new Int32Array(1 << 12);
  private readonly bookmarks: Playhead[];
  /** Where each shared variable, and each container, was set. A key is the event's word. */
  private readonly changes = new Map<number, number[]>();
  private readonly printedTotals: number[] = [];
  private readonly printMoments: number[] = [];

  constructor(outline: Outline, n: number) {
    this.outline = outline;
    this.n = n;
    this.head = new Playhead(outline);
    this.bookmarks = [this.head.fork()];
  }

  append(piece: Int32Array): void {
    const { head } = this;
    const end = head.at + piece.length;
    if (end > this.words.length) {
      const larger = new Int32Array(Math.ceil(end * 1.5));
      larger.set(this.words);
      this.words = larger;
    }
    this.words.set(piece, head.at);
    let nextBookmark = (this.bookmarks.at(-1)?.at ?? 0) + WORDS_BETWEEN_BOOKMARKS;
    while (head.at < end) {
      const { at, moment } = head;
      head.advance(this.words);
      if (head.moment > moment) for (const place of this.awaiting.splice(0)) this.moves[place] = head.line;
      this.index(this.words[at] ?? 0, at);
      if (head.at >= nextBookmark) {
        this.bookmarks.push(head.fork());
        nextBookmark = head.at + WORDS_BETWEEN_BOOKMARKS;
      }
    }
    ensure(head.at === end);
  }

  /** A playhead just after this moment, which must have arrived. */
  seek(moment: number): Playhead {
    const { bookmarks } = this;
    const before = countWhile(bookmarks.length, (index) => (bookmarks[index] as Playhead).moment < moment);
    const playhead = (bookmarks[Math.max(0, before - 1)] as Playhead).fork();
    while (playhead.moment < moment) playhead.advance(this.words);
    return playhead;
  }

  /** What a shared variable (SET) or a container (BOX) held at a playhead. */
  latest(kind: number, number: number, { at }: Pick<Playhead, "at">): number | undefined {
    const places = this.changes.get((number << 4) | kind) ?? [];
    const place = places[countWhile(places.length, (index) => (places[index] as number) < at) - 1];
    return place === undefined ? undefined : this.words[place + 1];
  }

  momentOfOutput(characters: number): number {
    if (characters <= 0) return 0;
    const totals = this.printedTotals;
    const index = countWhile(totals.length, (index) => (totals[index] as number) < characters);
    return this.printMoments[index] ?? this.head.moment;
  }

  /** With no line, it gets that of the next moment. */
  private report(kind: number, first: number, second: number, line: number | null, moment: number): void {
    const end = this.moves.push(kind, first, second, line ?? 0);
    if (line === null) this.awaiting.push(end - 1);
    this.momentOfMove.push(moment);
  }

  /** Passes on to the judge what the search did line by line, for the start of the run. */
  private reportDetail(kind: number, argument: number, at: number): void {
    const { head, words, outline } = this;
    if (outline.search === null || this.momentOfMove.length >= MOST_DETAILED_EVENTS) return;
    if (kind === BOX) this.report(WROTE, argument, words[at + 1] ?? 0, null, head.moment + 1);
    else if (kind === TURN) this.report(TURN_BEGINS, words[at + 1] ?? 0, words[at + 2] ?? 0, 0, head.moment + 1);
    else if (kind === LINE && head.frame.scope.name === outline.search) this.report(RAN, 0, 0, argument, head.moment);
  }

  private index(word: number, at: number): void {
    const [kind, argument] = [word & 15, word >>> 4];
    this.reportDetail(kind, argument, at);
    if (kind === BOX || (kind === SET && this.outline.shared.has(argument))) {
      const places = this.changes.get(word);
      if (places) places.push(at);
      else this.changes.set(word, [at]);
    } else if (kind === MOVE) {
      const [move, row, col] = [argument & 3, (argument >> 2) & 63, argument >> 8];
      ensure(move <= 1 && row < this.n && col < this.n);
      this.report(move, row, col, null, this.head.moment + 1);
    } else if (kind === TEST) {
      const condition = this.outline.structure.conditions[argument >> 1];
      ensure(condition !== undefined);
      if (condition.outcomes) condition.outcomes[argument & 1 ? 1 : 0]++;
      if (!condition.isRange) this.lastTest = { at, moment: this.head.moment + 1 };
    } else if (kind === TURN) {
      this.lastTest = { at, moment: this.head.moment + 1 };
    } else if (kind === TRACE_EVENT) {
      // A refusal is known only at the next turn, and belongs with the condition that decided it.
      const isRefusal = argument === TRIED && ((this.words[at + 3] ?? 0) & 3) === 0;
      if (isRefusal) this.deciding.add(this.lastTest.at);
      const [first = 0, second = 0, detail = 0] = this.words.subarray(at + 1, at + 4);
      this.report(argument, first, second, detail, isRefusal ? this.lastTest.moment : this.head.moment + 1);
    } else if (kind === PRINT) {
      this.printedTotals.push(this.head.printed);
      this.printMoments.push(this.head.moment + 1);
    } else if (kind === RAISE) {
      this.raisedAt = this.head.moment;
    }
  }
}
