// A user's program is seen to check its squares, its parts are tested, and the line to change is proved.
import { readFileSync } from "node:fs";
import { expect } from "../support/fixture.ts";
import { testOnOnePage } from "./warmPage.ts";

const test = testOnOnePage();

const read = (name) => readFileSync(`www/yours/editor/starters/${name}.py`, "utf8");
const { programs } = JSON.parse(readFileSync("tests/data/parts-cases.json", "utf8"));
const ROWS = read("rows");
const ONE_DIAGONAL = ROWS.replace("abs(c - col)", "c - col");
const currentLine = (app) => app.field("Code").locator('[aria-current="step"]');
const cause = (page) => page.getByRole("status", { name: "Cause" });
const parts = (app) => app.field("Parts").getByRole("listitem");
const red = (page) => page.locator(".pce-line.to-change");
const crosses = (page) => page.getByRole("gridcell", { name: /rejected/ });
const stepBy = (app, label) => app.inMenu(() => app.field("Step size").selectOption({ label }));

async function run(app, source, verdict, fragment = "") {
  await app.open(`#view=code${fragment}`);
  await app.field("Your program").fill(source);
  await app.press("Run");
  await expect(app.field("Verdict").last()).toHaveText(verdict, { timeout: 60_000 });
}

async function expectCrosses(page, squares) {
  const names = () => crosses(page).evaluateAll((cells) => cells.map((cell) => cell.ariaLabel.slice(0, 6)));
  await expect.poll(names).toEqual(squares);
}

test("Every check stops at each refusal, both ways and in Play, and crosses follow the call", async ({ app, page }) => {
  await run(app, ROWS, /^Correct/);
  await app.type("Step number", "2");
  await expectCrosses(page, ["(1, 0)", "(1, 1)"]);
  await stepBy(app, "Every check");
  await app.press("Back");
  await app.expectStep(1);
  await expect(app.narration).toHaveText(/^Line 4 refuses \(1, 1\)\. The queen on \(0, 0\) shares its diagonal/);
  await expect(currentLine(app)).toContainText("if c == col");
  await app.tab("Variables").click();
  await expect(app.field("The check of (1, 1)").getByRole("listitem").last()).toHaveText(/^4 abs.*True$/);
  await app.tab("Parts").click();
  await app.press("Back");
  await expectCrosses(page, ["(1, 0)"]);
  for (let stop = 0; stop < 7; stop++) await app.press("Step");
  await expect(app.narration).toContainText("(1, 2) is lifted");
  await expectCrosses(page, ["(1, 0)", "(1, 1)"]);
  await app.field("Speed").selectOption("100");
  await app.press("Play");
  await expect(app.narration).toContainText("Board 1.");
  await expect(app.button("Play")).toBeVisible();
  for (const [code, note] of [
    ["len(queens) == n", /base case/],
    ["queens.append", /choose/],
    ["queens.pop", /undo/],
    ["    solve(queens, n)", /explore · \d calls wait/],
  ])
    await expect(page.locator(".noted", { hasText: code })).toHaveAttribute("data-note", note);
  await stepBy(app, "Queen moves");
});

test("a column's refusals are crossed, and Flip transposes them and travels in the link", async ({ app, page }) => {
  await run(app, read("columns"), /^Correct/, "&task=one");
  await app.type("Step number", "2");
  await expectCrosses(page, ["(0, 1)", "(1, 1)"]);
  await run(app, ROWS.replace("print(queens)", "print(*queens)"), /^Correct/, "&flip=1");
  await app.type("Step number", "2");
  await expect(app.narration).toContainText("places a queen on (2, 1)");
  await app.inMenu(() => app.press("Flip"), "Board options");
  await app.expectStep(0);
  await app.type("Step number", "2");
  await expect(app.narration).toContainText("places a queen on (1, 2)");
  await app.inMenu(() => app.press("Flip"), "Board options");
  await expect(page).toHaveURL(/flip=1/);
});

