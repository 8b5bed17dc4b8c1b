import { base64 } from "../pkg/bytes.js";
import * as core from "../pkg/queenstep.js";

core.initSync({ module: Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)) });

export const { checkOutput, solveNQueens, totalNQueens } = core;

export class Search extends core.Search {
  *[Symbol.iterator]() {
    for (let step = this.step(); step; step = this.step()) yield step;
  }
}
