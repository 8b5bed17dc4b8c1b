// The built file, opened from disk, in the engines that Playwright cannot drive here. tests/page covers Chromium.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import puppeteer from "puppeteer-core";
import { expect, test, vi } from "vitest";
import { PAGE_URL } from "../../tools/chromium.js";
import { requireProgram } from "../require.ts";

/** Runs in the page: steps, seeks with a worker's table, and counts in workers. */
async function smoke() {
  const until = async (find) => {
    for (let tries = 0; tries < 1200; tries++) {
      const found = find();
      if (found) return found;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
    throw new Error(`${find} never held. The page says: ${document.body.textContent.slice(0, 300)}`);
  };
  const press = async (name) =>
    (await until(() => [...document.querySelectorAll("button")].find((button) => button.textContent === name))).click();
  const says = (text) => until(() => document.querySelector("main")?.textContent.includes(text) && text);

  await press("Step");
  const seen = [await says("Try (0, 0)")];
  location.hash = "#n=14";
  await says("of 810,519,901");
  await press("Next solution");
  seen.push(await says("Solution 1!"));
  await press("Count");
  await press("Count solutions");
  return [...seen, await says("365,596Counted in")];
}
const EXPECTED = ["Try (0, 0)", "Solution 1!", "365,596Counted in"];

test("Firefox", async ({ skip }) => {
  const executablePath = requireProgram(["firefox-esr", "firefox"], skip);
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 90_000 });
  try {
    const page = await browser.newPage();
    await page.goto(PAGE_URL);
    expect(await page.evaluate(`(${smoke})()`)).toEqual(EXPECTED);
  } finally {
    await browser.close();
  }
});

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

test("WebKit", async ({ skip }) => {
  const [xvfb, webkit] = [requireProgram(["xvfb-run"], skip), requireProgram(["WebKitWebDriver"], skip)];
  const port = await freePort();
  const driver = spawn(xvfb, ["--auto-servernum", webkit, `--port=${port}`], { detached: true, stdio: "ignore" });
  async function send(method, path, body) {
    const { value } = await (
      await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) })
    ).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  try {
    await vi.waitFor(() => send("GET", "/status"), { timeout: 30_000, interval: 200 });
    const { sessionId } = await send("POST", "/session", {
      capabilities: { alwaysMatch: { timeouts: { script: 100_000 } } },
    });
    await send("POST", `/session/${sessionId}/url`, { url: PAGE_URL });
    const script = `(${smoke})().catch(String).then(arguments[0])`;
    expect(await send("POST", `/session/${sessionId}/execute/async`, { script, args: [] })).toEqual(EXPECTED);
    await send("DELETE", `/session/${sessionId}`);
  } finally {
    // The whole group: xvfb-run, its X server, the driver and the browser.
    process.kill(-driver.pid);
  }
});
