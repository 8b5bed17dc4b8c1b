// Every check, with its own set-up.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { INSTALL_CHROMIUM, launchOptions } from "./chromium.js";
import { addWithRustup, WASM_TARGET } from "./setup.js";
import { announce, fail, find, outputOf, root, run, runPackage } from "./shell.js";

await import("./build.js");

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

announce("Rust tests");
run("cargo", ["test", "--locked"]);

announce("Node tests: the package, listings, lessons and readers, and the page in Firefox and WebKit");
runPackage("vitest/vitest.mjs", ["run"]);

announce("wasm-bindgen tests in Chromium");
const { executablePath: binary, args } = launchOptions();
const driver = process.env.CHROMEDRIVER ?? find("chromedriver") ?? fail(`No chromedriver. ${INSTALL_CHROMIUM}`);
const capabilities = join(root, "test-results", "webdriver.json");
mkdirSync(join(root, "test-results"), { recursive: true });
writeFileSync(capabilities, JSON.stringify({ "goog:chromeOptions": { binary, args } }));
run("cargo", ["test", "--locked", "--target", WASM_TARGET, "--test", "wasm"], {
  env: { CHROMEDRIVER: driver, WASM_BINDGEN_TEST_WEBDRIVER_JSON: capabilities, WASM_BINDGEN_TEST_TIMEOUT: "300" },
});

announce("The built page in Chromium");
runPackage("@playwright/test/cli.js", ["test"]);
