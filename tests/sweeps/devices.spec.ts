// Every screen of the product, at every size and in every theme.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, test } from "../support/fixture.ts";

const fromHeader =
  (name, ...then) =>
  async (app) => {
    if (!(await app.button(name).isVisible())) await app.press("Share, present and more");
    for (const button of [name, ...then]) await app.press(button);
  };
const fromBoardMenu = (name) => async (app) => {
  await ((await app.tab("Set-up").isVisible()) ? app.tab("Set-up") : app.button("Board options")).click();
  await app.press(name);
};

const JAVA_RUN = Object.keys(JSON.parse(readFileSync("tests/data/links.json", "utf8"))).find((link) =>
  link.includes("language=java"),
);

/** A link, and what to do after opening it. */
const SCREENS = {
  watch: ["#n=12&algorithm=scan&step=1500"],
  "largest board": ["#n=32&algorithm=scan&step=112"],
  "no solution": ["#n=3&step=47"],
  tree: ["#n=8&algorithm=fewest-first&step=4&panel=tree"],
  solutions: ["#n=8&step=1963&algorithm=bitmask&panel=solutions"],
  "many solutions": ["#n=12&algorithm=bitmask&panel=solutions", (_, page) => page.getByText("of 14,200").waitFor()],
  cost: ["#n=8&algorithm=permutations&step=3&panel=cost"],
  bug: ["#n=5&bug=no-undo&step=48"],
  notice: ["#n=99"],
  seeking: ["#n=32&step=9000000000000000"],
  start: [""],
  stack: ["#n=8&step=1000&panel=stack"],
  setup: ["#n=8&algorithm=forward-checking&step=2&panel=setup"],
  editor: ["#n=6&given=1-1", fromBoardMenu("Edit puzzle")],
  grid: ["#n=7", fromBoardMenu("Paste a grid")],
  "arc consistency": ["#n=8&algorithm=arc-consistency&step=3&removed=2"],
  "local search": ["#view=practice&mode=climb&method=sideways&step=6"],
  "a lesson on local search": ["#lesson=local-search&point=9"],
  "presented local search": ["#view=practice&mode=climb&step=5&present=board"],
  compare: ["#n=8&view=compare&lanes=brute-force,scan,sets,fewest-first&clock=100"],
  predict: ["#n=6&view=practice"],
  solve: ["#n=6&view=practice&mode=solve&queens=0-0,2-2"],
  "begun from Watch": ["", (app) => app.field("(0, 1) empty").click()],
  "long masks": ["#n=24&algorithm=bitmask&step=14&panel=stack"],
  "a new mark": ["#n=12&algorithm=fewest-first&step=1"],
  count: ["#n=27&view=count"],
  check: [
    "#view=check",
    async (app) => {
      await app.field("Program output").fill("1 3 0 2\n0 1 2 3");
      await app.button("Solution 2").waitFor();
    },
  ],
  marking: [
    "#view=check",
    async (app, page) => {
      const file = (name) => ({ name, mimeType: "text/plain", buffer: Buffer.from("1 3 0 2") });
      await page.locator("[type=file][multiple]").setInputFiles([file("a.txt"), file(`${"long".repeat(20)}.txt`)]);
      await app.field("The lab's size").selectOption("4");
      await app.field("The lab's task").selectOption("all");
      await page.getByText("0 of 2 files correct").waitFor();
    },
  ],
  "marks after a reload": [
    "#view=check",
    async (app, page) => {
      await SCREENS.marking[1](app, page);
      await page.reload();
      await page.getByText("The page was reloaded").waitFor();
    },
  ],
  "count elsewhere": [
    "#n=20&view=count",
    async (app, page) => {
      // One worker leaves a core for the test.
      await page.evaluate(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 }));
      await app.press("Count solutions");
      await app.tab("Watch").click();
      await app.button("Cancel the count").waitFor();
    },
  ],
  "java run": [JAVA_RUN, (app) => app.expectStep(2)],
  "presented java run": [`${JAVA_RUN}&present=code`, (_, page) => page.getByText("Step 2 ·").waitFor()],
  "past the last lesson": ["#lesson=recursion&point=12&present=board", (_, page) => page.keyboard.press("PageDown")],
  "resume a lesson": [
    "#lesson=undo&point=3",
    async (app) => {
      for (const name of ["Leave lesson", "Lessons"]) await app.press(name);
    },
  ],
  "off a lesson's point": ["#lesson=walkthrough&step=9&present=board"],
  "embed's way back": ["#n=5&mystery=2&step=7&embed=1&panel=bug", (app) => app.press("Leave the bug")],
  "your code": ["#view=code"],
  "an example": ["#view=code", (app) => app.press("See an example")],
  "a fault in your code": [
    "#view=code",
    async (app) => {
      await app
        .field("Your program")
        .fill(readFileSync("www/yours/editor/starters/rows.py", "utf8").replace("abs(c - col)", "c - col"));
      await app.press("Run");
      await app.button("Go to the fault").click({ timeout: 60_000 });
      await app.button("Stop trying").waitFor({ state: "detached", timeout: 60_000 });
    },
  ],
  "presented cause": [
    "#view=code",
    async (app) => {
      await SCREENS["a fault in your code"][1](app);
      await fromHeader("Present", "Code")(app);
    },
  ],
  // Its `row` leaves the topic open, so the question is on screen too.
  "call tree": [
    "#view=code",
    async (app) => {
      await app
        .field("Your program")
        .fill("def fib(row):\n    return row if row < 2 else fib(row - 1) + fib(row - 2)\nprint(fib(5))");
      await app.press("Run");
      await app.field("Call tree view").waitFor({ timeout: 60_000 });
      await app.press("Step");
    },
  ],
  "presented calls": [
    "#view=code",
    async (app) => {
      await SCREENS["call tree"][1](app);
      await fromHeader("Present")(app);
    },
  ],
  "a Sudoku": [
    "#view=code",
    async (app) => {
      for (const name of ["Programs", "Sudoku", "Run"]) await app.press(name);
      await app.field("(0, 1) 5").waitFor({ timeout: 60_000 });
      await app.press("Step");
    },
  ],
  "a presented Sudoku": [
    "#view=code",
    async (app) => {
      await SCREENS["a Sudoku"][1](app);
      await fromHeader("Present")(app);
    },
  ],
  "java source": [
    "#view=code&panel=code",
    async (app) => {
      await app.field("Your program").fill(readFileSync("tests/data/Queens.java", "utf8"));
      if (await app.button("Trace").isVisible()) await app.press("Trace");
      await app.field("What it printed").fill("@size 5\n@place 0 0 line 23\n@place 1 1 line 23");
      await app.button("Clear").waitFor();
    },
  ],
  "choice of lines": [
    "#view=code",
    async (app) => {
      await SCREENS["java source"][1](app);
      await app.press("Choose lines");
    },
  ],
  "invalid boards": ["#n=7&bug=no-diagonals&step=90000&panel=tree"],
  "pasted trace": [
    "#view=check",
    async (app) => {
      await app.field("Program output").fill("@place 0 0\n@place 1 1\n@place 2 2\n@place 3 3\n0 1 2 3");
      await app.press("Go to the fault");
    },
  ],
  lesson: ["#lesson=undo&point=6"],
  mystery: ["#n=4&mystery=2&step=24"],
  pseudocode: ["#n=8&algorithm=array&lang=pseudocode&step=40&visits=1"],
  "lesson with bars": ["#lesson=pruning&point=4"],
  "presented recursion": ["#lesson=recursion&point=5&present=board"],
  "presented subsets": ["#lesson=recursion&point=11&present=board"],
  score: [
    "#n=4&view=practice&question=10",
    async (app) => {
      for (const name of ["Show answer", "See the score"]) await app.press(name);
    },
  ],
  present: ["#n=12&algorithm=scan&step=1500&present=code"],
  "presented lesson": ["#lesson=undo&point=6&present=tree"],
  "presented sets": ["#lesson=diagonals&point=5&present=board"],
  "presented race": ["#n=8&view=compare&until=end&lanes=brute-force,scan,sets,fewest-first&clock=5000&present=board"],
  "presented round": ["#n=6&view=practice&present=board"],
  twigs: ["#n=6&step=1668&twigs=1&panel=tree"],
  embed: ["#n=6&step=1668&embed=1"],
  "embedded lesson": ["#lesson=diagonals&point=2&embed=1"],
  "embedded bug": ["#n=5&mystery=2&step=48&embed=1"],
  "presented board": ["#n=32&algorithm=scan&step=112&present=board"],
  "presented stack": ["#n=8&algorithm=bitmask&step=5&present=stack"],
  "presented bug": ["#n=5&bug=no-undo&step=48&present=code"],
  help: ["#n=9", fromHeader("Keys and symbols")],
  licences: [
    "#n=9",
    async (app, page) => {
      await fromHeader("Keys and symbols")(app, page);
      await page.getByText("Licences").click();
    },
  ],
  lessons: ["#n=10", fromHeader("Lessons")],
  share: ["#n=11", fromHeader("Share")],
  worksheet: ["#n=4", fromHeader("Share", "Worksheet")],
};

