import { expect, test } from "../support/fixture.ts";

const figure = (page, name) => page.locator(".figures > div", { hasText: name });

test("counts n=16 in workers, beside the published count", async ({ app, page }) => {
  await app.open("#n=16");
  await app.tab("Count").click();
  await app.press("Time every size from 10");
  await expect(figure(page, "Computed here")).toContainText("14,772,512Counted in");
  await expect(figure(page, "Published (OEIS")).toContainText("14,772,512");
  await page.getByRole("slider", { name: "Time to count" }).press("Home");
  await expect(page.getByRole("tooltip")).toContainText("n = 10");
  await page.goBack();
  await expect(app.tab("Watch")).toHaveAttribute("aria-selected", "true");
});

test("Cancel stops a long count, and another can follow", async ({ app, page }) => {
  await app.open("#n=19&view=count");
  await app.press("Count solutions");
  await expect(page.getByText(/about .* left/)).toBeVisible();
  await app.press("Cancel");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await app.open("#n=8&given=4-1,3-3&view=count");
  await app.press("Count solutions");
  await expect(figure(page, "Computed here")).toContainText("here2Counted");
});

test("past n=20 only the published figure shows, exactly", async ({ app, page }) => {
  await app.open("#n=27&view=count");
  await expect(figure(page, "Published (OEIS")).toContainText("234,907,967,154,122,528");
  await expect(app.button("Count solutions")).toBeDisabled();
});

test("a worker that fails part way gives a message and no count", async ({ app, page }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (request) {
      const fails = request.job === "countShare" && request.args[0] === 3;
      postMessage.call(this, fails ? { ...request, args: [0, 0] } : request);
    };
  });
  await app.open("#n=16&view=count");
  await app.press("Count solutions");
  await expect(app.alert).toContainText("A worker failed");
  await expect(figure(page, "Computed here")).toHaveText("Computed here–");
});

test("the board follows the pointer along the timeline of n=16", async ({ app, page }) => {
  await app.open("#n=16");
  await expect(page.getByText("of 38,327,749,917")).toBeVisible();
  const { x, y, width } = await app.field("Timeline").boundingBox();
  await page.mouse.move(x + 10, y + 15);
  await page.mouse.down();
  for (const share of [0.25, 0.9, 0.5]) {
    await page.mouse.move(x + 10 + (width - 20) * share, y + 15);
    await expect.poll(async () => (await app.currentStep()) / 38_327_749_917).toBeCloseTo(share, 2);
  }
});

test("the first solution of n=32 is found", async ({ app }) => {
  await app.open("#n=32");
  await app.press("Next solution");
  await expect(app.narration).toContainText("Solution 1!");
});

test("a count, running or done, survives a change of algorithm", async ({ app, page }) => {
  await app.open("#n=17&view=count");
  await app.press("Count solutions");
  await app.tab("Watch").click();
  await app.field("Algorithm").selectOption("scan");
  await app.tab("Count").click();
  await expect(figure(page, "Computed here")).toContainText("95,815,104", { timeout: 80_000 });
  await app.tab("Watch").click();
  await app.field("Algorithm").selectOption("bitmask");
  await app.tab("Count").click();
  await expect(figure(page, "Computed here")).toContainText("95,815,104");
});

test("both plots say so when their worker fails", async ({ app, page }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (request) {
      postMessage.call(this, request.job ? { ...request, args: [{ n: 0 }, false] } : request);
    };
  });
  await app.open("#panel=cost");
  await expect(page.getByText("The worker failed.")).toHaveCount(2);
});

test("a puzzle with few squares and a vast tree can be searched and cancelled", async ({ app, page }) => {
  const squares = Array.from({ length: 1024 }, (_, index) => [index >> 5, index & 31]);
  const blocked = squares.filter(([r, c]) => r >= 13 || c % 3 !== (r >> 1) % 3).map((square) => square.join("-"));
  await app.open(`#n=32&blocked=${blocked}&step=900000000000`);
  await app.press("Cancel");
  await expect(page.getByRole("button", { name: "Cancel" })).toHaveCount(0);
});

test("a count goes on when the size changes, and its result is shown wherever the user is", async ({ app, page }) => {
  await app.open("#view=count&n=17");
  await app.press("Count solutions");
  await app.tab("Watch").click();
  await app.type("Board size", "6");
  await expect(page.getByText("n = 17 has 95,815,104 solutions")).toBeVisible({ timeout: 60_000 });
  await app.tab("Count").click();
  await app.type("Board size", "17");
  await expect(page.getByText("It agrees with the published count")).toBeVisible();
});
