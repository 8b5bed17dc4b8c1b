// Turns `import listing from "./file.py?listing"` into highlighted lines as JSON text, so Shiki stays out of the page.
import { readFile } from "node:fs/promises";
import { extname } from "node:path";
import { type BundledLanguage, codeToTokensBase, type ThemeRegistration } from "shiki";
import type { Plugin } from "vite";
import type { PackedLine, Span } from "../www/content/listings/listing.ts";

const SUFFIX = "?listing";
const TAG = /\s*(?:#|\/\/) @([a-z -]+)$/;

/** Grammar scopes for each class of www/panels/code/code.css. Shiki wants colours, so each class gets a fake one. */
const CLASSES = {
  keyword: [
    "keyword",
    "storage.modifier",
    "storage.type.function",
    "storage.type.class",
    "storage.type.js",
    "storage.type.rust",
    "keyword.operator.logical.python",
    "keyword.operator.new",
  ],
  literal: ["string", "constant.numeric", "constant.language"],
  comment: ["comment"],
  "": ["keyword.operator", "storage.modifier.import", "storage.modifier.reference"],
};
const classNames = Object.keys(CLASSES);
const theme: ThemeRegistration = {
  name: "classes",
  fg: "#000009",
  bg: "#ffffff",
  settings: Object.values(CLASSES).map((scope, at) => ({ scope, settings: { foreground: `#00000${at}` } })),
};

/** Plain text joins the plain text before it. */
function append(spans: Span[], text: string, className: string | undefined): void {
  const last = spans.at(-1);
  if (text && className) spans.push([text, className]);
  else if (typeof last === "string") spans[spans.length - 1] = last + text;
  else if (text) spans.push(text);
}

/** Shiki has no grammar for pseudocode. The groups are in the order of CLASSES. */
const PSEUDOCODE =
  /\b(procedure|if|then|for|each|(?<=← \d )to|do|not|in|return|continue|output)\b|(".*?"|\b(?:\d+|true|false)\b)|(\/\/.*)|\w+|./g;

function pseudocodeSpans(line: string): Span[] {
  const spans: Span[] = [];
  for (const [text, ...groups] of line.matchAll(PSEUDOCODE)) append(spans, text, classNames[groups.indexOf(text)]);
  return spans;
}

async function spansOf(lines: string[], extension: string): Promise<Span[][]> {
  if (extension === "pseudo") return lines.map(pseudocodeSpans);
  const tokens = await codeToTokensBase(lines.join("\n"), { lang: extension as BundledLanguage, theme });
  return tokens.map((line) => {
    const spans: Span[] = [];
    for (const { content, color } of line) append(spans, content, classNames[Number(color?.at(-1))]);
    return spans;
  });
}

async function highlight(path: string): Promise<PackedLine[]> {
  const source = (await readFile(path, "utf8")).trimEnd().split(/\r?\n/);
  const lines = source.map((line) => line.replace(TAG, ""));
  const highlighted = await spansOf(lines, extname(path).slice(1));
  return highlighted.map((spans, at) => [source[at]?.match(TAG)?.[1]?.split(" ") ?? [], ...spans]);
}

export function listings(): Plugin {
  return {
    name: "listings",
    enforce: "pre",
    async load(id) {
      if (!id.endsWith(SUFFIX)) return;
      const path = id.slice(0, -SUFFIX.length);
      this.addWatchFile(path);
      const json = JSON.stringify(await highlight(path));
      return { code: `export default ${JSON.stringify(json)}`, moduleType: "js" };
    },
  };
}
