import type { Algorithm } from "./engine/engine.ts";

type Description = {
  label: string;
  idea: string;
  /** What it does at each node, which placements alone do not show. */
  work: string;
  /** It places queens without asking whether they are safe. */
  blind?: boolean;
};

/** How the page presents each algorithm, from naive to clever. */
export const ALGORITHMS: Record<Algorithm, Description> = {
  "brute-force": {
    label: "Brute force",
    idea: "fill every row in every way, and check only full boards",
    work: "Nothing, until a full board has its pairs of queens compared",
    blind: true,
  },
  permutations: {
    label: "Permutations",
    idea: "never reuse a column, and check only full boards",
    work: "Passes over used columns; a full board has its pairs compared",
    blind: true,
  },
  scan: {
    label: "Backtracking: scan",
    idea: "check each square by reading the board above it",
    work: "Tests each column by reading cells",
  },
  sets: {
    label: "Backtracking: sets",
    idea: "check each square with three look-ups",
    work: "Tests each column with up to three look-ups",
  },
  bitmask: {
    label: "Bitmask",
    idea: "get a row's safe squares at once from three masks",
    work: "Shifts and joins three masks",
  },
  "forward-checking": {
    label: "Forward checking",
    idea: "give up as soon as any empty row has no safe square",
    work: "Finds the safe squares of every empty row",
  },
  "fewest-first": {
    label: "Fewest first",
    idea: "fill the row with the fewest safe squares next",
    work: "Finds and counts the safe squares of every empty row",
  },
};