test("the failing part is amber, and only a proved line is red, through edits, until the next Run", async ({
  app,
  page,
}) => {
  await run(app, ONE_DIAGONAL, /^Wrong/);
  await expect(parts(app)).toHaveText([
    /^Base case works/,
    /^Check fails.*lets \(1, 1\) through/,
    /^Choose works/,
    /^Explore works/,
    /^Undo works/,
    /^Answer works/,
  ]);
  await expect(page.locator(".pce-line.in-failing-part").first()).toContainText("def ");
  await expect(page.locator(".solution-diamond")).toHaveCount(2);
  await expect(page.locator(".invalid-cross")).toHaveCount(5);
  await expect(cause(page)).toHaveCount(0);
  await app.press("Go to the fault");
  await expect(cause(page)).toHaveText(/^Line 4: a small change/, { timeout: 30_000 });
  await expect(cause(page)).toHaveAttribute("aria-busy", "false");
  await expect(red(page)).toHaveText([/c - col/]);
  expect(await page.evaluate(() => [...CSS.highlights.get("to-change")].map(String))).toEqual(["c - col == row - r"]);
  await app.press("Present");
  await expect(cause(page)).toBeInViewport();
  await app.press("Exit");
  await app.press("Next solution");
  await expect(app.narration).toContainText("Board 1 is no solution");
  await app.field("Your program").fill(`# mended\n${ROWS}`);
  await expect(red(page)).toHaveText([/abs\(c - col\)/]);
  await expect(cause(page)).toBeVisible();
  await app.press("Run");
  await expect(cause(page)).toHaveCount(0);
  await expect(page.locator(".to-change, .in-failing-part")).toHaveCount(0);
});

test("with two faults nothing is red, each has its step, and the trying can be stopped or overtaken", async ({
  app,
  page,
}) => {
  const padding = Array.from({ length: 150 }, (_, at) => `v${at} = ${at} + 1`).join("\n");
  const twoFaults = `${ONE_DIAGONAL.replace("print(queens)", "print(queens[::2] + queens[1::2]); print(queens)")}\n${padding}`;
  await run(app, twoFaults, /^Wrong/);
  await app.press("Go to the fault");
  await expect(cause(page)).toHaveAttribute("aria-busy", "true");
  await app.press("Stop trying");
  await expect(cause(page)).toHaveAttribute("aria-busy", "false");
  await expect(cause(page)).toHaveText(/^The check lets \(1, 1\) through/);
  await expect(red(page)).toHaveCount(0);
  await app.press("Show this step");
  await expect(app.narration).toContainText("The search accepts");
  await app.press("Run");
  await expect(app.button("Stop trying")).toBeVisible();
  await run(app, ROWS, /^Correct/);
  await expect(app.button("Stop trying")).toHaveCount(0);
});

test("Go to the fault leads to a crash, with its values and the line that made the list", async ({ app, page }) => {
  await run(app, programs.counter.replace("[-1] * n", "[-1] * (n - 1)"), /^Crashed/, "&n=6");
  await app.press("Go to the fault");
  await expect(app.narration).toContainText("index 5, in a list of 5 that line 19 made");
  await expect(currentLine(app)).toContainText("queens[row] = col");
  await expect(page.getByRole("gridcell", { name: /queen/ })).toHaveCount(5);
  await expect(cause(page)).toHaveText(/^Line 19:/, { timeout: 30_000 });
  await expect(red(page)).toHaveText([/n - 1/]);
  await run(app, "queens = 4\nif queens\n    pass", /^Crashed/, "&n=4");
  await app.press("Go to the fault");
  await expect(cause(page)).toHaveText(/^Line 2: SyntaxError/);
  await expect(red(page)).toHaveText([/if queens/]);
});

test("the fault of a safe square that is refused shows that square's check", async ({ app, page }) => {
  await run(app, ROWS.replace("== row - r", ">= row - r"), /^(Wrong|Incomplete)/);
  await app.press("Go to the fault");
  await expect(app.narration).toHaveText(/^The check refuses \(1, 3\), but/);
  await app.tab("Variables").click();
  await expect(app.field("The check of (1, 3)").getByRole("listitem").last()).toHaveText(/>=.*True$/);
  await expect(cause(page)).toBeVisible();
  await app.tab("Parts").click();
});

