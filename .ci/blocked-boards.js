// Checks the published verdict of every board in a CSPLib collection (problems 079 and 080, CC BY 4.0).
import { readFileSync } from "node:fs";
import { Search, totalNQueens } from "../npm/index.js";

/** @type {{ cases: { id: string, n: number, solvable: boolean, grid: string[] }[] }} */
const { cases } = JSON.parse(readFileSync(process.argv[2] ?? "", "utf8"));

const wrong = cases.filter(({ n, solvable, grid }) => {
  /** @type {import("../npm/index.js").Square[]} */
  const blocked = [];
  for (const [row, text] of grid.entries()) for (const { index } of text.matchAll(/\*/g)) blocked.push([row, index]);
  const search = new Search({ n, algorithm: "fewest-first", blocked });
  const verdicts = [search.seekSolution(1), ...(n <= 20 ? [totalNQueens(n, { blocked }) > 0] : [])];
  search.free();
  return verdicts.some((verdict) => verdict !== solvable);
});

for (const { id } of wrong) console.error(`Wrong verdict for ${id}`);
console.log(`boards: ${cases.length - wrong.length} passed, ${wrong.length} failed`);
process.exitCode = wrong.length > 0 || cases.length === 0 ? 1 : 0;
