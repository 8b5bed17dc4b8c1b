// The Count tab with two workers against one.
import { setTimeout } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { launchOptions, PAGE_URL } from "../chromium.js";
import { percentile, report } from "./report.js";

const ROUNDS = 5;
const QUIET_MS = 2000;

/**
 * @param {import("@playwright/test").Page} page
 * @returns {Promise<number>} The time that the page reports.
 */
async function countOnce(page) {
  await page.getByRole("button", { name: "Count solutions" }).click();
  // Watching the page any sooner would take time from a worker.
  await setTimeout(QUIET_MS);
  return Number(await page.locator("[data-milliseconds]").getAttribute("data-milliseconds"));
}

export async function workers() {
  const browser = await chromium.launch(launchOptions());
  /** @param {number} cores */
  async function open(cores) {
    const page = await browser.newPage();
    await page.addInitScript((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }), cores);
    await page.goto(`${PAGE_URL}#n=17&view=count`);
    await countOnce(page);
    return page;
  }
  const [one, two] = [await open(1), await open(2)];
  const ratios = [];
  for (let round = 0; round < ROUNDS; round++) ratios.push((await countOnce(one)) / (await countOnce(two)));
  report("n=17 count, two workers against one", percentile(ratios, 0.5), "times", { atLeast: 1.8 });
  await browser.close();
}
