// Arc consistency and local search, in the page.
import { readFileSync } from "node:fs";
import { expect, test } from "../support/fixture.ts";

const { threeQueens, hillClimbing } = JSON.parse(readFileSync("tests/data/published.json", "utf8"));
const square = (page, name) => page.getByRole("gridcell", { name, exact: true });

test("each removal is a stop between two steps, forward, back and in a link", async ({ app, page }) => {
  await app.open("#n=4&algorithm=arc-consistency&step=1");
  await app.press("Step");
  await expect(app.narration).toHaveText(/^Remove \(1, 2\) from its domain.*both squares that row 2 has left/);
  await expect(page.locator('[aria-current="step"]')).toContainText("remove(c)");
  await app.expectStep(1);
  await app.press("Step");
  await expect(square(page, "(1, 2) removed")).toBeVisible();
  await expect(square(page, "(1, 1) attacked")).toBeVisible();
  await page.reload();
  await expect(app.narration).toHaveText(/^Remove \(2, 3\)/);

  while (!(await app.narration.textContent()).startsWith("Dead end")) await app.press("Step");
  await app.expectStep(2);
  await app.press("Back");
  await expect(app.narration).toHaveText(/Now row 2 has none/);
  await app.press("Reset");
  await expect(app.narration).toHaveText(/^Place 4 queens/);
});

test("with three given queens, the domains are the published ones", async ({ app }) => {
  const given = Object.entries(threeQueens.given).map(([row, col]) => `${row - 1}-${col - 1}`);
  await app.open(`#n=8&algorithm=arc-consistency&given=${given}&lang=pseudocode&step=1`);
  for (const [row, columns] of Object.entries(threeQueens.arcConsistency))
    await expect(app.field("Domains: columns left")).toContainText(`row ${row}: {${columns.join(", ")}}`);
});

test("local search opens on the textbook's board, and leaves Watch alone", async ({ app, page }) => {
  await app.open("#n=4&given=0-1&step=3");
  await page.getByRole("tab", { name: "Practice" }).click();
  await app.press("Local search");
  await expect(app.narration).toContainText("h = 17");
  for (const [col, h] of hillClimbing.topRow.entries()) await expect(square(page, `(0, ${col}) h ${h}`)).toBeVisible();
  for (let move = 0; move < 5; move++) await page.keyboard.press("PageDown");
  await expect(app.narration).toHaveText(/^Stuck on a plateau, at h = 1/);
  await page.getByRole("tab", { name: "Watch" }).click();
  await expect(square(page, "(0, 1) given queen")).toBeVisible();
  await app.expectStep(3);
});

test("a move by hand is in the link, and Back takes it back", async ({ app, page }) => {
  await app.open("#view=practice&mode=climb&step=1");
  await square(page, "(0, 0) h 15").click();
  await expect(app.narration).toContainText("h rises from 12 to 15");
  await page.reload();
  await expect(square(page, "(0, 0) queen")).toBeVisible();
  await app.press("Back");
  await expect(app.narration).toContainText("h falls from 17 to 12");
});

test("min-conflicts solves n = 32, and cannot prove that n = 3 has no solution", async ({ app }) => {
  await app.open("#view=practice&mode=climb&n=32");
  await app.field("Method").selectOption("min-conflicts");
  await app.press("Finish");
  await expect(app.narration).toHaveText(/^Solved.*cannot list them all/);
  await app.field("Board size").fill("3");
  await app.field("Board size").press("Enter");
  await app.press("Finish");
  await expect(app.narration).toHaveText(/^It gave up.*cannot tell whether there is a solution/);
});

test("Try them measures each method, beside the published figures", async ({ app, page }) => {
  await app.open("#view=practice&mode=climb");
  await app.press("Try them");
  await expect(page.getByRole("row", { name: /^Min-conflicts \d+/ })).toBeVisible();
  await expect(page.getByRole("row", { name: /^Hill climbing \d?\d(\.\d)?% \(14%\)/ })).toBeVisible();
  await expect(page.getByText("published by Russell and Norvig")).toBeVisible();
});

test("a bad board in a link is named", async ({ app, page }) => {
  await app.open("#view=practice&mode=climb&n=4&queens=0-0,1-0,2-2,3-3");
  await expect(page.getByRole("alert")).toContainText("4 row-col squares, one in each column");
});
