import { expect } from "../support/fixture.ts";
import { testOnOnePage } from "./warmPage.ts";

const test = testOnOnePage();

const SLOW = { timeout: 60_000 };

test("Programs offers the next problems, and a function that nothing calls gets its call", async ({ app }) => {
  await app.open("#view=code");
  for (const [name, text] of [
    ["Subsets", /def subsets/],
    ["Permutations", /def permute/],
    ["Sum of subsets", /target = 11/],
    ["Graph colouring", /def paint/],
  ]) {
    await app.press("Programs");
    await app.press(name);
    await expect(app.field("Your program")).toHaveValue(text);
    await app.press("Run");
    await expect(app.field("Verdict")).toHaveText(/^Finished/, SLOW);
  }
  await app
    .field("Your program")
    .fill("class Solution:\n  def subsets(self, nums):\n    return self.subsets(nums[1:])");
  await app.press("Run");
  await expect(app.field("Verdict")).toContainText("Solution().subsets(nums)", SLOW);
});

test("a lesson's still plays no other search, and runs as a program beside the draft", async ({ app, page }) => {
  await app.open("#view=code");
  await app.field("Your program").fill("print('my own work')");
  await app.open("#lesson=recursion&point=11");
  await expect(app.button("Step")).toHaveCount(0);
  for (const key of "nsl") await page.keyboard.press(key);
  await expect(app.field("Lesson")).toContainText("The same skeleton");
  await app.press("Previous point");
  await app.press("Previous point");
  await app.press("Run this code");
  await expect(app.field("Verdict")).toHaveText(/^Correct/, SLOW);
  await app.open("#lesson=recursion&point=11");
  await app.press("Run this code");
  await expect(app.field("Code")).toContainText("def subsets", SLOW);
  await app.press("Programs");
  await expect(page.getByRole("button", { name: /^print\('my own work'\)/ })).toBeVisible();
});

test("Lessons leads to the classic bugs", async ({ app, page }) => {
  await app.open();
  await app.press("Lessons");
  await page.getByRole("dialog").getByRole("button", { name: "Never clears the sets" }).click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page).toHaveURL(/bug=no-undo/);
});
