// Finds or installs a Chromium, for the tests, the benchmark and the screenshots.
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { announce, fail, find, outputOf, root, run, runPackage } from "./shell.js";

const ADVICE = "Install Chrome, Chromium or Edge, or set CHROMIUM to the path of one.";

const HEADLESS_SHELL = "chromium-headless-shell";
const PROGRAMS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"];
const { PROGRAMFILES, "PROGRAMFILES(X86)": programFiles32, LOCALAPPDATA } = process.env;
const USUAL_PLACES = [
  ...["Google Chrome", "Chromium", "Microsoft Edge"].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
  ...[PROGRAMFILES, programFiles32, LOCALAPPDATA].flatMap((folder) =>
    folder
      ? [`${folder}\\Google\\Chrome\\Application\\chrome.exe`, `${folder}\\Microsoft\\Edge\\Application\\msedge.exe`]
      : [],
  ),
];

/** The built page, as a browser opens it from disk. */
export const PAGE_URL = pathToFileURL(join(root, "dist", "index.html")).href;

/** @returns {string | undefined} */
function findChromium() {
  const named = process.env.CHROMIUM;
  if (named) return existsSync(named) ? named : fail(`CHROMIUM names ${named}, which does not exist.`);
  // Required only now, since this file loads before the packages are installed.
  const downloaded = createRequire(import.meta.url)("@playwright/test").chromium.executablePath();
  return find(...PROGRAMS) ?? [...USUAL_PLACES, downloaded].find((path) => existsSync(path));
}

function installChromium() {
  announce("Installing Chromium");
  const isRoot = process.getuid?.() === 0;
  // Ubuntu's package only leads to a snap.
  if (isRoot && outputOf("grep", ["-x", "ID=debian", "/etc/os-release"])) {
    const options = { env: { DEBIAN_FRONTEND: "noninteractive" }, advice: ADVICE };
    run("apt-get", ["update", "-qq"], options);
    run("apt-get", ["install", "-y", "-qq", "chromium", HEADLESS_SHELL], options);
  } else {
    runPackage("@playwright/test/cli.js", ["install", "chromium", "--no-shell", ...(isRoot ? ["--with-deps"] : [])], {
      advice: ADVICE,
    });
  }
  return findChromium() ?? fail(`Chromium was not found. ${ADVICE}`);
}

/** @returns {{ executablePath: string, args: string[] }} */
export function launchOptions() {
  return {
    executablePath: findChromium() ?? installChromium(),
    args: ["--disable-background-networking", "--disable-component-update", "--disable-sync"],
  };
}

/** For the tests: a Chromium with no window opens a page in half the time, so it is used where there is one. */
export function quickLaunchOptions() {
  const options = launchOptions();
  return { ...options, executablePath: (!process.env.CHROMIUM && find(HEADLESS_SHELL)) || options.executablePath };
}
