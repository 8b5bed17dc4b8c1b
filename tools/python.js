// Builds dist/python.js: Pyodide, its standard library, the sandbox's worker and the tracer, as one classic script.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { formatNotices, pythonNotices } from "./notices.js";
import { unlessFresh } from "./setup.js";
import { announce, fail, root } from "./shell.js";

const sources = join(root, "www", "yours", "python");
const pyodide = join(root, "node_modules", "pyodide");
// Vite empties dist/ at every build, so the file is kept here.
const cached = join(root, "pkg", "python.js");

/** @returns {Promise<string>} */
async function bundleWorker() {
  const { build } = await import("vite");
  const built = await build({
    root,
    configFile: false,
    logLevel: "error",
    build: {
      write: false,
      target: ["chrome111", "firefox121", "safari16.4"],
      lib: { entry: join(sources, "inside", "worker.ts"), formats: ["iife"], name: "worker" },
      rolldownOptions: { external: [/^node:/, "ws"] },
    },
  });
  const [bundle] = [built].flat();
  return bundle && "output" in bundle ? bundle.output[0].code : fail("Python's worker could not be bundled.");
}

/** The runtime is a module, and the worker can import none. This makes it the body of a function of `moduleUrl`. */
function runtimeAsFunction() {
  const module = readFileSync(join(pyodide, "pyodide.asm.mjs"), "utf8");
  if (module.split("export default ").length !== 2)
    fail("Pyodide's runtime has changed its form. See tools/python.js.");
  return `"use strict";${module.replaceAll("import.meta.url", "moduleUrl").replace("export default ", "return ")}`;
}

async function pack() {
  announce("Packing Python into dist/python.js");
  /** @type {import("../www/yours/python/protocol.ts").Payload} */
  const payload = {
    // In the payload, so that a downloaded page that carries Python carries them too.
    licences: formatNotices(pythonNotices()).split("\n"),
    worker: await bundleWorker(),
    runtime: gzipSync(runtimeAsFunction()).toString("base64"),
    wasm: gzipSync(readFileSync(join(pyodide, "pyodide.asm.wasm"))).toString("base64"),
    library: readFileSync(join(pyodide, "python_stdlib.zip")).toString("base64"),
  };
  /** @param {string} text */
  const ascii = (text) =>
    text.replace(/[\u007f-\uffff]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
  writeFileSync(
    cached,
    `// Python for Queenstep.\nglobalThis.queenstepPython = ${ascii(JSON.stringify(payload, null, 1))};\n`,
  );
}

export async function buildPython() {
  const own = readdirSync(sources, { recursive: true, encoding: "utf8" }).filter((name) => /\.(ts|py)$/.test(name));
  const inputs = [
    ...own.sort().map((name) => join(sources, name)),
    join(root, "npm", "base64.js"),
    join(pyodide, "package.json"),
    join(root, "tools", "notices.js"),
    fileURLToPath(import.meta.url),
  ];
  await unlessFresh(join(root, "pkg", ".python-stamp"), inputs, pack);
  mkdirSync(join(root, "dist"), { recursive: true });
  copyFileSync(cached, join(root, "dist", "python.js"));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await buildPython();
