import type { Square } from "../engine/engine.ts";

export const at = ({ row, col }: Square): string => `(${row}, ${col})`;

export const sameSquare = (a: Square, b: Square): boolean => a.row === b.row && a.col === b.col;

export const holds = (squares: Square[], square: Square): boolean => squares.some((other) => sameSquare(other, square));
