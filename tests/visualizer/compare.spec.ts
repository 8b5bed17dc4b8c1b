import { readFileSync } from "node:fs";
import { expect, test } from "../support/fixture.ts";

const lane = (page, number) => page.getByRole("region", { name: `Lane ${number}` });

test("a race runs under one clock, and a lane opens in Watch", async ({ app, page }) => {
  await app.open("#n=8&view=compare");
  await app.type("Queens placed", "100");
  for (const number of [1, 2]) await expect(lane(page, number)).toContainText("Placed 100");
  await app.field("Speed").selectOption({ label: "10 million/s" });
  await app.press("Play");
  await expect(lane(page, 1)).toContainText("Solved after");
  await expect(lane(page, 2)).toContainText("Solved after 113");
  await page.reload();
  await lane(page, 2).getByRole("button", { name: "Open in Watch" }).click();
  await app.expectStep(1963);
});

test("a race to the end can be scrubbed, with two to four lanes", async ({ app, page }) => {
  await app.open("#n=8&view=compare&lanes=permutations,bitmask&until=end");
  await app.press("Add lane");
  await app.press("Add lane");
  await expect(app.button("Add lane")).toBeDisabled();
  await app.field("Timeline").press("End");
  await expect(page.locator(".outcome strong")).toHaveText(
    ["109,600", "2,056", "768", "1,360"].map((placed) => `92 solutions after ${placed} queens`),
  );
  await app.press("Back");
  await expect(lane(page, 1)).toContainText("1 to go");
});

test("a race too large to measure still plays, and a far clock can be cancelled", async ({ app, page }) => {
  await app.open("#n=30&view=compare&until=end&clock=900000000000");
  await app.press("Cancel");
  await app.press("Step");
  await expect(lane(page, 3)).toContainText("Placed 1");
  await expect(app.field("Trees on one scale")).toHaveCount(0);
});

test("a clicker takes a presented race to its end, one finish at a time", async ({ app, page }) => {
  await app.open("#n=8&view=compare&present=board");
  await page.keyboard.press(".");
  for (const number of [3, 2, 1]) {
    await page.keyboard.press("PageDown");
    await expect(lane(page, number)).toContainText("Solved after");
  }
  await expect(app.button("Finish")).toBeDisabled();
});

test("masks are whole at n=12, and a longer array shows its current end and that there is more", async ({ app }) => {
  await app.open("#n=12&algorithm=bitmask&step=6");
  await expect(app.field("Masks for row 6")).toContainText("safe 000000000011");
  await app.open("#n=24&algorithm=array&step=5000");
  await expect(app.field("Array")).toContainText("…");
  await expect(app.field("Array").locator("mark, .newest").first()).toBeInViewport();
});

test("the table has a dash, not 0, where there are no try steps", async ({ app, page }) => {
  await app.open("#n=8&view=compare");
  const cells = (name) => page.getByRole("row", { name }).getByRole("cell");
  await expect(cells("Backtracking: scan")).toContainText(["2,056", "15,720", "81,318"]);
  await expect(cells("Minimum remaining values (MRV)")).toHaveText(["1,360", "1,361", "–", "–", /every empty row/]);
});

test("each algorithm shows its own state", async ({ app, page }) => {
  for (const [fragment, panel, text] of [
    ["algorithm=brute-force&step=5", "Check of the full board", /\(0, 0\).*attacks.*\(1, 0\).*column/],
    ["algorithm=bitmask&step=2", "Masks for row 2", /columns 1010rightward 0011leftward 0100safe 0000/],
    ["algorithm=forward-checking&step=3", "Domains: safe columns", /row 2: \{\} \(hit\)/],
    ["n=6&algorithm=fewest-first&step=2", "Domains: safe columns", /row 2: \{4, 5\} MRV row 3: \{1, 5\}/],
  ]) {
    await app.open(`#${fragment}`);
    await expect(page.getByRole("region", { name: panel })).toHaveText(text);
  }
});

test("Cost plots fill in, show their values and download", async ({ app, page }) => {
  await app.open("#n=8");
  await app.tab("Cost").click();
  await expect(async () => {
    await page.getByRole("slider", { name: "Nodes per depth" }).press("End");
    await expect(page.getByRole("tooltip")).toContainText("Nodes: 92", { timeout: 200 });
  }).toPass();
  await expect(async () => {
    const [file] = await Promise.all([page.waitForEvent("download"), app.button("CSV").first().click()]);
    expect(readFileSync(await file.path(), "utf8")).toContain("\n8,2056,15720,40320,16777216\n");
  }).toPass();
});
