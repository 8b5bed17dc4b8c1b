import { expect, test } from "vitest";
import { registerExtension } from "../../www/state/extension.ts";
import { formatLink, parseLink } from "../../www/state/link/link.ts";
import { YOUR_CODE } from "../../www/yours/index.ts";
import { formatKeys, parseKeys } from "../../www/yours/link/keys.ts";

registerExtension(YOUR_CODE);

const START = "#n=8&algorithm=sets&step=5&lang=java";
/** Links as the page writes them, and what each must mean. */
const LINKS = {
  [`${START}&view=code&task=one&program=a-b_c`]: { task: "one", program: "a-b_c" },
  [`${START}&view=code&flip=1`]: { flip: true },
  [`${START}&view=code&about=other&label=self.path&grid=maze`]: { about: "other", label: "self.path" },
  [`${START}&view=code&language=c&place=12&lift=14,20&size=6&output=a-b&program=c-d`]: {
    language: "c",
    moveLines: { place: [12], lift: [14, 20] },
    size: 6,
    output: "a-b",
  },
  [`${START}&view=code&task=boards&input=1%0A%26+6&seed=7`]: { task: "boards", input: "1\n& 6", seed: 7 },
  [`${START}&view=check&size=6&output=a-b`]: { size: 6, output: "a-b" },
};

test.each(Object.entries(LINKS))("%s is read and written back", (fragment, meaning) => {
  const { link } = parseLink(`${fragment}&unknown=1`);
  const { keys, problems } = parseKeys(link.extra);
  expect([keys, problems]).toMatchObject([meaning, []]);
  expect(formatLink({ ...link, extra: formatKeys(keys, link.view) })).toBe(fragment);
});

test("those links use every key that the shell is told of", () => {
  const used = Object.keys(LINKS).flatMap((fragment) => Object.keys(parseLink(fragment).link.extra));
  expect(new Set(used)).toEqual(new Set(YOUR_CODE.linkKeys));
});

test("a program or an output implies its view", () => {
  const views = ["#program=a", "#output=a", "#program=a&output=a", "#task=one"].map((it) => parseLink(it).link.view);
  expect(views).toEqual(["code", "check", "code", "watch"]);
});

test.each(["place=0", "language=go", "task=some"])("%s is named and gets its default", (pair) => {
  const { keys, problems } = parseKeys(parseLink(`#${pair}&flip=1`).link.extra);
  expect(problems).toEqual([expect.stringContaining(`link's ${pair.split("=")[0]} `)]);
  expect(keys).toEqual(parseKeys({ flip: "1" }).keys);
});
