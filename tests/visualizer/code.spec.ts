import { expect, test } from "../support/fixture.ts";

const line = (app, text) => app.field("Code").getByRole("listitem").filter({ hasText: text }).first();

test("the recursive function is seen whole, with its parts and its waiting calls", async ({ app }) => {
  for (const fragment of ["#step=0", "#step=153", "#blocked=3-3&step=24", "#step=24&present=code"]) {
    await app.open(fragment);
    for (const text of ["def extend(row):", "back to the row above"]) {
      await expect(line(app, text).locator("code span:not(.indent)").first()).toBeInViewport({ ratio: 0.99 });
    }
  }
  await app.open("#step=24");
  await expect(app.field("Code").locator(".margin")).toHaveText([
    "base case",
    "check",
    "choose",
    "explore · 2 calls wait here",
    "undo",
  ]);
});

test("a line leads to the next step that runs it, by click or by key", async ({ app, page }) => {
  await app.open();
  for (const [text, step] of [
    ["columns.remove", 18],
    ["extend(row + 1)", 20],
    ["continue", 22],
    ["copy = ", 61],
    ["copy = ", 93],
  ]) {
    await line(app, text).click();
    await app.expectStep(step);
  }
  await line(app, "copy = ").click();
  await expect(page.getByText("No later step runs line 9.")).toBeVisible();
  await app.type("Step number", "18");
  await page.keyboard.press("l");
  await app.expectStep(34);
  for (const key of ["ArrowUp", "Enter"]) await app.field("Code").press(key);
  await app.expectStep(44);
});

/** Runs in the page. Steps through a search, and lists the current lines that are not seen whole. */
async function hiddenLines() {
  const hidden = new Set();
  for (let step = 0; step < 62; step++) {
    const box = document.querySelector(".code");
    const view = box.getBoundingClientRect();
    for (const code of box.querySelectorAll("[aria-current] code")) {
      const { top, bottom, right } = code.getBoundingClientRect();
      const isSeen =
        top >= view.top - 1 &&
        bottom <= view.bottom + 1 &&
        right <= view.left + box.clientWidth + 1 &&
        box.scrollLeft === 0;
      if (!isSeen) hidden.add(code.textContent.trim());
    }
    dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown" }));
    await new Promise((resolve) => setTimeout(resolve));
  }
  return [...hidden];
}

const LISTINGS = [
  ...["scan", "sets", "bitmask"].flatMap((name) =>
    ["python", "java", "go", "c", "cpp", "javascript", "rust"].map(
      (lang) => `algorithm=${name}&lang=${lang}&blocked=0-3`,
    ),
  ),
  ...["brute-force", "permutations", "forward-checking", "fewest-first"].map((name) => `algorithm=${name}`),
  "bug=previous-row-only",
];
for (const [width, height, mode] of [
  [1280, 720, ""],
  [1280, 720, "&present=code"],
  [320, 568, ""],
]) {
  test(`the current line is seen whole in every listing, at ${width} by ${height}${mode} @sweep`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    for (const listing of LISTINGS) {
      await app.open(`#${listing}&panel=code${mode}`);
      await app.frames(2);
      expect.soft(await page.evaluate(hiddenLines), listing).toEqual([]);
    }
  });
}
