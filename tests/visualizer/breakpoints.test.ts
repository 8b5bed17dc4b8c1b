import { readFileSync } from "node:fs";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";

const namesIn = (text) => text.match(/--[a-z-]+/g) ?? [];

test("media queries take their widths from breakpoints.css", () => {
  const defined = namesIn(readFileSync("www/ui/breakpoints.css", "utf8"));
  const queries = globSync("www/**/*.{css,ts,tsx}").flatMap(
    (path) => readFileSync(path, "utf8").match(/@media[^{]+|(mediaSignal|matchMedia)\(\s*["`].*/g) ?? [],
  );
  expect(queries.filter((query) => query.includes("width"))).toEqual([]);
  expect(new Set(queries.flatMap(namesIn))).toEqual(new Set(defined));
});
