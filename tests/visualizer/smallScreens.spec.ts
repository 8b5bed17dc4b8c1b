// What a small screen must not hide.
import { expect, test } from "../support/fixture.ts";

const UPRIGHT = [
  { width: 320, height: 568 },
  { width: 390, height: 844 },
];
const ON_ITS_SIDE = [
  { width: 568, height: 320 },
  { width: 667, height: 375 },
  { width: 844, height: 390 },
];

async function expectInView(page, locator, sizes) {
  for (const size of sizes) {
    await page.setViewportSize(size);
    for (const each of await locator.all()) await expect(each, JSON.stringify(size)).toBeInViewport({ ratio: 0.99 });
    expect(await locator.count()).toBeGreaterThan(0);
    if (process.env.SCREENSHOTS) await page.screenshot({ path: test.info().outputPath(`${size.width}.png`) });
  }
}

test("no two menus have the same icon", async ({ app, page }) => {
  await page.setViewportSize({ width: 800, height: 600 });
  await app.open("#n=8&panel=tree");
  const icons = await page
    .locator(".icon-only[aria-expanded] path")
    .evaluateAll((paths) => paths.map((path) => path.getAttribute("d")));
  expect(icons.length).toBeGreaterThan(3);
  expect(icons).toEqual([...new Set(icons)]);
  await expectInView(page, app.button("Board options"), [{ width: 1280, height: 720 }]);
});

test("Group by symmetry is in no menu", async ({ app, page }) => {
  await app.open("#n=8&panel=solutions");
  await expectInView(page, app.field("Group by symmetry"), [...UPRIGHT, ...ON_ITS_SIDE]);
  await app.field("Group by symmetry").check();
  await expect(page.locator(".family-title").first()).toBeVisible();
});

test("a count can be cancelled without scrolling", async ({ app, page }) => {
  await app.open("#n=20&view=count");
  await app.press("Count solutions");
  await app.button("Cancel").waitFor();
  await expectInView(page, app.button("Cancel"), [...UPRIGHT, ...ON_ITS_SIDE]);
  await app.press("Cancel");
  await expect(app.button("Cancel")).toBeHidden();
});

test("a phone on its side shows the result of every lane", async ({ app, page }) => {
  await app.open("#n=6&view=compare&lanes=brute-force,scan,sets,fewest-first");
  await app.press("Finish");
  await expect(page.getByText(/^Solved after/)).toHaveCount(4);
  await expectInView(page, page.getByText(/^Solved after/), ON_ITS_SIDE);
});

for (const [name, fragment, from, to] of [
  ["the tree", "#n=6&step=400&panel=tree", { width: 1280, height: 720 }, { width: 900, height: 450 }],
  ["Cost", "#n=6&panel=cost", { width: 1280, height: 720 }, UPRIGHT[1]],
  ["Solutions", "#n=6&panel=solutions", UPRIGHT[1], ON_ITS_SIDE[2]],
  ["the editor", "#view=code&panel=code", UPRIGHT[1], { width: 1280, height: 720 }],
]) {
  test(`Whole window of ${name} has one exit after the window is resized`, async ({ app, page }) => {
    await page.setViewportSize(from);
    await app.open(fragment);
    await app.press("Whole window");
    await expect(page.getByRole("banner")).toBeHidden();
    await page.setViewportSize(to);
    await app.frames(2);
    await expectInView(page, app.button("Whole window"), [to]);
    await app.press("Whole window");
    await expect(page.getByRole("banner")).toBeVisible();
  });
}
