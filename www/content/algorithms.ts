// All that the page says about each algorithm. No other file tells them apart.

import type { Algorithm, Attack, CallView, Keys, Scene, Step } from "../engine/engine.ts";
import { at, domainOf, numbered, numberedKey } from "../engine/square.ts";
import { count, plural } from "../ui/format.ts";
import type { Memory } from "./memory.ts";
import { cellsRead, columnArray, domains, fullBoardCheck, masks, sets } from "./memory.ts";

export type Description = {
  label: string;
  /** For a field too narrow for the label's longest word. */
  short?: string;
  idea: string;
  /** What it does at each node, which placements alone do not show. */
  work: string;
  /** The bound on its time, and the words that follow it. */
  time: [bound: string, why: string];
  /** What it keeps besides its calls. */
  space: (n: number) => string;
  /** It places queens without asking whether they are safe. */
  blind: boolean;
  /** Null unless it takes try steps: how its check finds out, and the remark at the line that hits. */
  check: { how: (keys: Keys) => string; hit: (attack: Attack) => string } | null;
  /** Asides: on the probes of a check, and on a placement. */
  effort?: (probes: number) => string;
  whyPlaced?: (scene: Scene, step: Step) => string;
  /** The call that follows a placement, when `row` is to be filled next. */
  whatFollows: (scene: Scene, row: number) => string;
  /** A frame of its call stack. */
  frame: (call: CallView, depth: number) => string;
  memory: (scene: Scene) => Memory;
  /** The board shows its masks. */
  hasMasks?: true;
  /** For one that keeps domains: what a worksheet has to say of them. */
  domainsNote?: string;
};

export const keyIsTaken = ({ line, key }: Attack): string => `${numberedKey(line, key)} is taken`;
export const queenFound = ({ queen }: Attack): string => `queen on ${at(queen)}`;

/** The call that is made with `depth` queens on the board. */
export const extend = (depth: number): string => `extend(${numbered(depth)})`;

const byRow = (_: CallView, depth: number): string => `extend(row = ${numbered(depth)})`;
const goOn = (_: Scene, row: number): string => `Now call ${extend(row)} to fill the rows below.`;

const pruned = (who: string): Description["time"] => [
  "O(n!)",
  `bounds ${who}. The gap between its placements and n! on a plain board is what pruning saves.`,
];
const cells = (n: number): string => `n² = ${count(n * n)} cells`;
const columns = (n: number): string => `n = ${n} column numbers`;
const domainsKept = (n: number): string => `up to n² = ${count(n * n)} safe squares in each`;

