import { viteSingleFile } from "vite-plugin-singlefile";
import { defineConfig, type Plugin } from "vitest/config";
import { listings } from "./tools/listing-plugin.ts";

/** index.html tells a reader of the unbuilt file what to run. The built page has no need to. */
const dropBuildAdvice: Plugin = {
  name: "drop-build-advice",
  transformIndexHtml: (html) => html.replace(/<main id="unbuilt">.*?<\/main>/s, ""),
};

export default defineConfig({
  plugins: [listings(), dropBuildAdvice, viteSingleFile()],
  build: { target: ["chrome111", "firefox113", "safari16.4"], modulePreload: false },
  test: { include: ["tests/{node,browsers}/*.test.ts"], testTimeout: 120_000 },
});
