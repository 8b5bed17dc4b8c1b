import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { deflateRawSync } from "node:zlib";
import { checkOutput } from "queenstep";
import { expect, test } from "../support/fixture.ts";

const TRACE = "@place 0 0\n@place 1 1\n@place 2 2\n@place 3 3\n";
const downloaded = async (page, press) => (await Promise.all([page.waitForEvent("download"), press]))[0];

test("the output is downloaded whole, printed or returned, and is marked as it was judged", async ({ app, page }) => {
  await app.open("#view=code&n=8");
  for (const name of ["right-characters", "right-grid"]) {
    await app.field("Your program").fill(readFileSync(`tests/yours/programs/${name}.py`, "utf8"));
    await app.press("Run");
    await expect(app.field("Verdict")).toHaveText(/^Correct/, { timeout: 60_000 });
    await expect(app.button("Run")).toBeVisible();
    await app.tab("Output").click();
    const file = await downloaded(page, app.press("Download output"));
    const report = checkOutput(readFileSync(await file.path(), "utf8"), { n: 8, task: "boards" });
    expect(report).toMatchObject({ verdict: "correct", boards: 92 });
  }
});

test("a link carries a pasted trace, its size and its step", async ({ app, page }) => {
  await app.open("#view=check");
  await app.field("Board size").selectOption("4");
  await app.field("Program output").fill(TRACE);
  await app.type("Step number", "3");
  await app.press("Share");
  const link = await app.field("Link").inputValue();
  await page.goto("about:blank");
  await page.goto(link);
  await app.expectStep(3);
  await expect(app.field("Program output")).toHaveValue(TRACE);
  await expect(app.field("Board size")).toHaveValue("4");
});

test("a text that is too long for a link goes in the page", async ({ app, page }, { outputDir }) => {
  await app.open("#view=check");
  const text = `Run ${randomBytes(40_000).toString("hex")}\n[1, 3, 0, 2]\n[2, 0, 3, 1]\n`;
  await page
    .locator("input[type=file]")
    .first()
    .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  await expect(app.field("Verdict")).toHaveText(/^Correct/);
  await app.press("Share");
  await expect(app.alert).toContainText("too long for a link");
  await (await downloaded(page, app.press("Download page"))).saveAs(`${outputDir}/long.html`);
  await page.goto(pathToFileURL(`${outputDir}/long.html`).href);
  await expect(app.field("Verdict")).toHaveText(/^Correct/);
});

test("a link's contents stop inflating at their limit", async ({ app, page }) => {
  await page.addInitScript(() => {
    // Counts what the browser is handed to inflate.
    window.DecompressionStream = new Proxy(DecompressionStream, {
      construct(Real, [format]) {
        const [real, counter] = [
          new Real(format),
          new TransformStream({
            transform(chunk, controller) {
              if (format === "deflate-raw") window.handed = (window.handed ?? 0) + chunk.length;
              controller.enqueue(chunk);
            },
          }),
        ];
        return { writable: counter.writable, readable: counter.readable.pipeThrough(real) };
      },
    });
  });
  await app.open(`#view=code&program=${deflateRawSync(Buffer.alloc(3e8, "#")).toString("base64url")}`);
  await expect(app.alert).toContainText("longer than");
  expect(await page.evaluate(() => window.handed)).toBeLessThan(30_000);
});
