// The call stack at one place in a recording, and how each event changes it.

import type { Outline, Scope } from "./outline.ts";
import { ensure } from "./untrusted.ts";
import { AT, BOX, CALL, ENTER, GIVE, LEAVE, LINE, MOVE, PRINT, RAISE, SET, TEST, TRACE_EVENT, TURN } from "./wire.ts";

const DEEPEST = 4000;

export type Frame = {
  scope: Scope;
  caller: Frame | null;
  depth: number;
  line: number;
  /** By slot. */
  values: Map<number, number>;
  /** The values that its parameters began with. */
  given: number[];
  result?: Remark;
  /** Where the latest turn of its search loop began. */
  turn?: number;
  /** Only this playhead may change the frame. Any other works on a copy. */
  owner: symbol;
};

export type Remark = { verb: "calls" | "returned" | "yielded" | "remembered"; scope: Scope; value?: number };

export class Playhead {
  at = 0;
  moment = 0;
  printed = 0;
  /** The line of the latest moment, and what a call on it gave. */
  line = 0;
  remark: Remark | undefined;
  frame: Frame;
  private pending: Remark | undefined;
  private key = Symbol();
  private readonly outline: Outline;

  constructor(outline: Outline) {
    this.outline = outline;
    this.frame = this.newFrame(0, null);
  }

  /** A playhead at the same place. The two share their frames until one of them moves. */
  fork(): Playhead {
    const twin = Object.assign(new Playhead(this.outline), this, { key: Symbol() });
    this.key = Symbol();
    return twin;
  }

  /** Takes the next event. */
  advance(words: Int32Array): void {
    const word = words[this.at++] ?? 0;
    const argument = word >>> 4;
    switch (word & 15) {
      case LINE:
      case RAISE:
        ensure(argument >= 1 && argument <= this.outline.lines);
        this.ownFrame().line = argument;
        this.arrive(this.pending);
        break;
      case AT:
        ensure(argument <= this.outline.lines);
        this.ownFrame().line = argument;
        break;
      case SET:
        this.set(argument, words[this.at++] ?? 0);
        break;
      case CALL:
        // The page's own call of a LeetCode class is on no line.
        if (this.frame.line) this.arrive({ verb: "calls", scope: this.scope(argument) });
        break;
      case ENTER:
        this.frame = this.newFrame(argument, this.frame);
        this.pending = undefined;
        break;
      case LEAVE:
        ensure(this.frame.caller !== null);
        this.pending = this.frame.result ?? { verb: "returned", scope: this.frame.scope };
        this.frame = this.frame.caller;
        break;
      case GIVE:
        this.ownFrame().result = {
          verb: argument === 2 ? "remembered" : argument ? "yielded" : "returned",
          scope: this.frame.scope,
          value: words[this.at++],
        };
        break;
      case TURN:
        this.ownFrame().turn = this.at - 1;
        this.at += 2;
        break;
      case BOX:
      case TEST:
      case TRACE_EVENT:
        this.at += this.outline.lengthOf(word) - 1;
        break;
      case PRINT:
        this.printed += argument;
        break;
      default:
        ensure((word & 15) === MOVE);
    }
  }

  private arrive(remark: Remark | undefined): void {
    this.moment++;
    this.line = this.frame.line;
    this.remark = remark;
    this.pending = undefined;
  }

  private set(slot: number, value: number): void {
    ensure(slot < this.outline.names.length);
    const frame = this.ownFrame();
    frame.values.set(slot, value);
    if (!frame.line && frame.scope.parameters[frame.given.length] === slot) frame.given.push(value);
  }

  private scope(index: number): Scope {
    const scope = this.outline.scopes[index];
    ensure(scope !== undefined);
    return scope;
  }

  private newFrame(index: number, caller: Frame | null): Frame {
    const depth = caller ? caller.depth + 1 : 0;
    ensure(depth <= DEEPEST);
    return { scope: this.scope(index), caller, depth, line: 0, values: new Map(), given: [], owner: this.key };
  }

  private ownFrame(): Frame {
    const { frame } = this;
    if (frame.owner !== this.key) {
      this.frame = { ...frame, values: new Map(frame.values), given: [...frame.given], owner: this.key };
    }
    return this.frame;
  }
}
