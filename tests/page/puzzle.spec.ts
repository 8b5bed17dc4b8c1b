import { expect, test } from "./fixture.ts";

const square = (page, name) => page.getByRole("gridcell", { name });

test("a puzzle is edited by pointer and keyboard, and a bad edit loses nothing", async ({ app, page }) => {
  await app.open("#step=30");
  await app.press("Board options");
  await app.press("Edit puzzle");
  for (const key of ["ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByText("the search starts again")).toBeVisible();
  await app.expectStep(0);
  await square(page, "(2, 3)").click();
  await expect(app.alert).toContainText("(0, 1) and (2, 3) attack each other");
  await app.press("Block");
  await square(page, "(3, 3)").click();
  await expect(page).toHaveURL(/given=0-1&blocked=3-3/);
  await app.press("Clear");
  await app.press("Undo");
  await app.press("Done");
  await expect(app.field("Code")).toContainText("blocked[row][col]");
  await expect(square(page, "(0, 1) given queen")).toBeVisible();
});

test("a pasted grid is read, or refused with its text kept", async ({ app, page }) => {
  await app.open();
  await app.press("Board options");
  await app.press("Paste a grid");
  await app.field("Grid").fill("Q..\n.<.\n...");
  await app.press("Use this grid");
  await expect(app.alert).toContainText("line 2 has “<”");
  await expect(app.field("Grid")).toHaveValue("Q..\n.<.\n...");
  await app.field("Grid").fill("5\nQ . . . .\n.....\n..#..\n.....\n.....");
  await app.press("Use this grid");
  await expect(page).toHaveURL(/n=5.*given=0-0&blocked=2-2/);
});

test("given queens stay, explain what they close, and an impossible puzzle says so", async ({ app, page }) => {
  await app.open();
  await app.press("Board options");
  await app.press("Nauck's problem of 1850");
  await app.type("Step number", "2");
  await expect(app.narration).toContainText("The given queen on (3, 3) shares its diagonal");
  await app.open("#n=4&given=0-1&step=36");
  await expect(app.narration).toContainText("The given queen on (0, 1) stays");
  await expect(square(page, "(0, 1) given queen")).toBeVisible();
  await app.open("#n=6&given=0-0&step=9999");
  await expect(app.narration).toContainText("this puzzle has no solution");
});
