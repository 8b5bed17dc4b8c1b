import { expect, test } from "../support/fixture.ts";

const line = (app, text) => app.field("Code").getByRole("listitem").filter({ hasText: text }).first();

test("a menu stays open while the panels scroll", async ({ app, page }) => {
  await app.open("#n=8&algorithm=scan");
  await app.press("Playback options");
  await page.locator(".code").evaluate((box) => box.scrollBy(0, box.scrollTop ? -20 : 20));
  await app.frames(3);
  await expect(app.button("Playback options")).toHaveAttribute("aria-expanded", "true");
});

for (const [width, height, mode] of [
  [1280, 720, "panel=stack"],
  [1024, 768, "panel=stack"],
  [390, 844, "panel=stack"],
  [360, 640, "panel=stack"],
  [844, 390, "panel=stack"],
  [1280, 720, "present=stack"],
]) {
  test(`what an algorithm keeps is whole at n=8, at ${width} by ${height}, ${mode}`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    for (const moment of ["sets&step=1963", "array&step=1963", "bitmask&step=5", "fewest-first&step=0"]) {
      await app.open(`#n=8&algorithm=${moment}&${mode}`);
      await app.frames(2);
      const cut = await page
        .locator(".state .scrolls")
        .evaluate((box) => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight]);
      expect.soft(Math.max(...cut), `${moment}: ${cut}`).toBeLessThanOrEqual(1);
    }
  });
}

test("a line leads to a step that runs it, and a double click only selects", async ({ app, page }) => {
  await app.open("#n=4&algorithm=scan&step=3");
  await line(app, "return True").click();
  await app.expectStep(8);
  await app.open("#n=8&algorithm=forward-checking&step=1");
  await line(app, "if r not in queens").click();
  await app.expectStep(2);
  await line(app, "del queens").locator("code").dblclick();
  await page.waitForTimeout(500);
  await app.expectStep(2);
  await app.open("#n=4&algorithm=array&lang=go");
  await line(app, "func abs").click();
  await app.expectStep(6);
});

test("Back returns to a position that was scrubbed to just before", async ({ app, page }) => {
  await app.open("#n=8");
  const reached = await app.field("Step number").evaluate(async (field) => {
    for (let step = 0; step < 80; step++) await dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown" }));
    await new Promise(requestAnimationFrame);
    const { value } = field;
    document.getElementById("view-count").click();
    return Number(value);
  });
  expect(reached).toBeGreaterThanOrEqual(80);
  await expect(page).toHaveURL(/view=count/);
  await page.goBack();
  await app.expectStep(reached);
});

test("a phone shows a return with its condition, and cuts nothing at the left", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await app.open("#n=4&algorithm=scan&lang=java&step=16");
  await expect(page.locator("li:has(+ [aria-current]) code")).toBeInViewport({ ratio: 0.95 });
  expect(await page.locator(".code").evaluate((box) => box.scrollLeft)).toBe(0);
});

test("Present cuts no line of any listing", async ({ app, page }) => {
  const languages = ["python", "java", "go", "c", "cpp", "javascript", "rust"];
  const listings = ["array", "sets"].flatMap((name) => languages.map((lang) => `${name}&lang=${lang}`));
  for (const listing of [...listings, "brute-force", "fewest-first"]) {
    await app.open(`#algorithm=${listing}&step=4&present=code`);
    await app.frames(2);
    const cut = await page.locator(".code").evaluate((box) => {
      const edge = box.getBoundingClientRect().left + box.clientWidth;
      const long = [...box.querySelectorAll("code")].filter((code) => code.getBoundingClientRect().right > edge);
      return long.map((code) => code.textContent);
    });
    expect.soft(cut, listing).toEqual([]);
  }
});

test("Present wraps a long line of the lecturer's own program", async ({ app, page }) => {
  await app.open("#view=code");
  await app.field("Your program").fill(`print(${"1 + ".repeat(40)}1)`);
  await app.press("Present");
  expect(await page.locator(".prism-code-editor").evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
});

test("Cost speaks of the chosen algorithm", async ({ app, page }) => {
  await app.open("#algorithm=brute-force&panel=cost");
  await expect(page.locator(".cost p").first()).toHaveText(/O\(n\^n\).*Brute force prunes nothing/);
});

test("the editor keeps the step until there is an edit", async ({ app }) => {
  await app.open("#n=8&step=500");
  await app.press("Board options");
  await app.press("Edit puzzle");
  await app.tab("Count").click();
  await app.tab("Watch").click();
  await app.expectStep(500);
});

test("a count shows in the other views, and can be cancelled there", async ({ app, page }) => {
  await app.open("#n=20&view=count");
  await app.press("Count solutions");
  await app.tab("Watch").click();
  await expect(page.getByText("Counting n = 20")).toBeInViewport();
  await app.press("Cancel the count");
  await app.tab("Count").click();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
});

test("Finish ends a race in which no queen can be placed", async ({ app }) => {
  await app.open("#n=4&blocked=0-0,0-1,0-2,0-3&view=compare");
  await app.press("Finish");
  await expect(app.button("Finish")).toBeDisabled();
});
