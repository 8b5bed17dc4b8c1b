// The page's size, and how soon it can be used on a slow device.
import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { launchOptions, PAGE_URL } from "../chromium.js";
import { percentile, report } from "./report.js";

const ROUNDS = 9;
/** A new tab starts processes of its own, which would otherwise compete with the page. */
const SETTLE_MS = 1000;

/** Runs in the page. Presses Step as soon as it exists, and notes when that step, and then the tree, have been drawn. */
function timeFirstStep() {
  /**
   * @param {string} selector
   * @returns {Promise<number>}
   */
  const drawn = (selector) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        /** @type {HTMLElement | null} */
        const element = document.querySelector(selector);
        if (!element) return;
        observer.disconnect();
        if (element.matches("button")) element.click();
        // An urgent task runs as soon as the frame is done, before anything that the page has queued.
        const done = () => resolve(performance.now());
        requestAnimationFrame(() => scheduler.postTask(done, { priority: "user-blocking" }));
      });
      observer.observe(document, { childList: true, subtree: true });
    });
  Reflect.set(window, "times", Promise.all([drawn("[title=Step]"), drawn(".tree")]));
}

export async function loading() {
  report("the page, gzipped", gzipSync(readFileSync(new URL(PAGE_URL))).length / 1000, "KB", { under: 200 });
  const browser = await chromium.launch(launchOptions());
  const untilStep = [];
  const untilWhole = [];
  for (let round = 0; round < ROUNDS; round++) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await setTimeout(SETTLE_MS);
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.addInitScript(timeFirstStep);
    await page.goto(PAGE_URL);
    const [step, whole] = await page.evaluate(() => Reflect.get(window, "times"));
    untilStep.push(step);
    untilWhole.push(whole);
    await page.getByText("Try (0, 0)").waitFor();
    await page.close();
  }
  const note = `slowest round ${Math.round(Math.max(...untilStep))} ms`;
  report("until Step works, CPU slowed four times", percentile(untilStep, 0.5), "ms", { under: 1000, note });
  report("until every panel is drawn", percentile(untilWhole, 0.5), "ms", {});
  await browser.close();
}
