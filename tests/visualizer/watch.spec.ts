import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "../support/fixture.ts";

test("steps forward and back, with every panel in step", async ({ app, page }) => {
  await app.open();
  await page.keyboard.press("ArrowLeft");
  await app.expectStep(0);
  for (let click = 0; click < 6; click++) await app.press("Step");
  await expect(app.narration).toContainText("(1, 1) is attacked. The queen on (0, 0) shares its diagonal");
  await expect(app.field("Code").locator('[aria-current="step"]')).toContainText("row - col in differences");
  await expect(app.field("Call stack").getByRole("listitem")).toHaveText([/row = 0.*col = 0/, /row = 1.*col = 1/]);
  await expect(app.field("Sets").locator("mark")).toHaveText(/^0/);
  await app.press("Back");
  await expect(app.narration).toContainText("Try (1, 1)");
});

test("scan shows the cells that it read", async ({ app }) => {
  await app.open("#algorithm=scan&step=12");
  await expect(app.field("Cells read by this check")).toHaveText(/\(0, 1\).*\(1, 1\).*\(1, 0\).*\(1, 2\).*4 cells/);
});

test("a dead end and the return are told apart", async ({ app }) => {
  await app.open("#step=17");
  await expect(app.narration).toContainText("Dead end. No square of row 2 is safe, so extend(2) returns to row 1.");
  await app.press("Step");
  await expect(app.narration).toContainText("lift the queen from (1, 2). Row 1 carries on from column 3");
});

test("the end says what was found, or why nothing was", async ({ app }) => {
  for (const [n, text] of [
    [2, "attacks both squares of row 1"],
    [3, "attacks all of row 1"],
    [4, "2 solutions found"],
  ]) {
    await app.open(`#n=${n}&step=999`);
    await expect(app.narration).toContainText(text);
    await expect(app.alert).toContainText("There is no step 999");
  }
});

test("step sizes, Skip branch and solutions", async ({ app }) => {
  await app.open("#step=2");
  await app.inMenu(() => app.field("Step size").selectOption({ label: "Decisions" }));
  await app.press("Step");
  await app.expectStep(4);
  await app.inMenu(() => app.field("Step size").selectOption({ label: "Queen moves" }));
  await app.press("Step");
  await app.expectStep(8);
  await app.inMenu(() => app.press("Skip branch"));
  await app.expectStep(18);
  await app.press("Back");
  await app.expectStep(8);
  await app.press("Next solution");
  await app.press("Next solution");
  await expect(app.narration).toContainText("Solution 2");
  await app.inMenu(() => app.press("Previous solution"));
  await expect(app.narration).toContainText("Solution 1");
});

test("playback pauses at a solution, even at top speed", async ({ app }) => {
  await app.open("#n=8");
  await app.field("Speed").selectOption({ label: "1 step/s" });
  await app.press("Play");
  await app.field("Speed").selectOption({ label: "10 million/s" });
  await app.expectStep(1963);
  await app.inMenu(() => app.field("Pause at solutions").uncheck());
  await app.press("Play");
  await app.expectStep(35553);
  await expect(app.button("Play")).toBeVisible();
});

test("at top speed every panel of text keeps moving, and a pause shows one position in all", async ({ app, page }) => {
  await app.open("#n=20");
  await app.field("Speed").selectOption({ label: "10 million/s" });
  await app.inMenu(() => app.field("Pause at solutions").uncheck());
  const panels = [app.narration, app.field("Call stack"), app.field("Sets"), page.locator(".counters")];
  panels.push(app.field("Code").locator('[aria-current="step"]'));
  await app.press("Play");
  await expect.poll(app.currentStep).toBeGreaterThan(0);
  for (const panel of panels) await expect(panel).not.toHaveText(await panel.textContent());
  await app.press("Pause");
  const paused = await Promise.all(panels.map((panel) => panel.textContent()));
  await page.reload();
  for (const [index, panel] of panels.entries()) await expect(panel).toHaveText(paused[index]);
});

for (const speed of ["10 steps/s", "100 steps/s"]) {
  test(`at ${speed}, all the text of each frame shows one position`, async ({ app, page }) => {
    await app.open("#n=8");
    await app.field("Speed").selectOption({ label: speed });
    await app.inMenu(() => app.field("Pause at solutions").uncheck());
    await app.press("Play");
    const read = () => {
      const texts = ".narration, [aria-current=step], [aria-label='Call stack'], [aria-label=Sets], .counters";
      const step = document.querySelector("[aria-label='Step number']").value;
      return [step, [...document.querySelectorAll(texts)].map((each) => each.textContent)];
    };
    const frames = new Map();
    while (frames.size < 12) {
      const [step, texts] = await page.evaluate(`new Promise(requestAnimationFrame).then(${read})`);
      frames.set(step, texts);
    }
    for (const [step, texts] of frames) {
      await app.type("Step number", step);
      expect(await page.evaluate(read)).toEqual([step, texts]);
    }
  });
}

test("the board paints its queens, and follows a step", async ({ app, page }) => {
  /** The colour at the middle of each square, as a letter. */
  const painted = () =>
    page.locator(".board canvas").evaluate((canvas) => {
      const letters = { "26,33,48": "Q", "29,91,207": "N", "8,114,79": "S" };
      const origin = canvas.getBoundingClientRect();
      const letterOf = (cell) => {
        const { x, y, width } = cell.getBoundingClientRect();
        const { data } = canvas
          .getContext("2d")
          .getImageData(x - origin.x + width / 2, y - origin.y + width * 0.62, 1, 1);
        return letters[data.slice(0, 3).join()] ?? ".";
      };
      return [...canvas.parentElement.querySelectorAll("tr")].map((row) => [...row.cells].map(letterOf).join(""));
    });
  await app.open("#step=60");
  await expect.poll(painted).toEqual([".Q..", "...Q", "Q...", "..N."]);
  await app.press("Step");
  await expect.poll(painted).toEqual([".S..", "...S", "S...", "..S."]);
});

