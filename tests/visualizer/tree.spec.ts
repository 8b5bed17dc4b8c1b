import { readFileSync } from "node:fs";
import { Search, solveNQueens } from "queenstep";
import { expect, test } from "../support/fixture.ts";

/** The page position of a node in a fitted tree, from its centre in leaves and its level. */
async function nodeAt(app, unit, units, level, levels) {
  const { x, y, width, height } = await app.field("Search tree view").boundingBox();
  return [x + 13 + ((width - 26) * unit) / units, y + 13 + ((height - 26) * level) / levels];
}

const pixels = (app) =>
  app
    .field("Search tree view")
    .locator("canvas")
    .first()
    .evaluate((canvas) => canvas.toDataURL());

test("hovering a node previews it, and clicking goes there", async ({ app, page }) => {
  await app.open("#step=153");
  const firstSolution = await nodeAt(app, 2.5, 6, 4, 4);
  await page.mouse.move(...firstSolution);
  await expect(page.getByRole("tooltip")).toHaveText("(3, 2)A solution");
  await page.mouse.click(...firstSolution);
  await app.expectStep(61);
  await page.mouse.click(...(await nodeAt(app, 0.5, 6, 2, 4)));
  await app.expectStep(17);
  await page.mouse.move(...firstSolution);
  await expect(page.getByRole("tooltip")).toHaveText("(3, 2)");
  await page.mouse.click(...(await nodeAt(app, 1, 6, 1, 4)));
  await app.expectStep(2);
});

test("arrow keys walk the tree, also where totals are unknown", async ({ app }) => {
  await app.open("#n=32");
  for (const key of ["ArrowDown", "ArrowDown", "ArrowDown", "ArrowUp"]) await app.field("Search tree view").press(key);
  await expect(app.narration).toContainText("(1, 2) is safe");
  await app.open("#n=4&step=8");
  await app.field("Search tree view").press("ArrowRight");
  await app.expectStep(20);
});

test("the wheel reaches a leaf of n=12, a drag pans, and Fit returns", async ({ app, page }) => {
  await app.open("#n=12");
  await app.field("Timeline").press("End");
  await expect(app.narration).toContainText("Finished");
  const end = await app.currentStep();
  await app.press("Whole window");
  const canvas = app.field("Search tree view").locator("canvas");
  await expect.poll(() => canvas.evaluate(({ width }) => width)).toBeGreaterThan(1200);
  const fitted = await pixels(app);
  const [x, y] = await nodeAt(app, 0.4, 1, 9, 12);
  await page.mouse.move(x, y);
  for (let notch = 0; notch < 14; notch++) await page.mouse.wheel(0, -200);
  let across = 0;
  await expect(async () => {
    across += 15;
    await page.mouse.move(across, y);
    await expect(page.getByRole("tooltip")).toContainText("A dead end", { timeout: 50 });
  }).toPass({ intervals: [0] });

  const zoomed = await pixels(app);
  await page.mouse.down();
  await page.mouse.move(x + 300, y + 20, { steps: 4 });
  await page.mouse.up();
  expect(await pixels(app)).not.toBe(zoomed);
  await app.expectStep(end);
  await app.press("Fit");
  expect(await pixels(app)).toBe(fitted);
});

test("a pinch zooms about its middle", async ({ app, page }) => {
  await app.open("#step=153");
  const [x, y] = await nodeAt(app, 3, 6, 4, 4);
  const [solutionX] = await nodeAt(app, 2.5, 6, 4, 4);
  const session = await page.context().newCDPSession(page);
  for (const [type, spread] of [["touchStart", 40], ["touchMove", 80], ["touchEnd"]]) {
    const touchPoints = spread ? [-spread, spread].map((offset, id) => ({ id, x: x + offset, y: y - 20 })) : [];
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  // The first solution is now twice as far from the middle.
  await page.mouse.move(solutionX, y);
  await expect(page.getByRole("tooltip")).toHaveCount(0);
  await page.mouse.move(x - 2 * (x - solutionX), y);
  await expect(page.getByRole("tooltip")).toHaveText("(3, 2)A solution");
});

test("rejected squares come into view, state their price and travel in the link", async ({ app, page }) => {
  await app.open("#n=8&step=1000");
  await app.press("Tree options");
  await app.field("Show rejected squares").check();
  await expect(app.button("Fit")).toBeVisible();
  await expect(page).toHaveURL(/twigs=1/);
  await app.open("#n=4&twigs=1&step=4");
  // (1, 0) is the first of 44 rejections and 2 solutions, and its twig stops short of its level.
  await page.mouse.move(...(await nodeAt(app, 0.5, 46, 1.8, 4)));
  await expect(page.getByRole("tooltip")).toHaveText("(1, 0)Rejected, which rules out 16 full boards");
});

test("what lies ahead can be hidden", async ({ app, page }) => {
  await app.open();
  await app.press("Tree options");
  await app.field("Show what lies ahead").uncheck();
  await page.keyboard.press("Escape");
  await page.mouse.click(...(await nodeAt(app, 2.5, 6, 4, 4)));
  await app.expectStep(0);
});

test("the gallery goes to a solution's step, and computes only what is visible", async ({ app, page }) => {
  await app.open("#n=12");
  await app.tab("Solutions").click();
  await app.press("Solution 3");
  await expect(app.narration).toContainText("Solution 3!");
  await app.type("Solution number", "14200");
  await expect(app.button("Solution 14200")).toBeInViewport();
  expect(await page.locator(".tile").count()).toBeLessThan(60);
  await app.press("Back");
  await expect(app.narration).toContainText("That fills the last row");
  await app.type("Solution number", "14201");
  await expect(app.alert).toContainText("from 1 to 14,200");
});

test("n=8 has 12 families", async ({ app, page }) => {
  await app.open("#n=8");
  await app.tab("Solutions").click();
  await app.field("Group by symmetry").check();
  await expect(page.getByText("Family 1 of 12")).toBeVisible();
  await app.press("Solution 92, mirrored left to right");
  await expect(app.narration).toContainText("Solution 92!");
});

test("solutions are copied and downloaded", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("#n=6");
  await app.tab("Solutions").click();
  await app.press("Export");
  await app.press("Copy as LeetCode JSON");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(JSON.stringify(solveNQueens(6)));
  const [file] = await Promise.all([page.waitForEvent("download"), app.press("Download plain text")]);
  expect(
    readFileSync(await file.path(), "utf8")
      .trim()
      .split("\n\n"),
  ).toEqual(solveNQueens(6).map((rows) => rows.join("\n")));
});

