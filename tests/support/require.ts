import { find } from "../../tools/shell.js";

/** The path of one of these programs. A missing one is a visible skip for users, and a failure in CI. */
export function requireProgram(names, skip) {
  const path = find(...names);
  if (path) return path;
  const reason = `${names[0]} is not installed`;
  if (process.env.CI) throw new Error(reason);
  console.warn(`Skipped a test: ${reason}.`);
  return skip(reason);
}
