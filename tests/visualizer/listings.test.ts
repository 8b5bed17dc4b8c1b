import { Search, solveNQueens } from "queenstep";
import { describe, expect, test } from "vitest";
import { ALGORITHMS } from "../../www/content/algorithms.ts";
import { BUGS } from "../../www/content/bugs.ts";
import { LESSONS } from "../../www/content/lessons/catalogue.ts";
import { anatomyOf } from "../../www/content/listings/anatomy.ts";
import { findListing, LANGUAGES, programText, visibleLines } from "../../www/content/listings/listing.ts";
import { Run } from "../../www/engine/engine.ts";
import { outputOf, requireCompiler, runListing } from "../support/compilers.ts";
import { expectedTags, tagOf, tracedTags } from "../support/listingLines.ts";

const IN_EVERY_LANGUAGE = ["scan", "array", "sets", "bitmask"];
const languagesOf = (folder) =>
  (IN_EVERY_LANGUAGE.includes(folder) ? Object.keys(LANGUAGES) : ["python", "pseudocode"]).filter(
    (language) => language !== "pseudocode" || (folder in ALGORITHMS && folder !== "bitmask"),
  );
const SIZES = [1, 2, 3, 4, 5, 6];
const PUZZLE = { given: [[2, 2]], blocked: [[0, 1]] };
const grid = new Run({ n: 5, ...PUZZLE }).closedSquares();

const rowsIn = (text) => text.match(/[.Q]+/g) ?? [];

describe.each(Object.keys(ALGORITHMS))("%s", (algorithm) => {
  describe.each(languagesOf(algorithm))("in %s", (language) => {
    const listing = findListing(algorithm, language);
    const isQuick = algorithm === "sets" || ["python", "pseudocode", "javascript"].includes(language);

    test(`gives solveNQueens' answer, with and without a puzzle${isQuick ? "" : " @sweep"}`, ({ skip }) => {
      requireCompiler(language, skip);
      const printed = runListing(language, programText(listing, null), SIZES);
      expect(printed.map(rowsIn)).toEqual(SIZES.map((n) => solveNQueens(n).flat()));
      const [withPuzzle] = runListing(language, programText(listing, grid), [5]);
      expect(rowsIn(withPuzzle)).toEqual(solveNQueens(5, PUZZLE).flat());
      expect(rowsIn(withPuzzle)).toHaveLength(5);
    });

    test("shows a line for every step, and one more line for a puzzle", () => {
      const [plain, puzzled] = [false, true].map((hasPuzzle) => visibleLines(listing, hasPuzzle));
      const unmarked = (lines, options) =>
        [null, ...new Search({ n: 5, algorithm, ...options })].filter(
          (step) => !lines.some(({ tags }) => tags.includes(tagOf(step))),
        );
      expect(unmarked(plain, {})).toEqual([]);
      expect(unmarked(puzzled, PUZZLE)).toEqual([]);
      expect(puzzled).toHaveLength(plain.length + 1);
    });
  });

  const traced = languagesOf(algorithm).filter((language) => ["python", "pseudocode"].includes(language));
  test.for(traced)("runs its marked lines of %s in the order of the steps", (language, { skip }) => {
    requireCompiler("python", skip);
    const listing = findListing(algorithm, language);
    for (const n of algorithm === "brute-force" ? [1, 4] : [1, 4, 6]) {
      expect(tracedTags(listing, n, null, language)).toEqual(expectedTags(listing, new Search({ n, algorithm })));
    }
    expect(tracedTags(listing, 5, grid, language)).toEqual(
      expectedTags(listing, new Search({ n: 5, algorithm, ...PUZZLE })),
    );
  });
});

test("every listing names its five parts, and every line of its function leads to a step", () => {
  for (const folder of [...Object.keys(ALGORITHMS), ...Object.keys(BUGS)]) {
    for (const language of languagesOf(folder)) {
      const { lines, first, last } = anatomyOf(findListing(folder, language));
      const body = lines.slice(first, last + 1).filter(({ length }) => length > 0);
      expect(
        body.flatMap(({ part }) => part ?? []),
        `${folder} ${language}`,
      ).toEqual(["base case", "check", "choose", "explore", "undo"]);
      expect(body.filter(({ cues }) => cues.length === 0)).toEqual([]);
    }
  }
});

test("every bug has a faulty line to mark, inside its function", () => {
  for (const folder of [...Object.keys(BUGS), "one-diagonal-mirrored"]) {
    const { lines, first, last } = anatomyOf(findListing(folder, "python"));
    expect(
      lines.slice(first + 1, last + 1).flatMap(({ tags }) => tags),
      folder,
    ).toContain("fault");
  }
});

describe("the recursion lesson's listings", () => {
  const textOfListing = (folder) => programText(findListing(folder, "python"), null);

  test("find the first solution only", ({ skip }) => {
    requireCompiler("python", skip);
    const printed = runListing("python", textOfListing("find-one"), SIZES);
    expect(printed.map(rowsIn)).toEqual(SIZES.map((n) => solveNQueens(n)[0] ?? []));
  });

  test("list the subsets that the lesson shows", ({ skip }) => {
    requireCompiler("python", skip);
    const { listing, returns } = LESSONS.recursion.points.find((point) => point.returns);
    expect(outputOf("python", textOfListing(listing), []).trim().split("\n")).toEqual(returns);
    expect(new Set(returns).size).toBe(2 ** 3);
  });
});