test("an export is in the order of the page's numbers", async ({ app, page }) => {
  await app.open("#n=9&algorithm=fewest-first&panel=solutions");
  await app.press("Export");
  const [file] = await Promise.all([page.waitForEvent("download"), app.press("Download LeetCode JSON")]);
  const exported = JSON.parse(readFileSync(await file.path(), "utf8"));
  const search = new Search({ n: 9, algorithm: "fewest-first" });
  const found = exported.map((_, at) => search.seekSolution(at + 1) && search.state().queens);
  expect(exported.map((rows) => rows.map((row) => row.indexOf("Q")))).toEqual(found);
  expect(exported).not.toEqual(solveNQueens(9));
});

test("a notch of the wheel moves a very long gallery by as much as a short one @sweep", async ({ app, page }) => {
  test.slow();
  await app.open("#n=16&algorithm=bitmask&panel=solutions");
  await app.button("Solution 1").waitFor({ timeout: 90_000 });
  const first = async () => Number((await page.locator(".tile").first().getAttribute("aria-label")).split(" ")[1]);
  for (const start of [1, 7_000_000]) {
    await app.type("Solution number", String(start));
    await app.button(`Solution ${start}`).hover();
    const [before, shown] = [await first(), await page.locator(".tile").count()];
    await page.mouse.wheel(0, 200);
    await expect.poll(first).toBeGreaterThan(before);
    expect(await first()).toBeLessThanOrEqual(before + shown);
  }
});

test("a square explains itself to the pointer and the keyboard", async ({ app, page }) => {
  await app.open("#step=10");
  await expect(app.narration).toContainText("That rules out 4 full boards.");
  await page.getByRole("gridcell", { name: "(2, 2)" }).hover();
  await expect(page.getByRole("tooltip")).toHaveText(
    /\(0, 0\) shares its diagonal.*row − col = 0.*\(1, 2\) shares column 2/,
  );
  await page.getByRole("gridcell", { name: "(3, 0)" }).press("ArrowRight");
  await expect(page.getByRole("tooltip")).toContainText("(3, 1) is not attacked");
  await app.expectStep(10);
});

test("a solution's leaf that lies ahead, and a wedge's diamond, lead to the solution", async ({ app, page }) => {
  await app.open("#step=1");
  await page.mouse.click(...(await nodeAt(app, 2.5, 6, 4, 4)));
  await app.expectStep(61);
  await app.open("#n=10");
  await app.field("Timeline").press("End");
  await expect(app.narration).toContainText("Finished");
  // The leftmost wedge, whose first solution is the search's first.
  const [x, y] = await nodeAt(app, 0.003, 1, 10, 10);
  await page.mouse.click(x, y + 2);
  await expect(app.narration).toContainText("Solution 1!");
});

test("every node of n=6 has its number, and the picture of its twigs is whole", async ({ app, page }) => {
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.written = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
      window.written.push([text, this.canvas.isConnected, this.canvas.width]);
      fillText.call(this, text, ...rest);
    };
  });
  await app.open("#n=6&step=2093&visits=1");
  const numbers = Array.from({ length: 153 }, (_, at) => String(at + 1));
  await expect
    .poll(() => page.evaluate(() => window.written.map(([text]) => text)))
    .toEqual(expect.arrayContaining([...numbers, "Digits: order of visit"]));

  await app.open("#n=6&step=2093&twigs=1");
  await app.press("Share");
  await Promise.all([page.waitForEvent("download"), app.press("Tree PNG")]);
  const digits = await page.evaluate(() =>
    window.written.filter(([text, isShown, width]) => !isShown && width > 4000 && /^\d$/.test(text)),
  );
  expect(digits.length).toBeGreaterThanOrEqual(742);
});
