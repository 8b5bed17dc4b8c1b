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
  await expect(app.field("Narration")).toHaveText(
    "extend(2) is called from line 7, with chosen = [0, 1]. 2 calls wait for it.",
  );
  await expect(app.field("Call stack").getByRole("button")).toHaveCount(3);
  await app.press("Step");
  await expect(app.field("Narration")).toHaveText("extend(2) returns to extend(1), at line 7.");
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
