// A recursion that is not about queens.
import { expect } from "../support/fixture.ts";
import { testOnOnePage } from "./warmPage.ts";

const test = testOnOnePage();

const SUBSETS = `found, chosen = [], []
def extend(i):
    if i == 2:
        found.append(chosen[:])
        return
    chosen.append(i)
    extend(i + 1)
    chosen.pop()
    extend(i + 1)
extend(0)
print(found)`;

async function run(app, source) {
  await app.field("Your program").fill(source);
  await app.press("Run");
  await expect(app.field("Verdict")).toContainText(/^Finished/, { timeout: 60_000 });
}

test("its calls take the board's place, and a link carries the step, the label and the user's word", async ({
  app,
  page,
}) => {
  await app.open("#n=6&view=code");
  await run(app, SUBSETS);
  await expect(app.field("Call tree view")).toBeVisible();
  await expect(app.field("Board")).toHaveCount(0);
  await expect(app.button("Go to the fault")).toHaveCount(0);
  for (let step = 0; step < 3; step++) await app.press("Step");
  await expect(app.field("Narration")).toHaveText("Line 6 adds 1 to chosen, and line 7 calls extend(2).");
  await expect(app.field("Call stack").getByRole("button")).toHaveCount(3);
  await app.press("Step");
  await expect(app.field("Narration")).toHaveText("extend(2), after adding 1, returns to extend(1), at line 7.");
  await app.press("Next solution");
  await app.expectStep(5);
  await app.field("Call tree view").press("ArrowUp");
  await app.expectStep(2);

  await app.field("Label").selectOption("i");
  await expect(app.field("Narration")).toContainText("with i = 1");
  await app.press("Share");
  const [picture] = await Promise.all([page.waitForEvent("download"), app.press("Tree PNG")]);
  expect(picture.suggestedFilename()).toBe("queenstep-calls-step2-tree.png");
  await page.keyboard.press("Escape");
  await expect(page).toHaveURL(/step=2&.*label=i/);
  await page.reload();
  await app.press("Run");
  await expect(app.field("Narration")).toContainText("with i = 1", { timeout: 60_000 });

  for (const button of ["Programs", "It is about N-Queens"]) await app.press(button);
  await expect(app.field("Board")).toBeVisible();
  await expect(page).toHaveURL(/about=queens/);
  for (const button of ["Programs", "It is not about queens"]) await app.press(button);
  await expect(page).toHaveURL(/about=other/);
  await app.press("Present");
  await expect(app.field("Call tree view")).toBeVisible();
  await page.keyboard.press("PageDown");
  await expect(app.field("Narration")).toContainText("extend(0) is called");
});

test("a program with no recursion steps line by line", async ({ app }) => {
  await app.open("#n=6&view=code");
  await run(app, "total = 0\nfor k in range(3):\n    total += k\nprint(total)");
  await expect(app.field("Printed so far")).toHaveText("3");
  await app.press("Reset");
  await app.press("Step");
  await app.press("Step");
  await expect(app.field("Narration")).toContainText("Line 2 has run");
  await expect(app.field("Variables")).toContainText("total");
});

test("a Sudoku's grid takes the board's place, a clicker presents it, and Board variable hides it", async ({
  app,
  page,
}) => {
  await app.open("#view=code");
  for (const button of ["Programs", "Sudoku", "Run"]) await app.press(button);
  await expect(app.field("Verdict")).toContainText(/^Finished/, { timeout: 60_000 });
  await expect(app.field("Call tree view")).toBeVisible();
  await expect(app.field("(0, 1) 5")).toHaveText("5");
  await app.press("Share");
  await expect(page.getByRole("dialog")).not.toContainText(/queen moves|worksheet/i);
  await page.keyboard.press("Escape");
  await app.press("Present");
  for (let step = 0; step < 2; step++) await page.keyboard.press("PageDown");
  await expect(app.narration).toHaveText("Line 30 writes 2 in grid[0][0], and line 31 calls sudoku(1).");
  await expect(app.field("(0, 0) 2")).toHaveAttribute("title", "just written");
  await expect(app.field("Code")).toBeVisible();
  await app.press("Exit");
  await app.inMenu(() => app.field("Board variable").selectOption("(none)"), "Board options");
  await expect(app.field("Board")).toHaveCount(0);
  await expect(page).toHaveURL(/grid=%28none%29|grid=\(none\)/);
});
