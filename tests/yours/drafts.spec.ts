import { readFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";
import { PAGE_URL } from "../../tools/chromium.js";
import { controlsOf, expect, test } from "../support/fixture.ts";
import { seededRandom } from "../support/random.ts";

const LABS = ["# Lab one\n", "# Lab two\n"];
const linkTo = (source) => `#view=code&program=${deflateRawSync(source).toString("base64url")}`;
const starter = (name) => readFileSync(`www/yours/editor/starters/${name}.py`, "utf8");
const STARTERS = [
  ["Row by row", starter("rows")],
  ["Write the body yourself", starter("blank")],
];
const MINE = "print('my own work')";

function userOf(page) {
  const app = controlsOf(page);
  const editor = app.field("Your program");
  const sees = (text) => expect(editor).toHaveValue(text);
  async function choose(name) {
    await app.press("Programs");
    await app.press(name);
  }
  return {
    ...app,
    page,
    editor,
    sees,
    choose,
    news: app.field("Draft news"),
    async follow(source) {
      await page.goto(PAGE_URL + linkTo(source));
      await sees(source);
    },
    async append(text) {
      await editor.press("ControlOrMeta+End");
      await page.keyboard.insertText(text);
    },
    async recover(line, text = line) {
      await app.press("Programs");
      await page.locator(".draft", { hasText: line }).first().click();
      await sees(text);
    },
  };
}

const storedSources = (page) =>
  page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith("queenstep.draft."))
      .map((key) => JSON.parse(localStorage[key]).source),
  );

