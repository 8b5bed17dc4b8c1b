// The built file, opened from disk, in the engines that Playwright cannot drive here. The spec files cover Chromium.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { Builder } from "selenium-webdriver";
import { expect, test, vi } from "vitest";
import { PAGE_URL } from "../../tools/chromium.js";
import { requireProgram } from "../support/require.ts";

/** Runs in the page: steps, seeks with a worker's table, counts in workers, and runs Python. */
async function smoke() {
  const until = async (find) => {
    for (let tries = 0; tries < 1200; tries++) {
      const found = find();
      if (found) return found;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
    throw new Error(`${find} never held. The page says: ${document.querySelector("main")?.textContent.slice(-1500)}`);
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
  seen.push(await says("365,596Counted in"));
  location.hash = "#n=6&view=code";
  await press("See an example");
  await press("Run");
  return [...seen, await says("Correct at n = 6")];
}
const EXPECTED = ["Try (0, 0)", "Solution 1!", "365,596Counted in", "Correct at n = 6"];

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** For each browser, the command of its WebDriver server and the session to ask for. */
const BROWSERS = {
  Firefox: (need) => ({
    command: [need("geckodriver")],
    capabilities: {
      browserName: "firefox",
      "moz:firefoxOptions": { binary: need("firefox-esr", "firefox"), args: ["-headless"] },
    },
  }),
  WebKit: (need) => ({
    command: [need("xvfb-run"), "--auto-servernum", need("WebKitWebDriver")],
    capabilities: { browserName: "MiniBrowser" },
  }),
};

test.for(Object.keys(BROWSERS))("%s", async (name, { skip }) => {
  const { command, capabilities } = BROWSERS[name]((...names) => requireProgram(names, skip));
  const port = await freePort();
  const server = spawn(command[0], [...command.slice(1), `--port=${port}`], { detached: true, stdio: "ignore" });
  try {
    const address = `http://127.0.0.1:${port}`;
    await vi.waitFor(() => fetch(`${address}/status`), { timeout: 30_000, interval: 200 });
    const browser = await new Builder().usingServer(address).withCapabilities(capabilities).build();
    await browser.manage().setTimeouts({ script: 100_000 });
    await browser.get(PAGE_URL);
    expect(await browser.executeAsyncScript(`(${smoke})().catch(String).then(arguments[0])`)).toEqual(EXPECTED);
    await browser.quit();
  } finally {
    // The whole group: any X server, the driver and the browser.
    process.kill(-server.pid);
  }
});
