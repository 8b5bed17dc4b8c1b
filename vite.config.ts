import { defineConfig } from "vitest/config";
import { listings } from "./tools/listing-plugin.ts";
import { oneFile } from "./tools/one-file-plugin.ts";

/** This test replaces a module, which the others must not see. */
const LAYERS = "tests/visualizer/layers.test.ts";

export default defineConfig({
  plugins: [listings(), oneFile()],
  // The minifier sees all the style sheets as one, so each can use the names in breakpoints.css.
  css: { lightningcss: { drafts: { customMedia: true } } },
  build: { target: ["chrome117", "firefox121", "safari16.4"], emptyOutDir: false },
  test: {
    maxWorkers: 2,
    setupFiles: ["tests/support/load-engine.ts"],
    testTimeout: 120_000,
    projects: [
      // The files of one worker share their modules, so Python starts once.
      { extends: true, test: { name: "shared", include: ["tests/*/*.test.ts"], exclude: [LAYERS], isolate: false } },
      { extends: true, test: { name: "isolated", include: [LAYERS] } },
    ],
  },
});
