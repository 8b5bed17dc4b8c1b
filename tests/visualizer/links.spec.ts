// Links are what users keep. Entries may be added to the corpus, but never changed or removed.
import { readFileSync } from "node:fs";
import { expect, test } from "../support/fixture.ts";

const LINKS = Object.entries(JSON.parse(readFileSync("tests/data/links.json", "utf8")));
const runsPython = ([, texts]) => texts.some((text) => text.press);

for (const [title, links] of [
  ["every released link that runs no Python opens at its position", LINKS.filter((link) => !runsPython(link))],
  ["every released link that runs Python opens at its position @sweep", LINKS.filter(runsPython)],
]) {
  test(title, async ({ app, page }) => {
    test.slow();
    for (const [fragment, texts] of links) {
      await page.goto("about:blank");
      await app.open(fragment);
      for (const text of texts) {
        // A link's Python waits for Run, and so do the keys that go with it.
        if (text.press) await app.press(text.press);
        else await expect(page.locator("main"), fragment).toContainText(text, { timeout: 20_000 });
      }
      await expect(app.alert).toHaveCount(0);
    }
  });
}

test("a saved hosted address is still read", async ({ app, page }) => {
  await page.addInitScript(() => localStorage.setItem("queenstep.host", "https://example.edu/q.html"));
  await app.open();
  await app.press("Share");
  await expect(app.field("Link")).toHaveValue(/^https:\/\/example\.edu\/q\.html#n=4/);
});
