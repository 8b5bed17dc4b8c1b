// Every check, with its own set-up.
import { launchOptions } from "./chromium.js";
import { addWithRustup, vectorFlags, WASM_TARGET } from "./setup.js";
import { announce, outputOf, run, runPackage } from "./shell.js";

await import("./build.js");

// If no browser can be had, it is better to know now than after the other tests.
launchOptions();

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
await import("./lint-python.js");

announce("Rust tests");
run("cargo", ["test", "--locked", "--workspace", "--exclude", "queenstep-bindgen"]);

announce("Node tests: the package, listings, lessons and readers, and the page in Firefox and WebKit");
runPackage("vitest/vitest.mjs", ["run"]);

announce("wasm-bindgen tests in Node");
run("cargo", ["test", "--locked", "--target", WASM_TARGET, "--test", "wasm"], { env: vectorFlags(process.env) });

announce("The built page in Chromium");
runPackage("@playwright/test/cli.js", ["test"]);
