// What is being searched: a board size, an algorithm and a puzzle.
import { type Algorithm, Run, type Square } from "../engine/engine.ts";

export type Pair = [row: number, col: number];
export type Setup = { n: number; algorithm: Algorithm; given: Pair[]; blocked: Pair[] };

export const toSquare = ([row, col]: Pair): Square => ({ row, col });

export const toPair = ({ row, col }: Square): Pair => [row, col];

export const isGiven = ({ given }: Pick<Setup, "given">, { row, col }: Square): boolean =>
  given.some((pair) => pair[0] === row && pair[1] === col);

export const hasPuzzle = ({ given, blocked }: Setup): boolean => given.length + blocked.length > 0;

export const sameSetup = (a: Setup, b: Setup): boolean =>
  a.n === b.n && a.algorithm === b.algorithm && `${a.given}/${a.blocked}` === `${b.given}/${b.blocked}`;

/** Why the engine refuses this setup, or null if it does not. */
export function refusalOf(setup: Setup): string | null {
  try {
    new Run(setup).free();
    return null;
  } catch (error) {
    if (error instanceof RangeError) return error.message;
    throw error;
  }
}
