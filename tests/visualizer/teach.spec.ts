import { readFileSync } from "node:fs";
import { expect, test } from "../support/fixture.ts";

const square = (page, name) => page.getByRole("gridcell", { name });

test("a clicker alone gives a lesson, and every point has a link", async ({ app, page }) => {
  await app.open();
  await app.press("Lessons");
  await app.press("What backtracking undoes");
  await page.keyboard.press("PageDown");
  await expect(app.field("Lesson")).toContainText("Question: The call for row 2");
  await app.expectStep(17);
  await page.reload();
  await expect(app.field("Lesson")).toContainText("2 of 7");
  await app.open("#lesson=undo&point=7");
  await app.expectStep(153);
  await page.keyboard.press("PageDown");
  await expect(app.field("Board size")).toHaveValue("6");
  await app.press("Leave lesson");
  await page.keyboard.press("PageDown");
  await app.expectStep(1);
});

test("Present has large text, and survives the clicker's Escape and F5", async ({ app, page }) => {
  await app.open("#n=6&step=1667");
  await app.press("Present");
  await app.press("Code");
  await page.keyboard.press("PageDown");
  await expect(app.narration).toContainText("(4, 5) is attacked");
  const sizes = await page
    .locator("main :is(p, code, button):visible")
    .evaluateAll((all) => all.map((each) => Number.parseFloat(getComputedStyle(each).fontSize)));
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(24);
  for (const key of ["F5", "Escape"]) await page.keyboard.press(key);
  await app.expectStep(1668);
  await page.keyboard.press("F5");
  await expect(app.button("Exit")).toBeVisible();
  await page.reload();
  await expect(page.getByText("Step 1,668")).toBeVisible();
});

test("a round gives reasons, a score and the misses to replay", async ({ app, page }) => {
  await app.open("#n=4&view=practice&round=1");
  await expect(app.field("Timeline")).toHaveCount(0);
  const rights = [];
  for (let question = 1; question <= 10; question++) {
    await square(page, "(3, 3)").click();
    await expect(app.narration).toContainText("Not quite.");
    rights.push((await app.narration.textContent()).match(/\(\d, \d\)(?=\.$)/)[0]);
    await app.press(question < 10 ? "Next question" : "See the score");
  }
  await expect(app.narration).toContainText("Score: 0 of 10");
  await app.press("Replay the misses");
  await square(page, rights[0]).click();
  await expect(app.narration).toContainText("Right.");

  for (const [index, right] of rights.entries()) {
    if (index > 0) await square(page, index === 4 ? "(3, 3)" : right).click();
    if (index === 6) await page.reload();
    await app.press(index < 9 ? "Next question" : "See the score");
  }
  await expect(app.narration).toContainText("Replay: 9 of 10. Score: 0 of 10.");
  await app.press("Replay the misses");
  await expect(page.getByText("Question 5 of 10 ")).toBeVisible();

  await square(page, rights[4]).click();
  await app.press("See the score");
  await app.button("Start again").dblclick();
  await expect(page.getByText("Question 1 of 10")).toBeVisible();
  await expect(app.narration).toContainText("Choose the square");
  await expect(page).not.toHaveURL(/round=2/);
});

test("a score outlasts a reload and a double tap, and can be handed in", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("#n=4&view=practice&round=1");
  for (let question = 1; question <= 10; question++) {
    await square(page, "(3, 3)").click();
    if (question === 7) {
      await page.reload();
      await expect(app.narration).toContainText("Not quite.");
    }
    if (question < 10) await page.keyboard.press("PageDown");
  }
  await page.keyboard.press("PageUp");
  await expect(page.getByText("Question 9 of 10")).toBeVisible();
  await expect(app.narration).toContainText("Not quite.");
  await page.keyboard.press("PageDown");
  await app.button("See the score").dblclick();
  await expect(app.narration).toContainText("Score: 0 of 10");
  await app.press("Copy the result");
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/n = 4, round 1\nScore: 0 of 10. Missed: 1, 2,/);
});

test("a clicker runs a presented round, and its link opens the same question", async ({ app, page }) => {
  await app.open("#n=6&view=practice");
  await app.press("Present");
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("PageDown");
  await page.keyboard.up("PageDown");
  await expect(app.narration).toContainText("The answer:");
  for (let click = 0; click < 3; click++) await page.keyboard.press("PageDown");
  const asked = await app.narration.textContent();
  await app.press("Exit");
  await app.press("Share");
  const link = await app.field("Link").inputValue();
  // As for a student, whose tab has none of the lecturer's answers.
  await page.evaluate(() => sessionStorage.clear());
  await page.goto("about:blank");
  await page.goto(link);
  await expect(page.getByText("Question 3 of 10")).toBeVisible();
  await expect(app.narration).toHaveText(asked);
  for (let click = 0; click < 16; click++) await page.keyboard.press("PageDown");
  await expect(app.narration).toContainText("That was the last question.");
  await expect(page.getByRole("button", { name: /^Watch question/ })).toHaveCount(8);
  await app.press("New round");
  await expect(page.getByText("Question 1 of 10")).toBeVisible();
});

