// One call of a recursion, and the tree of them all.

import type { Scope } from "./outline.ts";
import type { Remark } from "./playhead.ts";

export type Call = {
  scope: Scope;
  parent: Call | null;
  /** The first call that it makes. */
  firstChild: Call | null;
  /** How many calls of the tree wait for it. */
  depth: number;
  /** The line that made it, or 0. */
  line: number;
  /** The values that its parameters began with, and then that of `self`. */
  given: number[];
  /** The moments of its two steps, and of its first result. What never happens is at Infinity. */
  begins: number;
  ends: number;
  gives: number;
  /** Its step that begins it and the one that returns, from 1. */
  entry: number;
  exit: number;
  result?: Remark;
  /** The stretch of the output from the first thing that it printed itself to the last, and whether no other call printed in between. */
  printed?: { from: number; to: number; isInOneGo: boolean };
  /** How many values it yielded, and the last with its moment. */
  yields?: { count: number; value: number; moment: number };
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
