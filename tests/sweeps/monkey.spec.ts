// Presses every control in a seeded random order. MONKEY_ACTIONS and MONKEY_SEED make a long run.
import { readFileSync } from "node:fs";
import { Search } from "queenstep";
import { expect, test } from "../support/fixture.ts";
import { seededRandom } from "../support/random.ts";

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 1500);
const BETWEEN_PAUSES = 250;

/** Runs in the page. Controls that match the selector `spared` are left alone. */
async function pressAtRandom({ actions, randoms, spared = ":not(*)" }) {
  const pick = (items) => items[randoms.pop() % items.length];
  const fire = (element, type) => element.dispatchEvent(new Event(type, { bubbles: true }));
  const KEYS = [
    "ArrowRight",
    "ArrowLeft",
    "ArrowUp",
    "ArrowDown",
    "PageDown",
    "PageUp",
    " ",
    "Home",
    "End",
    "Escape",
    "Enter",
    "?",
    ".",
    "F5",
    "l",
    "s",
    "n",
    "p",
    "+",
    "-",
  ];
  const TEXTS = [
    "0",
    "1",
    "2",
    "4",
    "5",
    "6",
    "8",
    "9",
    "11",
    "32",
    "-1",
    "4.5",
    "",
    "1963",
    "99999",
    "1 3 0 2",
    "Q.\n..",
    "<b>",
    "@place 0 0\n@place 1 1\n@place 1 3",
  ];
  const pressed = new Set();
  for (let action = 0; action < actions; action++) {
    const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
    const controls = [
      ...scope.querySelectorAll(
        "button, summary, .code li, select, input:not([type=file]), textarea, .squares, .tree, .plot-area",
      ),
    ].filter((each) => each.checkVisibility() && !each.matches(spared));
    const control = pick(controls);
    pressed.add(control.ariaLabel ?? control.textContent);
    // Starting Python takes seconds, so most presses of Run are left out.
    if (control.textContent === "Run" && pick([0, 1, 1, 1])) continue;
    if (pick([0, 0, 0, 0, 1]) || control.matches(".tree, .plot-area")) {
      control.dispatchEvent(new KeyboardEvent("keydown", { key: pick(KEYS), bubbles: true, cancelable: true }));
    } else if (control.matches(".squares")) {
      pick([...control.querySelectorAll("td")]).click();
    } else if (control.matches("button, summary, li, [type=checkbox]")) {
      control.click();
    } else {
      if (control.matches("select")) control.value = pick([...control.options]).value;
      else control.value = control.matches("[type=range]") ? control.max * pick([0, 0.1, 0.5, 1]) : pick(TEXTS);
      fire(control, "input");
      await null;
      fire(control, "change");
    }
    // Renders take a microtask. Now and then playback and workers get a turn as well.
    await (action % 25 === 0 ? new Promise(requestAnimationFrame) : null);
    await null;
  }
  return [...pressed];
}

/** Runs in the page. Leaves whatever is open, and stops on a plain Watch screen. */
async function settle() {
  // A panel that has the whole window hides the tabs until Escape, so it takes two passes.
  for (let pass = 0; pass < 2; pass++) {
    for (const name of ["Close", "Close", "Exit", "Watch", "Done", "Leave lesson", "Pause", "Cancel"]) {
      [...document.querySelectorAll("button")].find((button) => button.textContent === name)?.click();
      await new Promise((resolve) => setTimeout(resolve));
    }
    dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
    await new Promise((resolve) => setTimeout(resolve));
  }
}