test("Present keeps a race, and a clicker steps it", async ({ app, page }) => {
  await app.open("#n=8&view=compare&clock=87");
  await app.press("Present");
  await page.keyboard.press("PageDown");
  await expect(page.getByText("Solved after 88 queens")).toHaveCSS("font-size", /^2[4-9]/);
  await app.press("Finish");
  await expect(page.getByText("Solved after 1,485,548 queens")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(app.tab("Compare")).toHaveAttribute("aria-selected", "true");
});

test("a presented lesson shows what it is about", async ({ app }) => {
  await app.open("#lesson=undo&present=board");
  await expect(app.field("Sets")).toHaveText(/columns 0 2\s*sums 0 3\s*differences 0 -1/);
  await app.open("#lesson=pruning&point=3&present=board");
  await expect(app.field("Search tree view")).toBeVisible();
});

test("a question silences the narration at its own step only", async ({ app }) => {
  await app.open("#lesson=walkthrough&point=7");
  await expect(app.narration).toContainText("Your turn.");
  await app.press("Step");
  await expect(app.narration).toContainText("Row 1 is finished");
});

test("a caption is shown only at its own position", async ({ app, page }) => {
  await app.open("#lesson=undo&point=1&present=board");
  await page.keyboard.press(".");
  await expect(page.getByText("marked the board")).toHaveCount(0);
  await page.keyboard.press("Escape");
  await app.press("Back to this point");
  await expect(page.getByText("marked the board")).toBeVisible();
});

test("the recursion lesson builds the function, and ends at the starter", async ({ app, page }) => {
  await app.open("#lesson=recursion&present=board");
  const call = app.field("Code").locator("code", { hasText: "extend(row + 1)" });
  await expect(app.field("Code").locator("code", { hasText: "def extend" })).toBeVisible();
  await expect(call).toBeHidden();
  for (let click = 0; click < 4; click++) await page.keyboard.press("PageDown");
  await expect(call).toBeVisible();
  await expect(page.getByText("extend(row = 2)")).toBeVisible();
  for (let click = 0; click < 8; click++) await page.keyboard.press("PageDown");
  await expect(app.field("Your program")).toHaveValue(readFileSync("www/yours/editor/starters/blank.py", "utf8"));
});

test("with Pseudocode, nothing on any screen counts from 0", async ({ app, page }) => {
  const ZERO = /\(0, \d|\(\d+, 0\)|(?<![−+] )\b(row|column|col) (= )?0|extend\(0/i;
  for (const keys of [
    "algorithm=array&step=61&panel=stack",
    "algorithm=scan&step=12&panel=stack",
    "algorithm=fewest-first&step=2&panel=stack",
    "step=61&panel=solutions",
    "step=3&panel=tree",
    "view=practice&question=4",
    "view=practice&mode=solve&queens=0-0,2-2",
  ]) {
    await app.open(`#n=4&lang=pseudocode&${keys}`);
    await expect(square(page, "(4, 4)")).toBeVisible();
    expect(await page.locator("main").ariaSnapshot(), keys).not.toMatch(ZERO);
  }
  await app.open("#lang=pseudocode&lesson=undo&point=3");
  await expect(square(page, "(0, 0)")).toBeVisible();
});

test("on a phone, a lesson is one press away, has one caption, and shows its panel", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await app.open("#panel=solutions");
  for (const name of ["Lessons", "What backtracking undoes"]) await app.press(name);
  for (const name of ["Board", "Sets"]) await expect(app.field(name)).toBeInViewport({ ratio: 1 });
  await expect(page.getByText("marked the board")).toBeVisible();
  await expect(app.narration).toHaveCount(0);
});

test("solving by hand: conflicts, dragging, undo, hints and handing over", async ({ app, page }) => {
  await app.open("#n=4&view=practice&mode=solve");
  await square(page, "(0, 0)").click();
  await square(page, "(2, 2)").click();
  await expect(app.narration).toContainText("(2, 2) is attacked");
  await app.press("Undo");
  await app.press("Can it be completed?");
  await expect(app.narration).toContainText("No: no solution");
  await app.press("Hint");
  await expect(app.narration).toContainText("Lift the queen on (0, 0)");
  await square(page, "(0, 0)").dragTo(square(page, "(0, 1)"));
  await app.press("Hint");
  await expect(app.narration).toContainText("Try (1, 3)");
  await app.press("Hand to the search");
  await expect(page).toHaveURL(/given=0-1&handed=0-1&view=watch/);
  await app.tab("Practice").click();
  await app.press("Undo");
  await expect(square(page, "(0, 0) queen")).toBeVisible();
  await square(page, "(0, 0)").dragTo(square(page, "(0, 1)"));
  await app.press("Hand to the search");
  await page.goBack();
  for (const name of ["(1, 3)", "(2, 0)", "(3, 2)"]) await square(page, name).click();
  await expect(app.narration).toContainText("Solved!");
});

test("a question about diagonals marks no clash in the sets", async ({ app }) => {
  await app.open("#lesson=diagonals&point=4&present=board");
  await expect(app.field("Sets")).toHaveText(/columns 0 2\s*sums/);
});

test("Back loses neither Predict's answers nor the queens placed by hand", async ({ app, page }) => {
  await app.open("#view=practice&n=6&mode=solve");
  await app.press("Predict");
  for (let key = 0; key < 12; key++) await page.keyboard.press("PageDown");
  await page.goBack();
  await app.press("Predict");
  await expect(page.getByText("Question 7 of")).toBeVisible();
  await app.press("Solve by hand");
  await page.getByRole("gridcell", { name: "(0, 1)" }).click();
  await page.goBack();
  for (let key = 0; key < 8; key++) await page.keyboard.press("PageDown");
  await expect(page.getByText("Round over")).toBeVisible();
  await app.press("Solve by hand");
  await expect(page.getByRole("gridcell", { name: "(0, 1) queen" })).toBeVisible();
});
