// How often the cause marks the changed line, over every one-token change to the right test programs.
import { join } from "node:path";
import { createServer } from "vite";
import { root } from "../shell.js";
import { report } from "./report.js";

export async function causes() {
  const vite = await createServer({ root, server: { middlewareMode: true, ws: false }, logLevel: "error" });
  const { loadEngine, mutants, rightPrograms, score } = await vite.ssrLoadModule(join(root, "tests/yours/mutants.ts"));
  const { examined } = await vite.ssrLoadModule(join(root, "tests/yours/python.ts"));
  await loadEngine();
  const { wrong, hits, firsts, meanLines } = await score(mutants);
  const note = `${hits} of ${wrong} wrong, from ${mutants.length} changes`;
  report("the changed line is marked", (100 * hits) / wrong, "%", { atLeast: 90, note });
  report("it is the first that is marked", (100 * firsts) / wrong, "%");
  report("lines marked, where any is", meanLines, "lines");
  let accused = 0;
  for (const { source, n, task } of rightPrograms) {
    const { verdict, trace } = (await examined(source, n, task)).judgement;
    if (verdict.word !== "correct" || trace?.fault) accused++;
  }
  report("right programs with a cause, or not Correct", accused, "", { under: 1, note: `of ${rightPrograms.length}` });
  await vite.close();
}
