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

/** Runs in the page. Notes when the first frame is done that has the controls, the code, and both pictures painted. */
function timeFirstScreen() {
  const isWhole = () =>
    document.querySelector("[title=Step]") &&
    document.querySelector("[aria-current=step]") &&
    // A canvas gets its own size when it is first painted.
    document.querySelector(".board canvas[width]") &&
    document.querySelector(".tree canvas[width]");
  const drawn = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!isWhole()) return;
      observer.disconnect();
      // The canvases are painted within a frame, so the next task comes after it.
      scheduler.postTask(() => resolve(performance.now()), { priority: "user-blocking" });
    });
    observer.observe(document, { childList: true, subtree: true, attributeFilter: ["width"] });
  });
  Reflect.set(window, "drawn", drawn);
}

export async function loading() {
  report("the page, gzipped", gzipSync(readFileSync(new URL(PAGE_URL))).length / 1000, "KB", { under: 600 });
  const browser = await chromium.launch(launchOptions());
  const untilWhole = [];
  for (let round = 0; round < ROUNDS; round++) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await setTimeout(SETTLE_MS);
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.addInitScript(timeFirstScreen);
    await page.goto(PAGE_URL);
    untilWhole.push(await page.evaluate(() => Reflect.get(window, "drawn")));
    await page.close();
  }
  const note = `slowest round ${Math.round(Math.max(...untilWhole))} ms`;
  report("the whole first screen, CPU slowed four times", percentile(untilWhole, 0.5), "ms", { under: 600, note });
  await browser.close();
}