/** Runs in the page. */
function layoutFaults() {
  const faults = [];
  const all = (selector, within = document) =>
    [...within.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const nameOf = (each) => each.ariaLabel || each.textContent.slice(0, 24) || each.className;
  const top = document.querySelector("dialog[open], .menu") ?? document;

  for (const each of all(
    "html, .workspace, .workbench, .present, dialog, .panel, .card, .transport, header, .setup, .tools, button, [role=tablist]",
  )) {
    if (each.scrollWidth > each.clientWidth + 1) faults.push(`${nameOf(each)} overflows sideways`);
  }
  for (const each of all(".algorithm span")) {
    if (each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 3)
      faults.push(`${each.dataset.name} is cut short`);
  }
  for (const each of all("html, .narration, .lesson-caption, .present-side, .workbench")) {
    if (each.scrollHeight > each.clientHeight + 2) faults.push(`${nameOf(each)} is cut off`);
  }
  // What spills to the left or upwards is not counted in a scroll size.
  for (const each of all(".tools > *, .tab-panel > .counters > *")) {
    const [box, bar] = [each.getBoundingClientRect(), each.parentElement.getBoundingClientRect()];
    if (box.left < bar.left - 1 || box.top < bar.top - 1) faults.push(`${nameOf(each)} spills out of its bar`);
  }
  const controls = all("button:not(.tile), select, textarea, input:not([type=checkbox]), .checkbox", top);
  /** The part of a control that no scrolling box hides. */
  function seen(control) {
    let { left, right, top, bottom } = control.getBoundingClientRect();
    for (let outer = control.parentElement; outer; outer = outer.parentElement) {
      const [{ overflowX, overflowY }, box] = [getComputedStyle(outer), outer.getBoundingClientRect()];
      if (/auto|scroll/.test(overflowY)) [top, bottom] = [Math.max(top, box.top), Math.min(bottom, box.bottom)];
      // Only a program's text may scroll sideways.
      if (/auto|scroll/.test(overflowX) && control.matches("textarea"))
        [left, right] = [Math.max(left, box.left), Math.min(right, box.right)];
    }
    return { left, right, top, bottom };
  }
  const boxes = new Map(controls.map((control) => [control, seen(control)]));
  for (const [each, box] of boxes) {
    const { width, height } = each.getBoundingClientRect();
    if (box.left < 0 || box.right > innerWidth + 0.5) faults.push(`${nameOf(each)} is off the screen`);
    if (innerWidth < 500 && Math.min(width, height) < 43.5) faults.push(`${nameOf(each)} is too small to touch`);
    const region = (control) => control.closest(".workspace, .scrolls, .seek-progress");
    for (const other of controls.filter((other) => other !== each && region(other) === region(each))) {
      const { left, right, top, bottom } = boxes.get(other);
      const overlaps =
        Math.min(right, box.right) - Math.max(left, box.left) > 1 &&
        Math.min(bottom, box.bottom) - Math.max(top, box.top) > 1;
      if (overlaps) faults.push(`${nameOf(each)} overlaps ${nameOf(other)}`);
    }
  }
  const isOnScreen = ({ top, bottom }) => top >= -1 && bottom <= innerHeight + 1;
  const least = {
    ".squares": Math.min(innerWidth, innerHeight) / 3,
    ".words, .present-words": 40,
    ".tab-panel": 80,
    ".transport, .lesson, .present-controls": 40,
  };
  for (const [selector, height] of document.querySelector(".workbench, .present") ? Object.entries(least) : []) {
    for (const box of all(selector).map((each) => each.getBoundingClientRect())) {
      if (box.height < height || !isOnScreen(box)) faults.push(`${selector} is too small, or off the screen`);
    }
  }
  return faults;
}

const sizesIn = (text) => text.split(/\s+/).map((size) => size.split("x").map(Number));
const DEVICES = sizesIn("320x568 360x640 390x844 667x375 768x1024 1280x720");
/** Both sides of each break in the layout. FULL=1 adds a grid of sizes. */
const EDGES = sizesIn(`599x900 600x500 568x320 844x390 900x540 800x480 959x700 427x560 534x560 600x400 760x600
  960x559 960x560 960x800 960x984 1024x768 1240x560 1920x1080`);
const isFull = Boolean(process.env.FULL);
for (let width = 320; isFull && width < 1500; width += 107) {
  for (let height = width < 560 ? 560 : 320; height < 1100; height += 83) EDGES.push([width, height]);
}

const THEMES = [
  ["light", [1280, 720], { colorScheme: "light" }],
  ["dark, on a phone", [390, 844], { colorScheme: "dark" }],
  ["forced colours", [1280, 720], { colorScheme: "light", forcedColors: "active" }],
];
const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** Runs in the page. */
async function accessFaults() {
  await Promise.allSettled(document.getAnimations().flatMap((it) => (it instanceof CSSTransition ? it.finished : [])));
  const { violations } = await axe.run({ rules: { "target-size": { enabled: true } }, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes.slice(0, 2).map(({ target }) => `${id} at ${target}`));
}

for (const [name, [fragment, prepare]] of Object.entries(SCREENS)) {
  test(`${name}: nothing is clipped, overlapped or too small, and axe-core finds nothing`, async ({ app, page }) => {
    test.slow();
    // A window cannot be resized in full screen.
    await page.addInitScript(() => {
      Element.prototype.requestFullscreen = async () => {};
    });
    await app.open(fragment);
    await prepare?.(app, page);
    const faults = [];
    async function inspect(where, [width, height], find) {
      await page.setViewportSize({ width, height });
      await app.frames(2);
      if (process.env.SCREENSHOTS) await page.screenshot({ path: test.info().outputPath(`${where}.png`) });
      faults.push(...(await page.evaluate(find)).map((fault) => `${where}: ${fault}`));
    }
    for (const size of [...DEVICES, ...EDGES]) await inspect(size.join("x"), size, layoutFaults);
    await page.evaluate(AXE);
    for (const [theme, size, media] of isFull ? THEMES : THEMES.slice(0, 2)) {
      await page.emulateMedia(media);
      await inspect(theme, size, accessFaults);
    }
    expect(faults).toEqual([]);
  });
}

for (const deviceScaleFactor of [1.25, 3]) {
  test.describe(`at a pixel ratio of ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor });
    test("the board has one pixel for each of the device's", async ({ app, page }) => {
      await app.open("#n=8");
      const ratio = () =>
        page.locator(".board canvas").evaluate((canvas) => canvas.width / canvas.getBoundingClientRect().width);
      await expect.poll(ratio).toBeCloseTo(deviceScaleFactor, 2);
    });
  });
}
