import { solveNQueens } from "queenstep";
import { expect, test } from "../support/fixture.ts";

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

test("on a phone, every tap of the editor lands, even beside a refusal", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await app.open("#given=0-3&panel=setup");
  await app.press("Edit puzzle");
  await app.press("Block");
  const { x, y, width } = await app.field("Board").boundingBox();
  for (const col of [0, 3, 1, 2]) await page.mouse.click(x + ((col + 0.5) * width) / 4, y + width / 8);
  await expect(page).toHaveURL(/blocked=0-0,0-1,0-2&/);
});

test("Undo stays within one size", async ({ app, page }) => {
  await app.open("#n=8");
  for (const [n, squares] of [
    ["8", ["(0, 0)", "(1, 2)"]],
    ["5", ["(0, 0)"]],
  ]) {
    await app.type("Board size", n);
    for (const name of ["Board options", "Edit puzzle"]) await app.press(name);
    for (const name of squares) await square(page, name).click();
    if (n === "8") await app.press("Done");
  }
  await app.press("Undo");
  await expect(app.button("Undo")).toBeDisabled();
  await expect(page.getByRole("gridcell")).toHaveCount(25);
});

test("with no edit, Escape returns to the position, and Step goes on from it", async ({ app, page }) => {
  await app.open("#n=8&step=1963");
  for (const name of ["Board options", "Edit puzzle"]) await app.press(name);
  await expect(page.getByText("The search waits at step 1,963")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(app.narration).toContainText("Solution 1!");
  for (const name of ["Board options", "Edit puzzle", "Step"]) await app.press(name);
  await app.expectStep(1964);
  await expect(app.button("Done")).toHaveCount(0);
});

test("after the browser's Back, Undo takes off the last queen that is still there", async ({ app, page }) => {
  await app.open("#n=8");
  for (const name of ["Board options", "Edit puzzle"]) await app.press(name);
  for (const name of ["(0, 0)", "(1, 4)", "(2, 7)"]) await square(page, name).click();
  const given = page.getByRole("gridcell", { name: "given queen" });
  for (const left of [2, 1]) {
    await page.goBack();
    await expect(given).toHaveCount(left);
  }
  await app.press("Undo");
  await expect(given).toHaveCount(0);
});

test("a blocked row is named at once, and the search can still be stepped", async ({ app, page }) => {
  const fragment = `#n=32&blocked=${Array.from({ length: 32 }, (_, col) => `31-${col}`)}`;
  await app.open(fragment);
  await expect(app.narration).toContainText("no solution: row 31 has no open square");
  await app.press("Step");
  await app.press("Next solution");
  await expect(page.getByText("no solution: row 31")).toBeVisible();
  await app.expectStep(1);
  await app.open(`${fragment}&view=practice&mode=solve`);
  await app.press("Hint");
  await expect(app.narration).toContainText("This board has no solution");
});

test("the page's own export is read as a grid, and far too much text is refused", async ({ app, page }) => {
  await app.open("#n=6");
  for (const name of ["Board options", "Paste a grid"]) await app.press(name);
  await app.field("Grid").fill(JSON.stringify(solveNQueens(4)));
  await page.keyboard.insertText("Q\n".repeat(500_000));
  await expect(app.alert).toContainText("1,000,000 characters, and the limit is 20,000");
  await app.press("Use this grid");
  await expect(page).toHaveURL(/n=4.*given=0-1,1-3,2-0,3-2/);
  await expect(page.getByText("The text has 2 boards. This is the first.")).toBeVisible();
});
