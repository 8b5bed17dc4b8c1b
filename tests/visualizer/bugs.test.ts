import { checkOutput } from "queenstep";
import { describe, expect, test } from "vitest";
import { BUGS } from "../../www/content/bugs.ts";
import { findListing, programText } from "../../www/content/listings/listing.ts";
import { Run } from "../../www/engine/engine.ts";
import { requireCompiler, runListing } from "../support/compilers.ts";
import { expectedTags, tracedTags } from "../support/listingLines.ts";

function* stepsOf(run) {
  while (!run.scene().state.done) {
    run.aimAhead("steps", 1, false);
    run.arrive();
    yield run.scene().state.last;
  }
}

describe.each([...Object.keys(BUGS), "one-diagonal-mirrored"])("%s", (folder) => {
  const [listing, bug] = [findListing(folder, "python"), folder.replace("-mirrored", "")];

  test("is diagnosed from what its listing prints, and from its count", ({ skip }) => {
    requireCompiler("python", skip);
    const sizes = [5, 6, 7];
    for (const [at, printed] of runListing("python", programText(listing, null), sizes).entries()) {
      const { bugs, boards } = checkOutput(printed, { n: sizes[at] });
      expect(bugs).toContain(bug);
      if (bug !== "no-copy") expect(checkOutput(String(boards), { n: sizes[at] }).bugs).toContain(bug);
    }
  });

  test("takes the steps that its listing does", ({ skip }) => {
    requireCompiler("python", skip);
    expect(tracedTags(listing, 5, null)).toEqual(expectedTags(listing, stepsOf(Run.ofBug(bug, 5, folder !== bug))));
  });
});