const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 2 ** 23, key = 0; size >= 1; ) {
      try {
        localStorage.setItem(`${key++}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });

test("work outlasts its link opened twice, and two starters, and the link offers it", async ({ app, page }) => {
  const user = userOf(page);
  await user.follow(LABS[0]);
  await user.append(MINE);
  await user.follow(LABS[0]);
  await app.press("Resume");
  await user.sees(LABS[0] + MINE);
  await user.follow(LABS[0]);
  await user.append("x");
  await user.follow(LABS[0]);
  for (const [name] of STARTERS) {
    await user.choose(name);
    await user.append("y");
  }
  await user.recover(MINE, LABS[0] + MINE);
});

test("a second tab does not write over the first", async ({ app, page, context }) => {
  const [first, second] = [userOf(page), userOf(await context.newPage())];
  await app.open("#view=code");
  await first.editor.fill(MINE);
  await second.page.goto(`${PAGE_URL}#view=code`);
  await second.sees(MINE);
  await second.append("#2");
  await page.reload();
  await first.sees(MINE);
  expect((await storedSources(page)).sort()).toEqual([MINE, `${MINE}#2`]);
});

test("full storage is said, and loses nothing", async ({ app, page }) => {
  const user = userOf(page);
  await app.open("#view=code");
  await fillStorage(page);
  await user.editor.fill(MINE);
  await user.choose("Row by row");
  await user.recover(MINE);
  await user.choose("Row by row");
  await page.reload();
  await expect(user.news).toContainText("Not saved");
  await user.recover(MINE);
});

test("missing storage is said, and loses nothing", async ({ app, page }) => {
  const user = userOf(page);
  await page.addInitScript(() => {
    for (const area of ["localStorage", "sessionStorage"]) Object.defineProperty(window, area, { value: null });
  });
  await app.open("#view=code&embed=1");
  await user.editor.fill(MINE);
  await expect(user.news).toContainText("Not saved");
  await user.follow(LABS[0]);
  await user.append("x");
  await user.recover(MINE);
});

test("Back and Forward leave the text alone after a Run", async ({ app, page }) => {
  const user = userOf(page);
  await app.open("#view=code");
  await user.editor.fill(MINE);
  await app.press("Run");
  await expect(page).toHaveURL(/program=/);
  await app.type("Board size", "5");
  await user.append("#2");
  await page.goBack();
  await expect(app.field("Board size")).toHaveValue("4");
  await expect(page).not.toHaveURL(/program=/);
  await user.sees(`${MINE}#2`);
  await page.goForward();
  await expect(app.field("Board size")).toHaveValue("5");
  await user.sees(`${MINE}#2`);
});

for (const isFull of [false, true]) {
  test(`the drafts of release 0.1 open whole${isFull ? ", with storage full" : ""}`, async ({ app, page }) => {
    const [user, latest, earlier] = [userOf(page), '{"é": "♛"}\n\n', `${"# long\n".repeat(200)}`];
    await app.open();
    await page.evaluate((old) => Object.assign(localStorage, old) && 0, {
      "queenstep.draft": latest,
      "queenstep.earlier": earlier,
    });
    if (isFull) await fillStorage(page);
    await app.open("#view=code");
    await user.sees(latest);
    expect((await storedSources(page)).sort()).toEqual(isFull ? [] : [earlier, latest]);
    await page.reload();
    await user.recover("# long", earlier);
    await user.recover("♛", latest);
  });
}

test("files go out and in, bad ones are refused, and deleting can be undone", async ({ app, page }) => {
  const user = userOf(page);
  const open = (name, text) =>
    page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await app.open("#view=code");
  await user.editor.fill(MINE);
  const [saved] = await Promise.all([page.waitForEvent("download"), user.choose("Download program")]);
  expect([saved.suggestedFilename(), readFileSync(await saved.path(), "utf8")]).toEqual(["queens.py", MINE]);
  for (const [name, text, why] of [
    ["a.docx", "x", "must end in"],
    ["b.py", "x".repeat(50_001), "50,000"],
    ["c.txt", "\0", "not plain text"],
  ]) {
    await open(name, text);
    await expect(app.alert).toContainText(why);
  }
  await open("Queens.java", "class Queens {\r\n}");
  await user.sees("class Queens {\n}");
  await expect(user.news).toContainText("Opened “Queens.java”. Your draft is kept");
  expect(await storedSources(page)).toEqual([MINE]);
  await user.editor.fill("other = 1");
  await user.choose(`Delete “${MINE}”`);
  expect(await storedSources(page)).toEqual(["other = 1"]);
  await page.keyboard.press("Escape");
  await app.press("Undo");
  expect(await storedSources(page)).toHaveLength(2);
  await user.choose("Delete all drafts");
  await user.sees("");
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toMatch(/own work|other = 1/);
  await app.press("Undo");
  await user.sees("other = 1");
  await user.recover(MINE);
});

test("no sequence of actions in two tabs loses what was typed @sweep", async ({ app, page, context }) => {
  const actions = Number(process.env.DRAFT_ACTIONS ?? 60);
  test.setTimeout(30_000 + actions * 1500);
  const random = seededRandom(Number(process.env.DRAFT_SEED ?? 1));
  const tabs = [page, await context.newPage()].map((tab) => ({ ...userOf(tab), text: "" }));
  await app.open("#view=code");
  await tabs[1].page.goto(`${PAGE_URL}#view=code`);
  await tabs[1].sees(tabs[1].text);
  /** Each must stay whole at the start of some draft, since typing only adds to the end. */
  const typed = [];
  async function replaced(tab, text) {
    await tab.sees(text);
    if (text !== tab.text && typed.includes(tab.text) && random(3) === 0) await tab.press("Undo");
    else tab.text = text;
  }
  const travel = (way) => (tab) =>
    tab.page.evaluate(async (way) => {
      if (navigation[`canGo${way}`]) await navigation[way.toLowerCase()]().finished;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }, way);
  const moves = {
    async type(tab, index) {
      await tab.append(`#${index};`);
      tab.text += `#${index};`;
      typed.push(tab.text);
    },
    async paste(tab, index) {
      tab.text = `${index} pasted over it all ${index}`.replace(/[a-z]/g, (letter) => letter + index);
      await tab.editor.fill(tab.text);
      typed.push(tab.text);
    },
    async link(tab) {
      const source = LABS[random(2)];
      await tab.follow(source);
      if (typed.some((text) => text.startsWith(source))) await expect(tab.button("Resume")).toBeVisible();
      await replaced(tab, source);
    },
    async starter(tab) {
      const [name, source] = STARTERS[random(2)];
      await tab.choose(name);
      await replaced(tab, source);
    },
    resize: (tab) => tab.type("Board size", String(4 + random(4))),
    reload: (tab) => tab.page.reload(),
    back: travel("Back"),
    forward: travel("Forward"),
  };
  const names = ["type", "type", "link", ...Object.keys(moves)];
  for (let index = 0; index < actions; index++) {
    const [tab, name] = [tabs[random(2)], names[random(names.length)]];
    await test.step(`${index}: ${name}`, async () => {
      await moves[name](tab, index);
      for (const { sees, text } of tabs) await sees(text);
      const lost = async () => {
        const sources = await storedSources(tab.page);
        return typed.filter((text) => !sources.some((source) => source.startsWith(text)));
      };
      await expect.poll(lost).toEqual([]);
    });
  }
  expect(typed.length).toBeGreaterThan(0);
});
