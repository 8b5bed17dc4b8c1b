import { findListing, programText } from "../../../content/listings/listing.ts";
import type { Task } from "../../../engine/engine.ts";
import blank from "./blank.py?raw";
import colouring from "./colouring.py?raw";
import columns from "./columns.py?raw";
import knight from "./knight.py?raw";
import maze from "./maze.py?raw";
import permutations from "./permutations.py?raw";
import rows from "./rows.py?raw";
import sudoku from "./sudoku.py?raw";
import sumOfSubsets from "./sum-of-subsets.py?raw";
import textbook from "./textbook.py?raw";

export type Starter = { label: string; source: string; task: Task };

export const STARTERS = {
  rows: { label: "Row by row", source: rows, task: "all" },
  blank: { label: "Write the body yourself", source: blank, task: "all" },
  columns: { label: "Column by column, one solution", source: columns, task: "one" },
  textbook: { label: "Counted from 1", source: textbook, task: "all" },
} satisfies Record<string, Starter>;

/** The problems that follow N-Queens in a course, in the same five parts. */
export const NEXT_PROBLEMS: Starter[] = [
  { label: "Subsets", source: programText(findListing("subsets", "python"), null), task: "all" },
  { label: "Permutations", source: permutations, task: "all" },
  { label: "Sum of subsets", source: sumOfSubsets, task: "all" },
  { label: "Graph colouring", source: colouring, task: "all" },
  { label: "Sudoku", source: sudoku, task: "all" },
  { label: "Maze", source: maze, task: "all" },
  { label: "Knight's tour", source: knight, task: "all" },
];
