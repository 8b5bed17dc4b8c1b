import type { Algorithm } from "./engine/engine.ts";

/** How the menu presents each algorithm, from naive to clever. */
export const ALGORITHMS: Record<Algorithm, { label: string; idea: string }> = {
  scan: {
    label: "Backtracking: scan",
    idea: "Checks each square by reading its column and upper diagonals.",
  },
  sets: {
    label: "Backtracking: sets",
    idea: "Checks each square with three look-ups: col, row + col, row − col.",
  },
};
