import { expect, test } from "../support/fixture.ts";

const square = (page, name) => page.getByRole("gridcell", { name });

async function finishRound(app, page, keys = "") {
  await app.open(`#n=4&view=practice&question=9${keys}`);
  for (let click = 0; click < 4; click++) await page.keyboard.press("PageDown");
}

async function middleOf(control) {
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

test("a hidden bug stays hidden, and its link opens on the exercise", async ({ app, page }) => {
  await app.open("#n=5&bug=no-undo&panel=tree");
  await app.press("Share");
  await app.field("Hide the bug's name, as an exercise").check();
  await app.press("Close");
  await page.reload();
  await app.press("Share");
  const link = await app.field("Link").inputValue();
  expect(link).not.toContain("no-undo");
  await page.goto("about:blank");
  await page.goto(link);
  await expect(app.field("Faulty line")).toBeVisible();
});

test("an embed has a way back to what it was opened on", async ({ app, page }) => {
  await finishRound(app, page, "&embed=1");
  await app.press("Watch question 9");
  await app.press("Back to Practice");
  await expect(app.button("Replay the misses")).toBeVisible();
  await expect(app.button("Back to Practice")).toHaveCount(0);

  await app.open("#n=4&view=practice&mode=solve&embed=1");
  await square(page, "(0, 1)").click();
  for (const name of ["Hand to the search", "Step", "Back to Practice"]) await app.press(name);
  await expect(app.narration).toContainText("3 queens to place");

  await app.open("#n=5&mystery=2&step=7&embed=1");
  for (const name of ["Leave the bug", "Back to the bug"]) await app.press(name);
  await expect(app.field("Faulty line")).toBeVisible();
  await app.expectStep(7);

  await app.open("#lesson=undo&point=3&embed=1");
  for (const name of ["Leave lesson", "Back to the lesson"]) await app.press(name);
  await expect(app.field("Lesson")).toContainText("3 of 7");
});

test("a double click is one action, unless its button is still there", async ({ app, page }) => {
  await finishRound(app, page);
  await app.button("Replay the misses").dblclick();
  await expect(page.getByText("Question 9 of 10 · replay")).toBeVisible();
  await expect(app.narration).toContainText("Choose the square");
  await app.open("#n=4");
  await app.button("Step").dblclick();
  await app.expectStep(2);
  await app.open("#lesson=recursion&point=12");
  await app.press("Write it yourself");
  await app.field("Your program").fill("while True:\n    pass\n");
  await app.button("Run").dblclick();
  await app.frames(3);
  await expect(app.button("Stop")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

  test("a double tap is one action", async ({ app, page, context }) => {
    await finishRound(app, page);
    const [x, y] = await middleOf(app.button("Replay the misses"));
    const screen = await context.newCDPSession(page);
    // The taps carry their own times, so that a slow machine does not part them.
    const start = Date.now() / 1000;
    for (const [index, touchPoints] of [[{ x, y }], [], [{ x, y }], []].entries()) {
      const type = touchPoints.length > 0 ? "touchStart" : "touchEnd";
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + 0.06 * index });
    }
    await app.frames(3);
    await expect(page.getByText("Question 9 of 10 · replay")).toBeVisible();
    await expect(app.narration).toContainText("Choose the square");
  });
});

test("Practice is as it was after a visit to another size", async ({ app, page }) => {
  const visit = async () => {
    for (const n of ["5", "4"]) await app.type("Board size", n);
  };
  await app.open("#n=4&view=practice");
  for (const name of ["Show answer", "Next question", "Show answer"]) await app.press(name);
  await visit();
  await expect(page.getByText("Question 2 of 10")).toBeVisible();
  await expect(app.narration).toContainText("The answer:");
  await app.press("Solve by hand");
  await square(page, "(0, 1)").click();
  await visit();
  await expect(square(page, "(0, 1) queen")).toBeVisible();
});