test("changes during playback leave one paused search", async ({ app, page }) => {
  await app.open("#n=30");
  await app.field("Speed").selectOption({ label: "10 million/s" });
  for (let click = 0; click < 5; click++) await page.getByRole("button", { name: /^(Play|Pause)$/ }).click();
  await expect.poll(app.currentStep).toBeGreaterThan(100_000);
  await page.setViewportSize({ width: 400, height: 700 });
  await app.press("Reset");
  await app.expectStep(0);
  await app.press("Play");
  await app.tab("Set-up").click();
  await app.field("Algorithm").selectOption("scan");
  await app.press("Play");
  await app.field("Board size").selectOption("5");
  await app.press("Step");
  await app.frames(10);
  await app.expectStep(1);
});

test("a bad size gets its range and keeps the position", async ({ app }) => {
  await app.open("#n=6&step=100");
  for (const size of ["0", "-1", "4.5", "50", ""]) {
    await app.type("Board size", size);
    await expect(app.alert).toContainText(`from 1 to 32, not ${size ? `“${size}”` : "blank"}`);
    await expect(app.field("Board size")).toHaveValue("6");
    await app.expectStep(100);
  }
});

test("an endless seek shows progress and can be cancelled", async ({ app, page }) => {
  await app.open("#n=32&step=9000000000000000");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await app.press("Cancel");
  await expect(page.getByText("too large to know")).toBeVisible();
  await app.press("Step");
  await app.expectStep(1);
});

test("a worker brings the timeline of a larger board", async ({ app }) => {
  await app.open("#n=13");
  await expect(app.field("Timeline")).toBeEnabled();
  await app.field("Timeline").press("End");
  await expect(app.narration).toContainText("73,712 solutions");
});

test("reload, Back and an edited fragment restore the position", async ({ app, page }) => {
  await app.open("#n=6&step=1667&lang=go");
  await app.press("Step");
  await page.reload();
  await app.expectStep(1668);
  await app.type("Board size", "8");
  await app.press("Step");
  await page.goBack();
  await app.expectStep(1668);
  await page.evaluate(() => location.assign("#n=5&step=7&lang=<b>cobol</b>"));
  await app.expectStep(7);
  await expect(app.alert).toContainText("<b>cobol</b>");
});

test("Copy gives the program, as selectable text where there is no clipboard", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open();
  await app.press("Copy");
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toMatch(/^class Solution:[^@]*return solutions\n$/);
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await app.press("Copy");
  await expect(app.field("Text to copy")).toHaveValue(copied);
});

test("on a phone, a whole race is on screen", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await app.open();
  await app.press("Watch");
  await app.tab("Compare").click();
  await expect(app.field("Lane 3: Forward checking")).toBeInViewport({ ratio: 1 });
});

test("the first screen has at most 30 controls, with one row at the bottom", async ({ app, page }) => {
  await app.open();
  expect(await page.locator(":is(button, select, input):visible").count()).toBeLessThanOrEqual(30);
  expect((await app.field("Playback").boundingBox()).height).toBeLessThan(60);
});

test("a jump past the last step that can be numbered stays, and says why", async ({ app, page }) => {
  await app.open("#n=15&algorithm=brute-force&step=1");
  await page.keyboard.press("s");
  await expect(app.alert).toContainText("the end of this branch lies past step 9,007,199,254,740,991");
  await app.expectStep(1);
});

test("a notice goes when it stops being true", async ({ app }) => {
  await app.open("#n=8");
  await app.type("Step number", "99999999");
  await expect(app.alert).toContainText("step 35,553, which is shown");
  await app.press("Back");
  await expect(app.alert).toHaveCount(0);
});

test("the address catches up after a burst of changes, and after a write that the browser drops", async ({
  app,
  page,
}) => {
  await app.open();
  await page.evaluate(async () => {
    const { pushState } = history;
    let pushes = 0;
    history.pushState = (...args) => ++pushes < 20 && pushState.apply(history, args);
    for (let change = 0; change < 230; change++)
      await document.getElementById(change % 2 ? "view-count" : "view-practice").click();
  });
  await app.type("Board size", "7");
  await expect(page).toHaveURL(/n=7.*view=count/);
});

test("the link carries the open panel and the labels", async ({ app, page }) => {
  await app.open();
  await app.tab("Cost").click();
  await expect(page.getByText("O(n!)")).toBeInViewport({ ratio: 1 });
  await expect(page.getByText("Space:")).toBeInViewport({ ratio: 1 });
  await app.press("Board options");
  await app.field("Label squares").selectOption("sum");
  await page.reload();
  await expect(app.tab("Cost")).toHaveAttribute("aria-selected", "true");
  await app.press("Board options");
  await expect(app.field("Label squares")).toHaveValue("sum");
});

test("the unbuilt page says what to run", async ({ page }) => {
  await page.goto(pathToFileURL(resolve("index.html")).href);
  await expect(page.getByText("npm start")).toBeVisible();
});

test("Your code is not compiled until it is opened", async ({ app, page }) => {
  const waiting = () =>
    page.evaluate(() =>
      [...document.querySelectorAll("script[id$='.js']")].filter(({ id }) => !queenstep.factories[id]),
    );
  await app.open();
  await app.press("Step");
  expect(await waiting()).toHaveLength(1);
  await app.tab("Your code").click();
  await app.field("Your program").waitFor();
  expect(await waiting()).toHaveLength(0);
});
