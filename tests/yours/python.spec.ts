import { copyFileSync, mkdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { expect, test as testOnNewPage } from "../support/fixture.ts";
import { testOnOnePage } from "./warmPage.ts";

const test = testOnOnePage();

const starter = (name) => readFileSync(`www/yours/editor/starters/${name}.py`, "utf8");
const ONE_DIAGONAL = starter("rows").replace("abs(c - col)", "c - col");
const packed = (source) => deflateRawSync(source).toString("base64url");
const currentLine = (app) => app.field("Code").locator('[aria-current="step"]');

async function run(app, source, verdict) {
  if (source) await app.field("Your program").fill(source);
  await app.press("Run");
  await expect(app.field("Verdict")).toHaveText(verdict, { timeout: 60_000 });
}

testOnNewPage("a link shows its program and runs nothing, and Run goes to its step", async ({ app, page }) => {
  await app.open(`#view=code&n=5&step=3&program=${packed(`${ONE_DIAGONAL}# </script> é`)}`);
  await expect(app.field("Your program")).toHaveValue(/# <\/script> é$/);
  expect(page.frames()).toHaveLength(1);
  await run(app, null, /^Wrong/);
  await app.expectStep(3);
  await app.press("Present");
  await app.press("Code");
  await page.keyboard.press("PageDown");
  await expect(page.getByText("Step 4 ·")).toBeVisible();
  await expect(currentLine(app)).toBeInViewport();
  await app.press("Exit");
  await app.field("Your program").fill("print(1)");
  await app.press("Share");
  await expect(app.field("Link")).toHaveValue(/program=/);
  const [, program] = (await app.field("Link").inputValue()).split("program=");
  expect(String(inflateRawSync(Buffer.from(program, "base64url")))).toBe("print(1)");
});

test("a program plays both ways, by move and by line, and its fault is shown at its line", async ({ app, page }) => {
  await app.open("#view=code");
  await run(app, ONE_DIAGONAL, /^Wrong/);
  await app.inMenu(() => expect(app.field("Board variable")).toHaveValue("queens"), "Board options");
  await app.press("Go to the fault");
  await expect(app.narration).toContainText(/\(1, 1\).*\(0, 0\)/);
  await expect(currentLine(app)).toContainText("queens.append(col)");
  await app.tab("Stack").click();
  await expect(app.field("Call stack").getByRole("listitem")).toHaveText([/solve.*col = 0/, /solve.*col = 1/]);
  await expect(app.field("Variables")).toContainText(/queens\s*0\s*1/);
  await app.tab("Parts").click();
  await app.expectStep(2);

  await app.inMenu(() => app.field("Step size").selectOption({ label: "Line by line" }));
  await app.press("Back");
  await app.expectStep(1);
  await expect(page.getByRole("gridcell", { name: "(1, 1) queen" })).toHaveCount(0);
  await app.press("Step");
  await app.expectStep(2);

  await app.tab("Output").click();
  await expect(app.field("Printed so far")).not.toContainText("[0, 1, 2, 3]");
  await app.press("Go to the end");
  await expect(app.field("Printed so far")).toContainText("[0, 1, 2, 3]");
  await expect(app.narration).toContainText("Your program ends.");

  await app.tab("Search tree").click();
  await app.press("Board options");
  const [file] = await Promise.all([page.waitForEvent("download"), app.press("Download trace")]);
  expect(readFileSync(await file.path(), "utf8")).toMatch(/^@size 4\n@place 0 0\n@place 1 1\n/);
  await app.inMenu(() => app.field("Step size").selectOption({ label: "Queen moves" }));
  await app.tab("Watch").click();
  await expect(app.narration).toContainText("Place 4 queens");
});

test("every starter runs, in its own order and numbering, and the user's text is kept", async ({ app, page }) => {
  await app.open("#view=code&n=6");
  await app.field("Your program").fill("print('mine')");
  await page.reload();
  await expect(app.field("Your program")).toHaveValue("print('mine')");
  for (const [name, verdict, second] of [
    ["Row by row", /^Correct/, "(1, 2)"],
    ["Column by column, one solution", /^Correct/, "(2, 1)"],
    ["Counted from 1", /^Correct/, "(2, 3)"],
    ["Write the body yourself", /^Wrong/, null],
  ]) {
    for (const button of ["Programs", name]) await app.press(button);
    await run(app, null, verdict);
    if (!second) continue;
    await app.type("Step number", "2");
    await expect(app.narration).toContainText(`places a queen on ${second}`);
    await expect(page.getByRole("gridcell", { name: `${second} queen` })).toBeVisible();
  }
  await app.press("Programs");
  await page.getByRole("button", { name: /^print\('mine'\)/ }).click();
  await expect(app.field("Your program")).toHaveValue("print('mine')");
});

test("errors are marked at their line, and a program with no board is told what to add", async ({ app, page }) => {
  await app.open("#view=code");
  await run(app, "x = 1\nif x\n    pass", /^Crashed. Line 2: SyntaxError/);
  await run(app, starter("rows").replace("queens.pop()", "queens.popp()"), /^Crashed. Line 16: AttributeError/);
  await expect(page.locator(".crashed")).toContainText("queens.popp()");
  await app.press("Step");
  await expect(app.narration).toContainText("places a queen on (0, 0)");
  const masks = (line) => `def go(row, col, a, b, c):
    if row == 4: return 1
    if col == 4: return 0
    found = 0
    if not (a | b | c) >> col & 1:
        ${line}
        found = go(row + 1, 0, a | 1 << col, (b | 1 << col) << 1, (c | 1 << col) >> 1)
    return found + go(row, col + 1, a, b, c)
queens = go(0, 0, 0, 0, 0)
print(queens)`;
  await run(app, masks("pass"), /^Correct/);
  await expect(app.field("Printed so far")).toHaveText("2");
  await run(app, masks(await page.locator(".trace-line code").textContent()), /^Correct/);
  await app.press("Step");
  await expect(currentLine(app)).toContainText("@place");
});

testOnNewPage("a damaged or huge program in a link is refused, and the draft stays", async ({ app }) => {
  await app.open("#view=code");
  await app.field("Your program").fill("my_own = 1");
  for (const [program, cause] of [
    [packed(ONE_DIAGONAL).slice(0, 60), "damaged"],
    [packed("#".repeat(9e6)), "longer than"],
  ]) {
    await app.open(`#view=code&program=${program}`);
    await expect(app.alert).toContainText(cause);
    await expect(app.field("Your program")).toHaveValue("my_own = 1");
  }
});

testOnNewPage("with no draft it offers three ways to begin, and shows no solver unasked", async ({ app, page }) => {
  await app.open("#view=code");
  await expect(app.field("Your program")).toHaveValue("");
  await app.press("Run");
  await expect(page.getByText("There is no program to run yet")).toBeVisible();
  await app.press("Paste a program");
  await expect(app.field("Your program")).toBeFocused();
  for (const [button, name] of [
    ["Write a solver", "blank"],
    ["See an example", "rows"],
  ]) {
    await app.field("Your program").fill("");
    await app.press(button);
    await expect(app.field("Your program")).toHaveValue(starter(name));
  }
  await app.open(`#view=code&step=5&program=${packed(ONE_DIAGONAL)}`);
  await expect(app.narration).toHaveText("This program was shared at step 5. Press Run to go to that step.");
});

test("the editor indents, and Escape leaves it", async ({ app, page }) => {
  await app.open("#view=code");
  await app.field("Your program").fill("");
  await page.keyboard.type("if n:\npass");
  await expect(app.field("Your program")).toHaveValue("if n:\n    pass");
  for (const key of ["Escape", "Tab"]) await page.keyboard.press(key);
  await expect(app.field("Your program")).not.toBeFocused();
});

test("highlighting takes no room, so the text stays under the caret", async ({ app, page }) => {
  await app.open("#view=code");
  await app.field("Your program").fill('@cache\nclass A: x = [0, 1.5, True, f"{len(y):3}"] # z');
  await expect(page.locator(".token.number")).toHaveCount(2);
  const boxes = await page.locator(".token").evaluateAll((tokens) =>
    tokens.map((token) => {
      const { display, padding, margin, borderWidth, fontSize } = getComputedStyle(token);
      return [display, padding, margin, borderWidth, fontSize === getComputedStyle(token.parentNode).fontSize].join();
    }),
  );
  expect([...new Set(boxes)]).toEqual(["inline,0px,0px,0px,true"]);
});

test("a program's questions are shown, and its link carries the answers", async ({ app, page }) => {
  await app.open("#view=code&n=6");
  await run(app, readFileSync("tests/yours/programs/verdicts/menu.py", "utf8"), /^Stopped.*Input/);
  await expect(app.field("Questions so far")).toContainText("2) Quit");
  await app.field("Input").fill("1\n6\n2");
  await run(app, null, /^Correct at n = 6/);
  await page.reload();
  await expect(app.field("Input")).toHaveValue("1\n6\n2");
});

test("a verdict does not outlive its task, its size or its program", async ({ app, page }) => {
  await app.open("#view=code&n=5");
  await app.type("Board size", "6");
  await app.field("Task").selectOption("one");
  await run(app, starter("columns"), /^Correct/);
  await page.goBack();
  await expect(app.field("Board size")).toHaveValue("5");
  await expect(app.field("Task")).toHaveValue("one");
  await app.open("#view=code&n=6&task=all");
  await expect(app.field("Task")).toHaveValue("all");
  await expect(app.field("Verdict")).not.toHaveText(/^Correct/);
  await run(app, starter("rows"), /^Correct/);
  await app.field("Task").selectOption("one");
  await expect(app.field("Verdict")).toHaveText(/^Correct.*each is a solution/);
  await app.field("Your program").fill(`${starter("rows")}pass`);
  await expect(app.field("Verdict")).toHaveText(/^The program has changed/);
});

test("pasted text is repaired in one click, and random numbers differ but for a link's", async ({ app, page }) => {
  await app.open("#view=code");
  await run(app, "```\nimport\u00a0random\nprint(“x”, random.random())\n```", /^Crashed/);
  await app.press("Repair the pasted text");
  const printed = async () => {
    await expect(app.field("Verdict")).toHaveText(/^Finished/, { timeout: 60_000 });
    return app.field("Printed so far").textContent();
  };
  const first = await printed();
  await app.press("Run");
  const second = await printed();
  await page.reload();
  await app.press("Run");
  expect([first === second, await printed()]).toEqual([false, second]);
});

testOnNewPage(
  "without python.js Run says so, and a downloaded page can carry it",
  async ({ app, page }, { outputDir }) => {
    mkdirSync(outputDir, { recursive: true });
    await app.open("#view=code");
    await app.press("Share");
    const [file] = await Promise.all([page.waitForEvent("download"), app.press("Download page")]);
    await file.saveAs(`${outputDir}/with.html`);
    copyFileSync("dist/index.html", `${outputDir}/without.html`);
    for (const [name, verdict] of [
      ["without", /python\.js/],
      ["with", /^Correct/],
    ]) {
      await page.goto(`${pathToFileURL(`${outputDir}/${name}.html`)}#view=code`);
      await run(app, starter("rows"), verdict);
    }
  },
);
