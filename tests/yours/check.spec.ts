import { readFileSync } from "node:fs";
import { solveNQueens } from "queenstep";
import { expect, test } from "../support/fixture.ts";

test("a wrong output shows its faults, and a missing solution leads to its step", async ({ app, page }) => {
  await app.open("#view=check");
  await app.field("Program output").fill("1 3 0 2\n1 3 0 2\n0 1 2 3");
  await expect(app.field("Verdict")).toContainText("Wrong. The output has 3 boards: 1 invalid and 1 repeated.");
  await expect(page.getByText("Read as lists of columns, counted from 0")).toBeVisible();
  await expect(page.getByText("(0, 0) attacks (1, 1)")).toBeVisible();
  await app.press("Solution 2");
  await expect(app.narration).toContainText("Solution 2!");
  await page.goBack();
  await expect(app.field("Program output")).toHaveValue(/0 1 2 3/);
});

test("the user chooses between readings", async ({ app, page }) => {
  await app.open("#view=check");
  await app.field("Program output").fill("2413");
  await expect(app.field("Verdict")).toContainText("Give n as well");
  await app.field("Board size").selectOption("4");
  await page.getByRole("button", { name: "Read as the board on line 1 (lists of columns" }).click();
  await expect(app.field("Verdict")).toContainText("Incomplete.");
  await page.getByRole("button", { name: "Watch this bug: Stops at the first" }).click();
  await expect(app.field("Code")).toContainText("return True");
});

test("a large UTF-16 file is checked, and one past the limit is refused @sweep", async ({ app, page }) => {
  await app.open("#view=check");
  const open = (buffer) =>
    page.locator("[type=file][multiple]").setInputFiles({ name: "out.txt", mimeType: "text/plain", buffer });
  await open(
    Buffer.from(
      `\ufeff${solveNQueens(12)
        .map((rows) => rows.join("\r\n"))
        .join("\r\n\r\n")}`,
      "utf16le",
    ),
  );
  await expect(app.field("Verdict")).toContainText("Correct.");
  await open(Buffer.alloc(17 << 20, "."));
  await expect(app.alert).toContainText("16 MB");
  await expect(app.field("Verdict")).toContainText("Correct.");
});

test("a dropped file is checked", async ({ app, page }) => {
  await app.open("#view=check");
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['[["Q"]]'], "out.json"));
    return transfer;
  });
  await app.field("Program output").dispatchEvent("drop", { dataTransfer });
  await expect(app.field("Verdict")).toContainText("Correct.");
});

test("a long faulty run opens at its end, and then gets its timeline", async ({ app, page }) => {
  await app.open("#n=8&bug=no-diagonals&step=1300000");
  await app.expectStep(1300000);
  await expect(app.field("Timeline")).toBeEnabled();
  await app.field("Timeline").press("End");
  await expect(page.getByText("The last of 40,320 stored boards")).toBeVisible();
});

test("a bug steps both ways, and explains its first wrong step", async ({ app, page }) => {
  await app.open("#n=4&bug=no-undo");
  await app.press("Go to where it first goes wrong");
  await app.expectStep(24);
  await expect(page.getByText("A correct search says: “(2, 1) is safe")).toBeVisible();
  await app.press("Back");
  await app.inMenu(() => app.press("Skip branch"));
  await expect(app.narration).toContainText("lift the queen from (1, 3)");
  await app.type("Board size", "9");
  await expect(app.tab("Solutions")).toBeVisible();
});

test("whoever shares a bug hides its name, and only the faulty line brings it back", async ({ app, page }) => {
  await app.open("#n=4&bug=no-undo");
  await app.press("Share");
  await app.field("Hide the bug's name, as an exercise").check();
  const link = await app.field("Link").inputValue();
  await page.goto("about:blank");
  await page.goto(link);
  await app.press("Go to where it first goes wrong");
  async function mark(text) {
    const value = await app.field("Faulty line").locator("option", { hasText: text }).getAttribute("value");
    await app.field("Faulty line").selectOption(value);
    await app.press("Mark it");
  }
  await mark("for col in");
  await expect(page.getByText("The fault is not on line")).toBeVisible();
  await app.press("Share");
  expect(page.url() + (await page.locator("#app").textContent())).not.toMatch(/no-undo|Never clears|correct search/);
  await expect(page.getByRole("checkbox", { name: /name/ })).toHaveCount(0);
  await app.press("Close");
  await mark('= "."');
  await expect(page.getByText("found in 2 attempts")).toBeVisible();
  await expect(page.getByText("A correct search says: “(2, 1) is safe")).toBeVisible();
});

test("a wrong output offers the two ways forward, and a pasted trace plays", async ({ app, page }) => {
  await app.open("#view=check");
  await app.field("Program output").fill("1 2 3 4");
  await expect(app.field("Verdict")).toContainText("Wrong.");
  await app.field("Language").selectOption("go");
  await expect(page.getByText("fmt.Print")).toBeVisible();
  await expect(app.button("Step through it in Source code")).toBeVisible();
  await app.field("Program output").fill("@place 1 1\n@place 2 2\n@place 3 3\n@place 4 4\n1 2 3 4");
  await app.button("Go to the fault").waitFor();
  await expect(app.field("Program output")).toBeFocused();
  await app.press("Go to the fault");
  await expect(app.narration).toContainText(/\(2, 2\).*\(1, 1\)/);
  await app.press("Back");
  await expect(page.getByRole("gridcell", { name: "queen" })).toHaveAttribute("aria-label", "(1, 1) queen");
});

test("many files get a table and a CSV, and a row opens its findings", async ({ app, page }) => {
  await app.open("#view=check");
  const texts = { "s10.txt": "1 3 0 2\n2 0 3 1", "s9.txt": "3 2 1 0", "=1+1.txt": "", "<b>.txt": "1 3 0 2" };
  await page
    .locator("[type=file][multiple]")
    .setInputFiles(
      Object.entries(texts).map(([name, text]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) })),
    );
  await app.field("The lab's size").selectOption("4");
  await app.field("The lab's task").selectOption("all");
  await expect(page.locator("tbody tr")).toHaveText([
    /<b>.txtIncomplete/,
    /=1\+1.txtUnreadable/,
    /s9.txtWrong/,
    /s10.txtCorrect/,
  ]);
  await app.field("The lab's task").selectOption("one");
  await expect(page.getByText("2 of 4 files correct")).toBeVisible();
  const [file] = await Promise.all([page.waitForEvent("download"), app.press("Download CSV")]);
  expect(readFileSync(await file.path(), "utf8")).toContain("\r\n'=1+1.txt,unreadable,");
  await app.press("s9.txt");
  await expect(app.field("Verdict")).toContainText("Every clash is along row + col");
  await page.getByRole("button", { name: "Watch this bug" }).click();
  await expect(app.field("Code")).toContainText("row - col in differences");
  await expect(app.field("Code")).not.toContainText("sums");
});

test("one board is offered the other task, and source is offered to Source code", async ({ app }) => {
  await app.open("#view=check");
  await app.field("Program output").fill("1 3 0 2");
  await app.press("One solution was asked for");
  await expect(app.field("Verdict")).toContainText("Correct.");
  await app.field("Program output").fill("def solve(n):\n    return []");
  await app.press("Open it in Source code");
  await expect(app.field("Your program")).toHaveValue(/def solve/);
});
