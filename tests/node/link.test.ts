import { expect, test } from "vitest";
import { formatLink, parseLink } from "../../www/state/link.ts";

test("no fragment is step 0 of n=4, sets, Python, Watch", () => {
  expect(parseLink("")).toMatchObject({
    link: { setup: { n: 4, algorithm: "sets", given: [], blocked: [] }, step: 0, lang: "python", view: "watch" },
    problems: [],
  });
});

test("every key is read and written back", () => {
  const fragment = "#n=8&algorithm=scan&step=1963&lang=java&given=4-1,3-3&blocked=0-0&view=watch";
  const { link, problems } = parseLink(`${fragment}&unknown=1`);
  expect(problems).toEqual([]);
  expect(link.setup.given).toEqual([
    [4, 1],
    [3, 3],
  ]);
  expect(formatLink(link)).toBe(fragment);
});

test.each([
  "n=0",
  "n=33",
  "n=4.5",
  "n=",
  "n=1e1",
  "step=-1",
  "step=x",
  "algorithm=constructor",
  "view=%zz",
  "given=0-0,1-1",
  "given=9-9",
  "given=1",
  "blocked=a-b",
  "blocked=0-999999999999999999999",
])("%s is named and gets its default, and other keys still apply", (pair) => {
  const { link, problems } = parseLink(`#${pair}&lang=go`);
  expect(problems).toEqual([expect.stringContaining(`link's ${pair.split("=")[0]} `)]);
  expect(link).toEqual(parseLink("#lang=go").link);
});
