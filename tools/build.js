// Builds pkg/ (the wasm and its bindings), dist/index.html (the whole page) and dist/python.js.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { engineNotices, formatNotices, packageNotices, pythonNotices } from "./notices.js";
import { buildPython } from "./python.js";
import { setUp, unlessFresh, vectorFlags, WASM_TARGET } from "./setup.js";
import { announce, outputOf, root, run, runPackage } from "./shell.js";
import { writeWireConstants } from "./wire.js";

const pkg = join(root, "pkg");

/**
 * @param {string} name
 * @param {Buffer} bytes
 */
function writeAsModule(name, bytes) {
  writeFileSync(join(pkg, `${name}.js`), `export const base64 = "${bytes.toString("base64")}";\n`);
  writeFileSync(join(pkg, `${name}.d.ts`), "export const base64: string;\n");
}

/** @param {string} compiled */
function bind(compiled) {
  rmSync(pkg, { recursive: true, force: true });
  announce("Generating the JavaScript bindings (the first time, building wasm-bindgen takes about two minutes)");
  const bindgen = ["run", "--locked", "--profile", "tools", "--package", "queenstep-bindgen", "--bin", "bindgen"];
  run("cargo", [...bindgen, "--", compiled, "--out-dir", pkg, "--target", "web", "--omit-default-module-path"]);

  announce("Optimising the wasm");
  const wasm = join(pkg, "queenstep_bg.wasm");
  // Inlining makes the wasm shorter but less repetitive, so that it compresses worse, and it gains no speed.
  runPackage("binaryen/bin/wasm-opt", [wasm, "-o", wasm, "-Oz", "--skip-pass=inlining-optimizing", "--strip-debug"]);
  const bytes = readFileSync(wasm);
  writeAsModule("bytes", bytes);
  // Base64 hides the wasm's patterns from gzip, so the page carries it compressed already.
  writeAsModule("gzipped", gzipSync(bytes, { level: 9 }));
}

await setUp();
writeWireConstants();

announce("Compiling the Rust core to WebAssembly");
run("cargo", ["build", "--locked", "--release", "--lib", "--target", WASM_TARGET], { env: vectorFlags(process.env) });
const metadata = JSON.parse(outputOf("cargo", ["metadata", "--no-deps", "--format-version", "1"]) ?? "{}");
const compiled = join(metadata.target_directory, WASM_TARGET, "release", "queenstep.wasm");
await unlessFresh(join(pkg, ".stamp"), [compiled, join(root, "tools", "build.js")], () => bind(compiled));

const bundled = ["package-lock.json", "Cargo.lock", "tools/decode.js"].map((file) => join(root, file));
await unlessFresh(join(pkg, ".decode-stamp"), bundled, async () => {
  const { build } = await import("vite");
  const built = await build({
    root,
    configFile: false,
    logLevel: "error",
    ssr: { noExternal: true },
    build: { ssr: "tools/decode.js", outDir: pkg, emptyOutDir: false },
  });
  writeFileSync(join(pkg, "decode.d.ts"), 'export * from "../tools/decode.js";\n');
  const modules = [built].flat().flatMap((bundle) => ("output" in bundle ? bundle.output[0].moduleIds : []));
  const notices = formatNotices([...engineNotices(), ...packageNotices(modules), ...pythonNotices()]);
  writeFileSync(join(pkg, "LICENCES.txt"), `${notices}\nThe page, dist/index.html, lists its own under Help.\n`);
});

announce("Bundling the page into dist/index.html");
runPackage("vite/bin/vite.js", ["build", "--logLevel", "warn"]);
await buildPython();
