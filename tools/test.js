// The checks, with their own set-up: all but the sweeps, or the one part that the argument names.
import { launchOptions } from "./chromium.js";
import { addWithRustup, vectorFlags, WASM_TARGET } from "./setup.js";
import { announce, fail, outputOf, run, runPackage } from "./shell.js";

/** In the title of a long test that stays beside its topic, outside tests/sweeps. */
const SWEEP_TAG = "@sweep";

function lint() {
  for (const [command, component] of Object.entries({ fmt: "rustfmt", clippy: "clippy" })) {
    if (!outputOf("cargo", [command, "--version"])) addWithRustup(["component", "add", component], component);
  }
  announce("rustfmt and clippy");
  run("cargo", ["fmt", "--all", "--check"]);
  run("cargo", ["clippy", "--locked", "--workspace", "--all-targets", "--", "-D", "warnings"]);
  run("cargo", ["clippy", "--locked", "--all-targets", "--target", WASM_TARGET, "--", "-D", "warnings"]);

  announce("Biome and tsc");
  runPackage("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
  runPackage("typescript/bin/tsc", []);

  announce("ruff and pyright");
  return import("./lint-python.js");
}

/** @param {string[]} halves */
function testHalves(halves) {
  const crates = halves.flatMap((half) => (half === "yours" ? ["judge"] : ["search", "kernel"]));
  const folders = halves.map((half) => `tests/${half}/`);

  announce("Rust tests");
  run("cargo", [
    "test",
    "--locked",
    ...["queenstep", ...crates.map((it) => `queenstep-${it}`)].flatMap((it) => ["-p", it]),
  ]);

  announce("wasm-bindgen tests in Node");
  run("cargo", ["test", "--locked", "--target", WASM_TARGET, "--test", "wasm"], { env: vectorFlags(process.env) });

  announce("Node tests");
  runPackage("vitest/vitest.mjs", ["run", ...folders, "--testNamePattern", `^(?!.*${SWEEP_TAG})`]);

  announce("The built page in Chromium");
  runPackage("@playwright/test/cli.js", ["test", ...folders, "--grep-invert", SWEEP_TAG]);
}

function testSweeps() {
  announce("Sweeps in Node, Firefox and WebKit");
  runPackage("vitest/vitest.mjs", ["run", "tests/sweeps/"]);
  runPackage("vitest/vitest.mjs", ["run", "--testNamePattern", SWEEP_TAG]);

  announce("Sweeps in Chromium");
  runPackage("@playwright/test/cli.js", ["test", "--grep", `${SWEEP_TAG}|sweeps.*\\.spec\\.ts`]);
}

const HALVES = ["visualizer", "yours"];
const [part, ...extra] = process.argv.slice(2);
if (extra.length > 0 || (part !== undefined && ![...HALVES, "sweeps"].includes(part))) {
  fail(`Name one of ${HALVES.join(", ")} and sweeps, or nothing for both halves.`);
}

await import("./build.js");
// If no browser can be had, it is better to know now than after the other tests.
launchOptions();

if (part === undefined) await lint();
if (part === "sweeps") testSweeps();
else testHalves(part === undefined ? HALVES : [part]);