/** From naive to clever. */
export const ALGORITHMS: Record<Algorithm, Description> = {
  "brute-force": {
    label: "Brute force",
    idea: "fill every row in every way, and check only full boards",
    time: ["O(n^n)", "full boards are built and checked. Brute force prunes nothing."],
    space: columns,
    work: "Nothing, until a full board has its pairs of queens compared",
    blind: true,
    check: null,
    whyPlaced: () => "Only a full board is checked.",
    whatFollows: goOn,
    frame: byRow,
    memory: fullBoardCheck,
  },
  permutations: {
    label: "Permutations",
    short: "Permu\u00adtations",
    idea: "never reuse a column, and check only full boards",
    time: ["O(n!)", "full boards are built and checked: one for each order of the columns."],
    space: columns,
    work: "Passes over used columns; a full board has its pairs compared",
    blind: true,
    check: null,
    whyPlaced: () => "Its diagonals are not checked yet.",
    whatFollows: goOn,
    frame: byRow,
    memory: fullBoardCheck,
  },
  scan: {
    label: "Backtracking: scan",
    short: "Scan",
    idea: "check each square by reading the board above it",
    time: pruned("backtracking"),
    space: cells,
    work: "Tests each column by reading cells",
    blind: false,
    check: { how: () => "Read its column and both upper diagonals to see.", hit: queenFound },
    effort: (probes) => `The scan read ${plural(probes, "cell")}.`,
    whatFollows: goOn,
    frame: byRow,
    memory: cellsRead,
  },
  array: {
    label: "Backtracking: array",
    short: "Array",
    idea: "keep each row's column in an array, and compare a square with the queens above it",
    time: pruned("backtracking"),
    space: columns,
    work: "Tests each column against the queens above",
    blind: false,
    check: {
      how: () => "It is if a queen above has x[j] = col, or |x[j] − col| = k − j.",
      hit: ({ queen }) => `x[${numbered(queen.row)}] = ${numbered(queen.col)}`,
    },
    effort: (probes) => `The check compared ${plural(probes, "queen")}.`,
    whatFollows: goOn,
    frame: (_, depth) => `extend(k = ${numbered(depth)})`,
    memory: columnArray,
  },
  sets: {
    label: "Backtracking: sets",
    short: "Sets",
    idea: "remember which columns and diagonals are taken",
    time: pruned("backtracking"),
    space: (n) => `${cells(n)}, with three sets`,
    work: "Tests each column with up to three look-ups",
    blind: false,
    check: {
      how: ({ column, sum, difference }) =>
        `Look in the sets for column ${numbered(column)}, row + col = ${numberedKey("anti-diagonal", sum)} and row − col = ${difference}.`,
      hit: keyIsTaken,
    },
    whatFollows: goOn,
    frame: byRow,
    memory: sets,
  },
  bitmask: {
    label: "Bitmask",
    idea: "get a row's safe squares at once from three masks",
    time: pruned("the bitmask search"),
    space: (n) => `${cells(n)}, with three masks a call`,
    work: "Shifts and joins three masks",
    blind: false,
    check: null,
    whyPlaced: () => "It was the lowest safe bit.",
    whatFollows: (_, row) => `Now call ${extend(row)}, with the diagonal masks shifted.`,
    frame: byRow,
    memory: masks,
    hasMasks: true,
  },
  "forward-checking": {
    label: "Forward checking",
    idea: "give up as soon as any empty row has no safe square",
    time: pruned("forward checking"),
    space: domainsKept,
    work: "Finds the safe squares of every empty row",
    blind: false,
    check: null,
    whatFollows: (_, row) => `Every empty row still has a safe square, so call ${extend(row)}.`,
    frame: byRow,
    memory: (scene) => domains(scene, null),
    domainsNote: "A row's domain is its safe columns.",
  },
  "fewest-first": {
    label: "Minimum remaining values (MRV)",
    short: "MRV",
    idea: "fill the row with the smallest domain, the fewest safe squares, next",
    time: pruned("MRV"),
    space: domainsKept,
    work: "Finds and counts the safe squares of every empty row",
    blind: false,
    check: null,
    whyPlaced: ({ choices }, { row }) =>
      `Row ${numbered(row ?? 0)} had the smallest domain, with ${plural(choices ?? 0, "safe square")}.`,
    whatFollows: (scene, row) =>
      `Now call ${extend(scene.path.length)}, which picks row ${numbered(row)}: it has only ${plural(domainOf(scene, row).length, "safe square")}.`,
    frame: ({ row }, depth) => `${extend(depth)} ${row === null ? "" : `row = ${numbered(row)}`}`,
    memory: (scene) => domains(scene, scene.nextRow),
    domainsNote: "A row's domain is its safe columns. If several rows have the smallest, fill the topmost.",
  },
  "arc-consistency": {
    label: "Arc consistency",
    short: "Arc consis\u00adtency",
    idea: "remove each square from which a queen would attack all that another row has left",
    time: pruned("arc consistency"),
    space: domainsKept,
    work: "Compares the domains of every pair of empty rows, until none changes",
    blind: false,
    check: null,
    whatFollows: (_, row) => `Now call ${extend(row)}, which first makes the domains arc consistent.`,
    frame: byRow,
    memory: (scene) => domains(scene, null),
    domainsNote: "Write the domains once no more squares can be removed. If one runs out, write only that it fails.",
  },
};
