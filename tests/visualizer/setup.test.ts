import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { isUsableNode, vectorFlags, WASM_TARGET } from "../../tools/setup.js";

test("a Node that Vite cannot run on is refused", () => {
  expect(["18.20.0", "20.18.3", "21.7.3", "22.0.0", "22.11.0"].filter(isUsableNode)).toEqual([]);
  expect(["20.19.0", "22.12.0", "23.0.0", "26.1.0"].every(isUsableNode)).toBe(true);
});

test.each([{ RUSTFLAGS: "" }, { RUSTFLAGS: " --cfg  mine " }, { CARGO_ENCODED_RUSTFLAGS: "--cfg\x1fmine" }])(
  "the wasm keeps its vectors, and the user's flags, under %j",
  (flags) => {
    const print = ["--print", "cfg", "--target", WASM_TARGET];
    const passed = vectorFlags(flags).CARGO_ENCODED_RUSTFLAGS.split("\x1f");
    const settings = execFileSync("rustc", [...print, ...passed], { encoding: "utf8" }).split("\n");
    expect(settings).toContain('target_feature="simd128"');
    expect(settings.includes("mine")).toBe(Object.values(flags)[0] !== "");
  },
);

test("the crate holds its own source alone", () => {
  const files = execFileSync("cargo", ["package", "--list", "--allow-dirty", "--offline"], { encoding: "utf8" });
  expect(files.split(/\r?\n/).filter((file) => /[\\/]/.test(file) && !file.startsWith("src"))).toEqual([]);
});

test.each([
  ["dist/index.html", ["preact", "prism-code-editor", "uqr", "wasm-bindgen", "wide"], ["Permission is hereby granted"]],
  ["dist/python.js", ["Emscripten"], ["Mozilla Public License Version 2.0", "PYTHON SOFTWARE FOUNDATION LICENSE"]],
  ["pkg/LICENCES.txt", ["@exodus/bytes", "tsify"], ["Permission is hereby granted", "Mozilla Public License"]],
])("%s carries its licence notices", (file, names, terms) => {
  const text = readFileSync(file, "utf8");
  expect([...names.map((name) => `${name}. Copyright`), ...terms].filter((part) => !text.includes(part))).toEqual([]);
});
