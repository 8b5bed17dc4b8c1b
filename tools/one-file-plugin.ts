// Puts the whole page into index.html, which then works from disk.
import type { Plugin } from "vite";
import { engineNotices, formatNotices, packageNotices } from "./notices.js";

/**
 * An inline module cannot be imported, so each chunk is built as CommonJS and defines itself here.
 * A chunk that is imported dynamically stands in the page as plain text, and is compiled when it is first required.
 */
const LOADER = `var queenstep = { factories: {}, exports: {}, require(path) {
  const name = path.split("/").pop();
  if (!queenstep.factories[name]) {
    const script = document.createElement("script");
    script.textContent = document.getElementById(name).textContent;
    document.head.appendChild(script).remove();
  }
  if (!queenstep.exports[name]) queenstep.factories[name]((queenstep.exports[name] = {}), queenstep.require);
  return queenstep.exports[name];
} };`;

const escaped = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;

/**
 * `</script` would end the element. And one character beyond ASCII makes the browser hold the whole page at
 * two bytes a character, and start later.
 */
const inlineable = (code: string): string =>
  code.replace(/<(?=\/script|!--)/gi, "\\x3C").replace(/[^\t\n\r -~]/g, escaped);

function licences(modules: string[]): string {
  const notices = formatNotices([...engineNotices(), ...packageNotices(modules)]);
  return notices.replace(/[&<]|[^\n -~]/gu, (char) => `&#${char.codePointAt(0)};`);
}

export const oneFile = (): Plugin => ({
  name: "one-file",
  apply: "build",
  enforce: "post",
  config: () => ({
    build: {
      assetsInlineLimit: Number.MAX_SAFE_INTEGER,
      chunkSizeWarningLimit: Number.MAX_SAFE_INTEGER,
      cssCodeSplit: false,
      modulePreload: false,
      rolldownOptions: {
        output: { format: "cjs", dynamicImportInCjs: false, strict: true },
        transform: { define: { "import.meta": "{}" } },
      },
    },
  }),
  // In an element of its own, the browser need not read the wasm as JavaScript too.
  transform: (_, id) =>
    id.endsWith("/pkg/gzipped.js") ? 'export const base64 = document.getElementById("wasm").textContent;' : null,
  generateBundle: {
    order: "post",
    async handler(_, bundle) {
      const { base64: gzipped } = await import(new URL("../pkg/gzipped.js", import.meta.url).href);
      const { "index.html": page, ...files } = bundle;
      if (page?.type !== "asset") return this.error("The build has no index.html.");
      const chunks = Object.values(files).filter((file) => file.type === "chunk");
      const styles = Object.values(files).flatMap((file) => (file.type === "asset" ? String(file.source) : []));
      const nameOf = ({ fileName }: { fileName: string }): string => fileName.split("/").pop() ?? "";
      const scripts = chunks.map((chunk) => {
        const code = `queenstep.factories["${nameOf(chunk)}"] = (function (exports, require) {${inlineable(chunk.code)}\n});`;
        return `<script data-own${chunk.isDynamicEntry ? ` type="text/plain" id="${nameOf(chunk)}"` : ""}>${code}</script>`;
      });
      const body = [
        `<script data-own>${LOADER}</script>`,
        ...scripts,
        `<script data-own type="text/plain" id="wasm">${gzipped}</script>`,
        `<template data-own id="licences">${licences(chunks.flatMap(({ moduleIds }) => moduleIds))}</template>`,
        `<script data-own>queenstep.require("${chunks.filter(({ isEntry }) => isEntry).map(nameOf)}");</script>`,
      ];
      page.source = String(page.source)
        // It tells a reader of the unbuilt file what to run.
        .replace(/<main id="unbuilt">.*?<\/main>/s, "")
        .replace(/\s*(<script [^>]*><\/script>|<link rel="stylesheet"[^>]*>)/g, "")
        // Download page tells our elements from a host's by this.
        .replace(/<(meta|title|link|div|noscript)\b/g, "$& data-own")
        .replace("</head>", () => `<style data-own>${styles.join("")}</style></head>`)
        .replace("</body>", () => `${body.join("\n")}</body>`);
      for (const name of Object.keys(files)) delete bundle[name];
    },
  },
});
