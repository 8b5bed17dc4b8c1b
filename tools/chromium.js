// Finds the machine's Chromium, for the tests, the benchmark and the screenshots.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { fail, find, root } from "./shell.js";

export const INSTALL_CHROMIUM = `Install Chromium and its driver with one of:
  sudo apt-get install chromium chromium-driver     (Debian)
  brew install --cask google-chrome chromedriver    (macOS)
or name them in CHROMIUM and CHROMEDRIVER.`;

const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

/** The built page, as a browser opens it from disk. */
export const PAGE_URL = pathToFileURL(join(root, "dist", "index.html")).href;

/** @returns {{ executablePath: string, args: string[] }} */
export function launchOptions() {
  const executablePath =
    process.env.CHROMIUM ??
    find("chromium", "chromium-browser", "google-chrome") ??
    USUAL_PLACES.find((path) => existsSync(path)) ??
    fail(`Chromium was not found. ${INSTALL_CHROMIUM}`);
  return { executablePath, args: ["--disable-background-networking", "--disable-component-update", "--disable-sync"] };
}
