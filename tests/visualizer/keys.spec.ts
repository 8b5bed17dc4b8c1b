import { expect, test } from "../support/fixture.ts";

test("keys drive the search, unless a control that was reached by keyboard uses them", async ({ app, page }) => {
  await app.open();
  for (const key of ["ArrowRight", "PageDown", "PageDown", "PageUp"]) await page.keyboard.press(key);
  await app.expectStep(2);
  await app.field("Board size").press("ArrowRight");
  await app.button("Step").press("Space");
  await app.expectStep(3);
  await page.keyboard.press("Home");
  await app.expectStep(0);
  await app.field("Language").press("ArrowDown");
  await page.keyboard.press("ArrowRight");
  await expect(app.field("Language")).toHaveValue("go");
  await app.button("Step").press("?");
  await expect(page.getByRole("dialog")).toContainText("PageDown");
});

test("a clicker steps wherever the focus is", async ({ app, page }) => {
  await app.open("#step=10");
  const controls = page.locator(":is(select, input, button, [tabindex='0']):visible");
  for (const control of await controls.all()) {
    await control.press("PageDown");
    await app.expectStep(11);
    await page.keyboard.press("PageUp");
    await app.expectStep(10);
  }
  await expect(page).toHaveURL(/n=4&algorithm=sets&step=10&lang=python/);
});

test("after a choice by pointer, or an entered number, the keys drive the search again", async ({ app, page }) => {
  await app.open();
  const choices = [
    async () => {
      await app.field("Algorithm").focus();
      await app.field("Algorithm").selectOption("scan");
    },
    () => app.tab("Cost").click(),
    () => app.field("Timeline").click(),
    () => page.getByRole("gridcell", { name: "(1, 1)" }).click(),
    () => app.type("Step number", "20"),
  ];
  for (const choose of choices) {
    await choose();
    const before = await app.currentStep();
    await page.keyboard.press("ArrowRight");
    await app.expectStep(before + 1);
  }
  await page.keyboard.type("31");
  await page.keyboard.press("Home");
  await app.expectStep(31);
  await app.press("Reset");
  await page.keyboard.press("Space");
  await expect(app.button("Pause")).toBeVisible();
});

test("a clicker's start button begins Present the first time", async ({ app, page }) => {
  await app.open();
  await page.keyboard.press("F5");
  await expect(app.button("Exit")).toBeVisible();
});

test("a control that disappears hands the focus on", async ({ app }) => {
  await app.open("#n=32&step=9000000000000000");
  await app.button("Cancel").press("Enter");
  await expect(app.button("Play")).toBeFocused();
  await app.open("#n=20&view=count");
  await app.press("Count solutions");
  await app.button("Cancel").press("Enter");
  await expect(app.button("Count solutions")).toBeFocused();
});
