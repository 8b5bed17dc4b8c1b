// The page's size, and how soon it can be used on a slow device.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { launchOptions, PAGE_URL } from "../chromium.js";
import { percentile, report } from "./report.js";

const ROUNDS = 5;

/** Runs in the page. Presses Step as soon as it exists, and notes when the step has been drawn. */
function timeFirstStep() {
  const observer = new MutationObserver(() => {
    /** @type {HTMLElement | null} */
    const step = document.querySelector("[title=Step]");
    if (!step) return;
    observer.disconnect();
    step.click();
    requestAnimationFrame(() => setTimeout(() => document.body.setAttribute("data-ready", String(performance.now()))));
  });
  observer.observe(document, { childList: true, subtree: true });
}

export async function loading() {
  report("the page, gzipped", gzipSync(readFileSync(new URL(PAGE_URL))).length / 1000, "KB", { under: 200 });
  const browser = await chromium.launch(launchOptions());
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.addInitScript(timeFirstStep);
    await page.goto(PAGE_URL);
    times.push(Number(await page.locator("[data-ready]").getAttribute("data-ready")));
    await page.getByText("Try (0, 0)").waitFor();
    await page.close();
  }
  report("until Step works, CPU slowed four times", percentile(times, 0.5), "ms", { under: 1000 });
  await browser.close();
}
