import { PAGE_URL } from "../../tools/chromium.js";
import { controlsOf, expect, test } from "../support/fixture.ts";

test("an engine that does not load gets a message, and a retry opens the link", async ({ page }) => {
  await page.addInitScript(() => {
    if (window.name === "failed") return;
    window.name = "failed";
    WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError("no vectors"));
  });
  await page.goto(`${PAGE_URL}#n=6&step=1668`);
  const app = controlsOf(page);
  await expect(app.alert).toContainText("engine did not load");
  await app.press("Try again");
  await app.expectStep(1668);
});

/** Makes the engine's `pursue` trap while `sessionStorage.traps` is above 0. */
function installTrap() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    const { run_pursue } = instance.exports;
    const exports = { ...instance.exports };
    exports.run_pursue = (...values) => {
      if (sessionStorage.traps-- > 0) throw new WebAssembly.RuntimeError("unreachable");
      return run_pursue(...values);
    };
    return Object.defineProperty(instance, "exports", { value: exports });
  };
}

for (const [traps, message] of [
  [1, "restarted at the position in the link"],
  [99, "failed twice"],
]) {
  test(`after ${traps} traps the page says "${message}"`, async ({ page }) => {
    await page.addInitScript(installTrap);
    await page.goto(`${PAGE_URL}#n=6&step=1667`);
    const app = controlsOf(page);
    await app.press("Step");
    await page.evaluate((count) => sessionStorage.setItem("traps", count), traps);
    await app.press("Step");
    await expect(app.alert).toContainText(message);
    await expect(page).toHaveURL(/step=1668/);
    if (traps === 1) await app.expectStep(1668);
  });
}