test("stored boards that are the board change with it, and a call shows its own variables", async ({ app }) => {
  const source = `solutions = []\n${ROWS.replace("print(queens)", "solutions.append(queens)")}print(solutions)`;
  await run(app, source, /^(Wrong|Unreadable)/);
  await app.tab("Stack").click();
  const variable = (name) => app.field("Variables").locator("dl > div", { hasText: new RegExp(`^${name} `) });
  await app.press("Next solution");
  for (let step = 0; step < 2; step++) await app.press("Step");
  await expect(variable("solutions")).toHaveText("solutions 1 3 is queens");
  await app.press("Step");
  await expect(variable("solutions")).toHaveText("solutions 1 is queens");
  await expect(variable("col")).toHaveText("col 3");
  await app.field("Call stack").getByRole("button").first().click();
  await expect(variable("col")).toHaveText("col 1");
  await app.tab("Parts").click();
});

test("a pasted trace has crosses, Every check and a cause", async ({ app, page }) => {
  await app.open("#view=check");
  const lines = ["@size 5"];
  (function solve(queens) {
    const row = queens.length;
    if (row === 5) return lines.push("@solution line 7", queens.join(" "));
    for (let col = 0; col < 5; col++) {
      // Line 4 also refuses the safe square (1, 3).
      const isRefused = queens.some((c, r) => Math.abs(c - col) === row - r) || (row === 1 && col === 3);
      if (queens.includes(col) || isRefused) lines.push(`@refuse ${row} ${col} line ${queens.includes(col) ? 3 : 4}`);
      else {
        lines.push(`@place ${row} ${col} line 9`);
        solve([...queens, col]);
        lines.push(`@remove ${row} ${col} line 11`);
      }
    }
  })([]);
  await app.field("Program output").fill(lines.join("\n"));
  await app.press("Go to the fault");
  await expect(cause(page)).toHaveText(/^The check refuses \(1, 3\).*line 4/);
  await app.type("Step number", "2");
  await expectCrosses(page, ["(1, 0)", "(1, 1)"]);
  await stepBy(app, "Every check");
  await app.press("Back");
  await expect(app.narration).toHaveText(/^Line 4 refuses \(1, 1\)/);
});

test("a classic bug's invalid boards are not shown as solutions", async ({ app, page }) => {
  await app.open("#n=4&bug=one-diagonal&panel=tree");
  await expect(page.locator(".solution-diamond")).toHaveCount(2);
  await expect(page.locator(".invalid-cross")).toHaveCount(5);
  await app.press("Next solution");
  await expect(app.narration).toContainText("It is no solution");
  await expect(page.locator(".counters")).toContainText(/Solutions 0\s*Invalid 1/);
});

test("on a phone the cause and its line are in sight, among a dozen lines", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await run(app, "#\n".repeat(30) + ONE_DIAGONAL.replace("\ndef solve", `${"#\n".repeat(30)}def solve`), /^Wrong/);
  await app.press("Go to the fault");
  await expect(cause(page)).toBeInViewport({ ratio: 1 });
  await expect(red(page)).toBeInViewport({ ratio: 0.5, timeout: 30_000 });
  const [editor, line] = [await app.field("Code").boundingBox(), await currentLine(app).boundingBox()];
  expect(editor.height / line.height).toBeGreaterThan(12);
});

test("on a short phone, Go to the fault leaves room for the fault's lines", async ({ app, page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await app.open("#view=code&panel=code");
  const source = readFileSync("www/yours/editor/starters/rows.py", "utf8");
  await app.field("Your program").fill(source.replace("abs(c - col)", "c - col"));
  await app.press("Run");
  await app.button("Go to the fault").click({ timeout: 60_000 });
  await expect(app.field("Cause")).toHaveAttribute("aria-busy", "false", { timeout: 60_000 });
  for (const text of ["for r, c in", "if c == col", "return False"])
    await expect(app.field("Code").locator(".pce-line", { hasText: text })).toBeInViewport();
});
