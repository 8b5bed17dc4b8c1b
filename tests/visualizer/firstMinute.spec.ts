// What a new visitor meets.
import { expect, test } from "../support/fixture.ts";

test("a square of the empty board begins Solve by hand, and one button leads back", async ({ app }) => {
  await app.open("#view=practice&mode=solve&queens=0-0,1-2");
  await app.tab("Watch").click();
  await expect(app.narration).toContainText("choose a square");
  await app.field("(0, 1) empty").click();
  await expect(app.narration).toContainText("3 queens to place");
  await expect(app.field("(0, 1) queen")).toBeVisible();
  await app.press("Undo");
  await expect(app.field("(1, 2) queen")).toBeVisible();
  await app.press("Back to Watch");
  await app.expectStep(0);
  await app.press("Step");
  await app.field("(2, 2) empty").click();
  await expect(app.tab("Watch")).toHaveAttribute("aria-selected", "true");
});

test("a puzzle's board places nothing, and does not offer to", async ({ app }) => {
  await app.open("#n=5&blocked=0-0");
  await expect(app.narration).not.toContainText("choose a square");
  await app.field("(0, 1) empty").click();
  await expect(app.tab("Watch")).toHaveAttribute("aria-selected", "true");
});

test("a phone's first screen says what this is, and has the size in view", async ({ app, page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await app.open();
  await expect(app.narration).toContainText("N-Queens, solved by backtracking");
  await app.field("Board size").selectOption("8");
  await expect(app.narration).toContainText("Place 8 queens");
});
