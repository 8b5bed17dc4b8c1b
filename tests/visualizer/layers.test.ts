import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { expect, test, vi } from "vitest";

const effect = vi.hoisted(() => vi.fn());
vi.mock("@preact/signals", async (original) => ({ ...(await original()), effect }));

test("nothing starts on import", async () => {
  // Node has no document or window to touch, and these fresh modules have no engine loaded.
  vi.resetModules();
  const modules = Object.values(import.meta.glob(["../../www/**/*.{ts,tsx}", "!**/main.tsx", "!**/worker.ts"]));
  expect(modules.length).toBeGreaterThan(80);
  for (const load of modules) await load();
  expect(effect).not.toHaveBeenCalled();
  expect((await import("../../www/engine/engine.ts")).wasmModule).toBeUndefined();
});

test.each([
  ["ui/a.ts", "../engine/engine.ts", true],
  ["content/lessons/a.ts", "../../state/link.ts", true],
  ["state/a.ts", "../yours/index.ts", true],
  ["app/a.ts", "../yours/store.ts", true],
  ["main.tsx", "./yours/store.ts", true],
  ["main.tsx", "./yours/index.ts", false],
  ["yours/a.ts", "../app/App.tsx", true],
  ["yours/a.ts", "../state/store.ts", true],
  ["state/a.ts", "../panels/board/picture.ts", true],
  ["panels/a.ts", "../state/store.ts", true],
  ["views/count/a.ts", "../watch/Watch.tsx", true],
  ["views/count/a.ts", "../../app/App.tsx", true],
  ["views/count/a.ts", "../../state/read.ts", false],
])("the linter on %s importing %s: refused is %s", (file, imported, isRefused) => {
  const cwd = mkdtempSync(join(tmpdir(), "queenstep-"));
  cpSync("biome.json", join(cwd, "biome.json"));
  mkdirSync(dirname(join(cwd, "www", file)), { recursive: true });
  writeFileSync(join(cwd, "www", file), `export { it } from "${imported}";\n`);
  const biome = [resolve("node_modules/@biomejs/biome/bin/biome"), "lint", "--vcs-enabled=false", "www"];
  const { status, stderr } = spawnSync(process.execPath, biome, { cwd, encoding: "utf8" });
  rmSync(cwd, { recursive: true });
  expect([status !== 0, stderr.includes("noRestrictedImports")]).toEqual([isRefused, isRefused]);
});
