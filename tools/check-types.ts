// npm/index.d.ts is written for readers. tsc fails here if it drifts from the types that Rust generates.
import type * as published from "../npm/index.d.ts";
import type * as generated from "../pkg/queenstep.js";

type Fits<Expected, _Actual extends Expected> = true;

export type Checks = [
  Fits<published.Algorithm, generated.Algorithm>,
  Fits<generated.Algorithm, published.Algorithm>,
  Fits<typeof published.solveNQueens, typeof generated.solveNQueens>,
  Fits<typeof published.totalNQueens, typeof generated.totalNQueens>,
  Fits<typeof published.checkOutput, typeof generated.checkOutput>,
  Fits<Omit<published.Search, typeof Symbol.iterator>, generated.Search>,
];