test("playing on from a point shows nothing early, and has a way back", async ({ app, page }) => {
  await app.open("#lesson=walkthrough");
  await app.press("Step");
  await expect(page.locator(".total")).toBeHidden();
  await page.keyboard.press("F5");
  await app.press("Back to this point");
  await expect(page.getByText("Start in the corner")).toBeVisible();
  await page.keyboard.press(".");
  await expect(app.button("Back to this point")).toBeVisible();
  await page.keyboard.press("PageUp");
  await expect(page.getByText("Start in the corner")).toBeVisible();
});

test("past the last lesson, Present has Run, and the clicker returns", async ({ app, page }) => {
  await app.open("#lesson=recursion&point=12&present=board");
  await page.keyboard.press("PageDown");
  await expect(app.button("Run")).toBeVisible();
  await page.keyboard.press("PageUp");
  await expect(page.getByText("12 of 12")).toBeVisible();
  await expect(page).toHaveURL(/present=board/);
});

test("handed queens go back to Solve by hand after a reload or an edit", async ({ app, page }) => {
  await app.open("#n=4&view=practice&mode=solve&queens=0-1");
  for (const isEdited of [false, true]) {
    await app.press("Hand to the search");
    if (isEdited) {
      for (const name of ["Board options", "Edit puzzle"]) await app.press(name);
      await square(page, "(1, 3)").click();
    }
    await page.reload();
    await app.tab("Practice").click();
    await expect(page).toHaveURL(/mode=solve.*queens=0-1/);
  }
  await expect(page).toHaveURL(/given=1-3&view/);
});

test("a worksheet asks for the domains where the algorithm keeps them", async ({ app, page }) => {
  for (const [keys, first] of [
    ["n=4&algorithm=forward-checking", "1:{2,3} 2:{1,3} 3:{1,2}"],
    ["n=8&algorithm=fewest-first", "1:{2,3,4,5,6,7} 2:{1,3,4,5,6,7}"],
  ]) {
    await app.open(`#${keys}`);
    for (const name of ["Share", "Worksheet"]) await app.press(name);
    await expect(page.locator("article tbody tr").first()).toContainText(first);
    const pdf = await page.pdf({ format: "Letter", margin: { top: "1cm", bottom: "1cm", left: "1cm", right: "1cm" } });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);
    await app.press("Close");
  }
});

test("a lesson is resumed after an exercise", async ({ app, page }) => {
  await app.open("#lesson=undo&point=3");
  await app.tab("Practice").click();
  await page.reload();
  for (const name of ["Lessons", "Resume “What backtracking undoes” at point 3"]) await app.press(name);
  await expect(app.field("Lesson")).toContainText("3 of 7");
});

test("Present says what attacks a square", async ({ app, page }) => {
  await app.open("#n=4&step=8&present=board");
  await square(page, "(2, 2)").hover();
  await expect(page.getByText("(2, 2) is attacked.")).toBeVisible();
});

test("a clicker runs a program, and goes on with the lesson at its end", async ({ app, page }) => {
  await app.open("#lesson=recursion&point=11&present=board");
  await page.keyboard.press(".");
  await app.field("Call tree view").waitFor({ timeout: 60_000 });
  for (let click = 0; click < 5; click++) await page.keyboard.press("PageDown");
  await expect(app.narration).toHaveText(/^subsets\(\[0, 0, 0\]\) returns to subsets\(\[0, 0\]\).* It printed \[\]$/);
  for (let click = 5; click <= 30; click++) await page.keyboard.press("PageDown");
  await expect(page.getByText("12 of 12")).toBeVisible();

  await page.keyboard.press("PageDown");
  await page.keyboard.press("Escape");
  await expect(app.field("Your program")).toHaveValue(/Base case/);
  await expect(app.field("Call tree view")).toHaveCount(0);
  for (const name of ["Programs", "Permutations"]) await app.press(name);
  for (const key of ["F5", "."]) await page.keyboard.press(key);
  await expect(app.field("Call tree view")).toBeVisible({ timeout: 60_000 });
});
