// Runs ruff on the project's own Python, and pyright on the tracer. With --write it formats instead.
// Listings, starters and test programs are data, and are left as they are.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PositionEncoding, Workspace } from "@astral-sh/ruff-wasm-nodejs";
import { fail, root, runPackage } from "./shell.js";

const FOLDERS = ["www/yours/python/tracer", "tests/support"];
const RULES = ["E", "W", "F", "I", "B", "UP", "SIM", "C4", "RUF100"];

// SIM905 would turn a sentence of names into a page of them.
const ruff = new Workspace(
  { "line-length": 120, "target-version": "py314", lint: { select: RULES, ignore: ["SIM905"] } },
  PositionEncoding.Utf16,
);

/** @type {(source: string) => import("@astral-sh/ruff-wasm-nodejs").Diagnostic[]} */
const lint = (source) => ruff.check(source);

/** @param {string} source */
function withSortedImports(source) {
  const lines = source.split("\n");
  const edits = lint(source).flatMap(({ code, fix }) => (code === "I001" && fix ? fix.edits : []));
  // Each edit replaces whole lines.
  for (const { content, location, end_location } of edits.sort((a, b) => b.location.row - a.location.row)) {
    lines.splice(location.row - 1, end_location.row - location.row, (content ?? "").replace(/\n$/, ""));
  }
  return lines.join("\n");
}

/** @param {string} file */
function problemsIn(file) {
  const source = readFileSync(join(root, file), "utf8");
  const problems = lint(source).map(({ code, message, start_location: at }) => `${file}:${at.row}: ${code} ${message}`);
  if (problems.length > 0 || ruff.format(source) === source) return problems;
  return [`${file}: not formatted. Run: npm run format`];
}

const files = FOLDERS.flatMap((folder) =>
  readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".py"))
    .map((name) => join(folder, name)),
);

if (process.argv.includes("--write")) {
  for (const path of files.map((file) => join(root, file))) {
    writeFileSync(path, ruff.format(withSortedImports(readFileSync(path, "utf8"))));
  }
} else {
  const problems = files.flatMap(problemsIn);
  for (const problem of problems) console.error(problem);
  runPackage("pyright/index.js", ["--warnings"]);
  if (problems.length > 0) fail("Ruff found the problems above.");
}
