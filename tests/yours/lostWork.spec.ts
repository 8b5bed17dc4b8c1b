// What a user typed, answered or waited for is not lost, and what is private does not stay.
import { readFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { launchOptions, PAGE_URL } from "../../tools/chromium.js";
import { controlsOf, expect, test } from "../support/fixture.ts";
import { zipOf } from "./class.ts";

const BLANK = readFileSync("www/yours/editor/starters/blank.py", "utf8");
const SOLVER = readFileSync("www/yours/editor/starters/rows.py", "utf8");
const PYTHON = { timeout: 60_000 };

const storedSources = (page) => page.evaluate(() => Object.values(localStorage).map((text) => JSON.parse(text).source));

async function openZip(page, files, name = "class.zip") {
  await page.locator("[type=file][multiple]").setInputFiles({ name, mimeType: "", buffer: zipOf(files) });
}

async function answerLab(app) {
  await app.field("The lab's size").selectOption("6");
  await app.field("The lab's task").selectOption("all");
}

test("a paste, a deletion or a held Backspace keeps the text before it", async ({ app, page }) => {
  const editor = app.field("Your program");
  const [first, second] = ["mine = 'first way'", "mine = 'other way'"].map((line) => BLANK.replace("pass", line));
  await app.open("#view=code");
  await editor.fill(first);
  await editor.fill(second);
  await expect(app.field("Draft news")).toContainText("kept under Programs");
  await app.press("Undo");
  await expect(editor).toHaveValue(first);
  await editor.press("ControlOrMeta+End");
  await page.keyboard.type("print('a whole line')");
  const typed = await editor.inputValue();
  for (let left = typed.length - first.length; left > 0; left--) await page.keyboard.press("Backspace");
  expect(await storedSources(page)).toEqual(expect.arrayContaining([first, second, typed]));
  expect((await storedSources(page)).length).toBeLessThan(5);
});

test("no draft takes the page down", async ({ app, page }) => {
  await app.open("#view=code");
  for (const body of ["{".repeat(2400), "if (n) ".repeat(5000)]) {
    await app.field("Your program").fill(`#include <iostream>\nint main() { ${body};}`);
    await page.reload();
    await expect(page.getByText("Too deeply nested")).toBeVisible();
  }
  const odd = { source: "#".repeat(50_001), task: 7, origins: null, time: 9e12, language: "cobol", marks: 3 };
  await page.evaluate((draft) => localStorage.setItem("queenstep.draft.odd", JSON.stringify(draft)), odd);
  const tab = await page.context().newPage();
  await tab.goto(`${PAGE_URL}#view=code`);
  await expect(controlsOf(tab).field("Your program")).toHaveValue(odd.source);
  await controlsOf(tab).press("Share");
  await expect(controlsOf(tab).alert).toContainText("too long for a link or a page to open");
});

test("a long output can be added to, its replacement undone, and a loss is announced", async ({ app, page }) => {
  const box = app.field("Program output");
  await app.open("#view=check");
  await box.fill(`${"thinking\n".repeat(2700)}1 3 0 2\n`);
  await expect(app.field("Verdict")).toHaveText(/^Incomplete/);
  await box.press("ControlOrMeta+End");
  await page.keyboard.insertText("2 0 3 ");
  await page.keyboard.type("1");
  await expect(app.field("Verdict")).toHaveText(/^Correct/);
  await box.fill("other");
  await app.press("Undo");
  await page.reload();
  await expect(page.getByText("All 24,315 characters")).toBeVisible();
  await box.fill("a".repeat(2_000_000));
  await page.reload();
  await expect(page.getByText("All 2,000,000 characters")).toBeVisible();
  await box.fill("a".repeat(6_000_000));
  await expect(page.getByText("Not saved")).toBeVisible();
});

test("programs' marks outlast another task, another class and a reload, and a row opens as marked @sweep", async ({
  app,
  page,
}) => {
  test.setTimeout(180_000);
  const files = {
    "Ada/main.py": "from solver import solve\nsolve([], int(input()))",
    "Ada/solver.py": SOLVER.replace("solve([], int(input()))", ""),
    "Bo/lab.py": "import random\nprint('Total:', random.randrange(100, 999))",
    "Cy/lab.py": `${SOLVER}while 'slow' and (k := globals().get('k', 0) + 1) < 2e6: pass`,
    "Cy/README.md": "4 solutions",
  };
  const row = (name) => page.locator("tbody tr", { hasText: name });
  await app.open("#view=check");
  await openZip(page, files);
  await answerLab(app);
  await expect(page.getByText("Skipped 1 file")).toBeVisible();
  await app.press("Run 4 programs");
  await expect(page.getByText("Ran 3 of 4")).toBeVisible(PYTHON);
  await page.reload();
  await expect(row("Ada/main.py")).toContainText("Correct");
  await expect(row("Ada/solver.py")).toContainText("a part of main.py");
  await app.press("Run 1 program");
  const done = page.getByText("2 of 4 files correct, 1 not run");
  await expect(done).toBeVisible(PYTHON);

  await openZip(page, files);
  await expect(done).toBeVisible();
  await app.field("The lab's task").selectOption("one");
  await expect(app.button("Run 4 programs")).toBeVisible();
  await app.field("The lab's task").selectOption("all");
  await expect(done).toBeVisible();
  await openZip(page, { "a.txt": "4", "b.txt": "4" }, "other.zip");
  await app.press("Undo");
  await expect(done).toBeVisible();

  const mark = (await row("Bo/").locator("td").textContent()).replace("Unreadable", "");
  await app.press("Bo/lab.py");
  await expect(app.field("Verdict")).toContainText(mark, PYTHON);
  await app.tab("Paste output").click();
  await app.press("Ada/main.py");
  await expect(app.field("Verdict")).toHaveText(/^Correct at n = 6/, PYTHON);
});

test("a restored session has no marks @sweep", async () => {
  const [profile, options] = [test.info().outputPath("profile"), launchOptions()];
  const start = (...args) =>
    chromium.launchPersistentContext(profile, { ...options, args: [...options.args, ...args] });
  const first = await start();
  const page = await first.newPage();
  await page.goto(`${PAGE_URL}#view=check`);
  await openZip(page, { "Ada/output.txt": "4", "Bo/output.txt": "5" });
  await answerLab(controlsOf(page));
  await expect(page.getByText("1 of 2 files correct")).toBeVisible();
  await controlsOf(page).field("Program output").fill("not private");
  await first.close();

  const second = await start("--restore-last-session");
  try {
    const restored = () => second.pages().find((tab) => tab.url().includes("view=check"));
    await expect.poll(restored, { timeout: 20_000 }).toBeDefined();
    await restored().bringToFront();
    // This shows that the session's storage did come back.
    await expect(controlsOf(restored()).field("Program output")).toHaveValue("not private");
    await expect(restored().locator("table")).toHaveCount(0);
    expect(await restored().evaluate(() => JSON.stringify([sessionStorage, localStorage]))).not.toContain("Ada");
  } finally {
    await second.close();
  }
});

test("Input, Flip and the run go with their program, and a lab's topic stays", async ({ app }) => {
  const menu = readFileSync("tests/yours/programs/verdicts/menu.py", "utf8");
  const editor = app.field("Your program");
  await app.open(`#view=code&n=6&input=1%0A6%0A2&program=${deflateRawSync(menu).toString("base64url")}`);
  await expect(editor).toHaveValue(menu);
  await app.press("Run");
  await expect(app.field("Verdict")).toHaveText(/^Correct at n = 6.*from Input/, PYTHON);
  await app.inMenu(() => app.press("Flip"), "Board options");
  await editor.fill(menu.replace("Quit", "Leave"));
  await expect(app.field("Input")).toHaveValue("1\n6\n2");
  await expect(app.field("Verdict")).toHaveText(/^The program has changed/);

  await editor.fill(menu.replace(/while True.*/s, "go([], int(input()))"));
  await expect(app.field("Input")).toHaveCount(0);
  await expect(app.field("Verdict")).toHaveText(/The verdict appears here/);
  await app.press("Run");
  await expect(app.field("Verdict")).toHaveText(/^Correct at n = 6.*also right/, PYTHON);
  await app.inMenu(() => expect(app.button("Flip")).toHaveAttribute("aria-pressed", "false"), "Board options");
  await expect(app.button("It is not about queens")).toHaveCount(0);

  await editor.fill("print(int(input()) * 2)");
  await app.press("Run");
  await expect(app.field("Verdict")).toHaveText(/^Wrong/, PYTHON);
  await app.press("Share");
  await expect(app.field("Link")).toHaveValue(/about=queens/);
});

test("an open topic is asked about, in Present too", async ({ app, page }) => {
  await app.open("#view=code");
  await app.field("Your program").fill(readFileSync("tests/yours/programs/verdicts/sudoku.py", "utf8"));
  await app.press("Run");
  const question = page.getByText("Is this program about N-Queens?");
  await expect(question).toBeVisible(PYTHON);
  await app.press("Present");
  await expect(question).toBeVisible();
  await app.press("It is not about queens");
  await expect(question).toHaveCount(0);
  await app.press("Tree");
  await expect(app.field("Call tree view")).toBeVisible();
});
