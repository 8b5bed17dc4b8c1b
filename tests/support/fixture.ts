import { test as base, expect } from "@playwright/test";
import { PAGE_URL } from "../../tools/chromium.js";

export { expect };

/** The page's controls, found by the names that users and assistive tools know. */
export function controlsOf(scope) {
  const named = (role) => (name) => scope.getByRole(role, { name, exact: true });
  const field = (name) => scope.getByLabel(name, { exact: true });
  return {
    button: named("button"),
    tab: named("tab"),
    field,
    press: (name) => named("button")(name).click(),
    narration: named("status")("Narration"),
    alert: scope.getByRole("alert"),
    /** Uses a control that waits in a menu. */
    async inMenu(use, name = "Playback options") {
      const menu = named("button")(name);
      await menu.click();
      await use();
      if ((await menu.getAttribute("aria-expanded")) === "true") await menu.click();
    },
    async type(name, text) {
      await field(name).fill(text);
      await field(name).press("Enter");
    },
    expectStep: (index) => expect(field("Step number")).toHaveValue(String(index)),
    currentStep: async () => Number(await field("Step number").inputValue()),
  };
}

/** Every test also fails on a page error or a network request. */
export const test = base.extend({
  app: async ({ page }, use) => {
    const faults = [];
    const onError = (error) => faults.push(error.stack);
    const onRequest = (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url());
    page.on("pageerror", onError).on("request", onRequest);
    await use({
      ...controlsOf(page),
      async frames(count) {
        for (let frame = 0; frame < count; frame++) await page.evaluate(() => new Promise(requestAnimationFrame));
      },
      async open(fragment = "") {
        await page.goto(PAGE_URL + fragment);
        await page.locator("main").waitFor();
      },
    });
    page.off("pageerror", onError).off("request", onRequest);
    expect(faults).toEqual([]);
  },
});