/** Runs in the page. */
function readScreen() {
  const value = (name) => document.querySelector(`[aria-label="${name}"]`).value;
  const squares = (ending) =>
    [...document.querySelectorAll(`.squares td[aria-label$="${ending}"]`)].map((cell) =>
      cell.dataset.square.split(",").map(Number),
    );
  return {
    options: {
      n: Number(value("Board size")),
      algorithm: value("Algorithm"),
      given: squares("given queen"),
      blocked: squares("blocked"),
    },
    step: Number(value("Step number")),
    queens: squares(") queen"),
    isFaulty: Boolean(document.getElementById("tab-bug")),
  };
}

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    window.print = HTMLAnchorElement.prototype.click = HTMLCanvasElement.prototype.toBlob = () => {};
  }),
);

test("no order of presses breaks the page", async ({ app, page }) => {
  test.setTimeout(90_000 + ACTIONS * 60);
  const below = seededRandom(Number(process.env.MONKEY_SEED ?? 1));
  await app.open();
  const pressed = new Set();
  let compared = 0;
  for (let done = 0; done < ACTIONS; done += BETWEEN_PAUSES) {
    const randoms = Array.from({ length: 5 * BETWEEN_PAUSES }, () => below(2 ** 30));
    for (const name of await page.evaluate(pressAtRandom, { actions: BETWEEN_PAUSES, randoms })) pressed.add(name);
    await page.evaluate(settle);

    const { options, step, queens, isFaulty } = await page.evaluate(readScreen);
    if (!isFaulty) {
      const search = new Search(options);
      expect(search.seek(step)).toBe(step);
      const placed = search
        .state()
        .queens.flatMap((col, row) =>
          col === null || options.given.some(([given]) => given === row) ? [] : [[row, col]],
        );
      expect(queens, JSON.stringify({ options, step })).toEqual(placed);
      search.free();
      compared++;
    }
    // The controls still answer.
    for (const name of ["Reset", "Step"]) await app.button(name).dispatchEvent("click");
    await expect(app.button("Back")).toBeEnabled();
  }
  expect(compared).toBeGreaterThan(0);
  expect(pressed.size).toBeGreaterThan(50);
});

/** What chance would not reach: how to get there, and the controls that must then be met. */
const SCENES = {
  "another problem's calls": [
    async (app) => {
      await app.open("#view=code");
      for (const name of ["Programs", "Permutations", "Run"]) await app.press(name);
      await app.field("Call tree view").waitFor({ timeout: 60_000 });
    },
    ["Call tree view", "Label"],
  ],
  "another problem's grid": [
    async (app) => {
      await app.open("#view=code");
      for (const name of ["Programs", "Knight's tour", "Run"]) await app.press(name);
      await app.field("Call tree view").waitFor({ timeout: 60_000 });
    },
    ["Step", "Label", "Board options"],
  ],
  "a Java source and its trace": [
    async (app) => {
      const links = Object.keys(JSON.parse(readFileSync("tests/data/links.json", "utf8")));
      await app.open(links.find((link) => link.includes("language=java")));
      await app.expectStep(2);
    },
    ["Step", "Back", "Board options"],
  ],
};

for (const [name, [prepare, controls]] of Object.entries(SCENES)) {
  test(`no order of presses breaks ${name}`, async ({ app, page }) => {
    test.setTimeout(90_000 + ACTIONS * 60);
    const below = seededRandom(Number(process.env.MONKEY_SEED ?? 1));
    await prepare(app);
    const pressed = new Set();
    // At first it spares what would end the scene, and then only what would leave the view.
    for (const spared of [
      "header *, .modes [role=tab], [aria-label=Language], .program-panel *, .elsewhere *, textarea",
      "header *, .modes [role=tab]",
    ]) {
      const actions = Math.ceil(ACTIONS / 3);
      const randoms = Array.from({ length: 5 * actions }, () => below(2 ** 30));
      for (const name of await page.evaluate(pressAtRandom, { actions, randoms, spared })) pressed.add(name);
    }
    expect(controls.filter((name) => !pressed.has(name))).toEqual([]);
    await page.evaluate(settle);
    for (const name of ["Reset", "Step"]) await app.button(name).dispatchEvent("click");
    await expect(app.button("Back")).toBeEnabled();
  });
}
