// Writes the constants of crates/judge/src/wire.rs out for the page and for the Python tracer.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.js";

const SOURCE = "crates/judge/src/wire.rs";

export function writeWireConstants() {
  // A number or a string is written alike in all three languages.
  const constants = [...readFileSync(join(root, SOURCE), "utf8").matchAll(/^pub const (\w+): .* = (.*);$/gm)];
  const note = `Generated from ${SOURCE}, which explains them.`;
  /** @type {(path: string, lines: string[]) => void} */
  const write = (path, lines) => writeFileSync(join(root, "www/yours/python", path), `${lines.join("\n")}\n`);
  write("wire.ts", [`// ${note}`, ...constants.map(([, name, value]) => `export const ${name} = ${value};`)]);
  write("tracer/wire.py", [`"""${note}"""`, "", ...constants.map(([, name, value]) => `${name} = ${value}`)]);
}
