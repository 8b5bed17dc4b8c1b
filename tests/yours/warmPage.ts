import type { Page } from "@playwright/test";
import { test as base } from "../support/fixture.ts";

/**
 * Python takes seconds to start, so the tests of the calling file share one page, and run in their order.
 * `app.open` then changes the link without a reload. So a test puts back the step size that it changes,
 * and one that needs a new visit uses the ordinary `test`.
 */
export function testOnOnePage() {
  let shared: Page | undefined;
  const test = base.extend({
    page: async ({ browser, viewport }, use) => {
      shared ??= await browser.newPage();
      await shared.setViewportSize(viewport);
      await use(shared);
    },
  });
  test.describe.configure({ mode: "default" });
  test.afterAll(async () => {
    await shared?.close();
    shared = undefined;
  });
  return test;
}
