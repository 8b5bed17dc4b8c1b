import { defineConfig } from "vitest/config";
import { listings } from "./tools/listing-plugin.ts";
import { oneFile } from "./tools/one-file-plugin.ts";

export default defineConfig({
  plugins: [listings(), oneFile()],
  // The minifier sees all the style sheets as one, so each can use the names in breakpoints.css.
  css: { lightningcss: { drafts: { customMedia: true } } },
  build: { target: ["chrome117", "firefox121", "safari16.4"], emptyOutDir: false },
  test: {
    maxWorkers: 2,
    include: ["tests/*/*.test.ts"],
    setupFiles: ["tests/support/load-engine.ts"],
    testTimeout: 120_000,
  },
});
