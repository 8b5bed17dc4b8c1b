import { viteSingleFile } from "vite-plugin-singlefile";
import { defineConfig, type Plugin } from "vitest/config";
import { listings } from "./tools/listing-plugin.ts";
import { engineNotices, formatNotices, packageNotices } from "./tools/notices.js";

/** index.html tells a reader of the unbuilt file what to run. The built page has no need to. */
const dropBuildAdvice: Plugin = {
  name: "drop-build-advice",
  transformIndexHtml: (html) => html.replace(/<main id="unbuilt">.*?<\/main>/s, ""),
};

/** One character beyond ASCII makes the browser hold the whole page at two bytes a character, and start later. */
const escapeUnicode: Plugin = {
  name: "escape-unicode",
  generateBundle(_, bundle) {
    const escaped = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
    for (const file of Object.values(bundle)) {
      if (file.type === "chunk") file.code = file.code.replace(/[^\t\n\r -~]/g, escaped);
    }
  },
};

/** Adds the licence notices, and marks our elements, so that Download page can tell them from a host's. */
const finishPage: Plugin = {
  name: "finish-page",
  transformIndexHtml: {
    order: "post",
    handler(html, { chunk }) {
      const notices = formatNotices([...engineNotices(), ...packageNotices(chunk?.moduleIds ?? [])]);
      const escaped = notices.replace(/[&<]|[^\n -~]/gu, (char) => `&#${char.codePointAt(0)};`);
      return html
        .replace("</body>", () => `<template id="licences">${escaped}</template></body>`)
        .replace(/<(meta|title|link|script|div|noscript|template)\b/g, "$& data-own");
    },
  },
};

export default defineConfig({
  plugins: [listings(), dropBuildAdvice, finishPage, escapeUnicode, viteSingleFile()],
  // The minifier sees all the style sheets as one, so each can use the names in breakpoints.css.
  css: { lightningcss: { drafts: { customMedia: true } } },
  build: { target: ["chrome117", "firefox121", "safari16.4"], modulePreload: false, emptyOutDir: false },
  test: {
    maxWorkers: 2,
    include: ["tests/*/*.test.ts"],
    setupFiles: ["tests/support/load-engine.ts"],
    testTimeout: 120_000,
  },
});
