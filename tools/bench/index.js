// Measures speed and memory. docs/performance.md gives the method.
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { fail } from "../shell.js";
import { frames } from "./frames.js";

const { positionals } = parseArgs({ allowPositionals: true });

/** @type {Record<string, () => Promise<void>>} */
const SECTIONS = { frames };

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`);
for (const name of positionals.length > 0 ? positionals : Object.keys(SECTIONS)) {
  const section =
    SECTIONS[name] ?? fail(`There is no section "${name}". Choose from: ${Object.keys(SECTIONS).join(", ")}`);
  console.log(`\n${name}`);
  await section();
}
