import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { pathToFileURL } from "node:url";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { controlsOf, expect, test } from "../support/fixture.ts";

const SOLUTION_GREEN = Buffer.from([0x08, 0x72, 0x4f, 0xff]);

async function save(app, page, button, path) {
  const [file] = await Promise.all([page.waitForEvent("download"), app.press(button)]);
  await file.saveAs(path);
  return path;
}

test("the QR code holds the hosted link to this moment", async ({ app, page }) => {
  await app.open("#n=8&step=1963");
  await app.press("Share");
  await expect(page.getByText("address is local")).toBeVisible();
  for (const text of ["", "localhost:5152", "javascript:alert(1)", "queenstep.html", "hello"]) {
    await app.field("Hosted address").fill(text);
    await expect(page.getByRole("img", { name: "QR code" })).toHaveCount(0);
  }
  await expect(app.alert).toContainText("not a web address");
  await app.field("Hosted address").fill("example.edu/q.html#old");
  const { data, width, height } = PNG.sync.read(await page.getByRole("img", { name: "QR code" }).screenshot());
  expect(width).toBeGreaterThan(500);
  expect(jsQR(data, width, height).data).toBe(
    "https://example.edu/q.html#n=8&algorithm=sets&step=1963&lang=python&view=watch",
  );
});

test("an address stays text in the snippet", async ({ app, page }) => {
  await app.open();
  await app.press("Share");
  await app.field("Hosted address").fill("https://example.edu/?a=\"><script>&quot;'");
  const snippet = await app.field("Embed in a course page").inputValue();
  const parsed = await page.evaluate((html) => {
    const { body } = new DOMParser().parseFromString(html, "text/html");
    return [body.querySelectorAll("*").length, body.firstChild.getAttribute("src")];
  }, snippet);
  expect(parsed).toEqual([1, `${await app.field("Link").inputValue()}&embed=1`]);
});

test("a downloaded page opens at its position, and can be downloaded again", async ({ app, page }, { outputDir }) => {
  await app.open("#n=6&step=1668&blocked=5-5&lang=</script>");
  for (const [name, step] of [
    ["first.html", 1668],
    ["second.html", 1669],
  ]) {
    await app.press("Share");
    await page.goto(pathToFileURL(await save(app, page, "Download page", `${outputDir}/${name}`)).href);
    await app.expectStep(step);
    await expect(page.getByRole("gridcell", { name: "(5, 5) blocked" })).toBeVisible();
    await app.press("Step");
  }
});

/** Serves `pages`, by path, while `use` runs. */
async function hosting(pages, use) {
  const server = createServer(({ url }, response) => response.setHeader("content-type", "text/html").end(pages[url]));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  try {
    await use(`http://127.0.0.1:${server.address().port}`);
  } finally {
    server.closeAllConnections();
    server.close();
  }
}

const built = () => readFileSync("dist/index.html", "utf8");

test("the snippet works in its sandbox, downloads too", async ({ page }) => {
  const faults = [];
  page.on("pageerror", (error) => faults.push(error));
  const pages = { "/": built() };
  await hosting(pages, async (origin) => {
    await page.goto(`${origin}/#n=6&step=1667`);
    await controlsOf(page).press("Share");
    const snippet = await controlsOf(page).field("Embed in a course page").inputValue();
    pages["/course"] = `<div style="width:800px">${snippet}</div>`;
    await page.goto(`${origin}/course`);
    const embedded = controlsOf(page.frameLocator("iframe"));
    await embedded.press("Step");
    await expect(embedded.narration).toContainText("(4, 5) is attacked");
    await expect(embedded.tab("Compare")).toHaveCount(0);
    await embedded.type("Board size", "14");
    await expect(embedded.field("Timeline")).toBeEnabled();
    await embedded.tab("Cost").click();
    const csv = page.frameLocator("iframe").getByRole("button", { name: "CSV" }).first();
    const [file] = await Promise.all([page.waitForEvent("download"), csv.click()]);
    expect(file.suggestedFilename()).toBe("work.csv");
  });
  expect(faults).toEqual([]);
});

test("a frame that forbids downloads, or scripts, says what to do", async ({ page }) => {
  const framed = (sandbox) =>
    `<iframe sandbox="${sandbox}" src="/#embed=1&panel=cost" width="800" height="540"></iframe>`;
  await hosting({ "/": built(), "/old": framed("allow-scripts"), "/canvas": framed("") }, async (origin) => {
    const frame = page.frameLocator("iframe");
    await page.goto(`${origin}/old`);
    await frame.getByRole("button", { name: "CSV" }).first().click();
    await expect(frame.getByText("needs allow-downloads").first()).toBeVisible();
    await page.goto(`${origin}/canvas`);
    await expect(frame.locator("noscript h1")).toBeInViewport();
  });
});

test("Download page leaves out what the host added, and keeps the licences", async ({ page }, { outputDir }) => {
  const added = '<script>window.intruder = 1</script><img alt="intruder">';
  const hosted = built()
    .replace("<head>", `<head>${added.split("<img")[0]}`)
    .replace(/<body>(?!.*<body>)/s, `<body onload="intruder++">${added}`);
  await hosting({ "/": hosted }, async (origin) => {
    const app = controlsOf(page);
    await page.goto(`${origin}/#n=6&step=9`);
    expect(await page.evaluate("window.intruder")).toBe(2);
    await app.press("Share");
    const path = await save(app, page, "Download page", `${outputDir}/page.html`);
    expect(readFileSync(path, "utf8").includes("intruder")).toBe(false);
    await page.goto(pathToFileURL(path).href);
    await app.expectStep(9);
    await page.keyboard.press("?");
    await page.getByText("Licences").click();
    await expect(page.getByRole("dialog")).toContainText(/preact\. Copyright.*Permission is hereby granted/s);
  });
});

test("the board and the tree save as large pictures", async ({ app, page }, { outputDir }) => {
  await app.open("#n=8&step=1963");
  await app.press("Share");
  for (const [button, size] of [
    ["Board PNG", [2160, 2160]],
    ["Tree PNG", [3840, 1620]],
  ]) {
    const { width, height, data } = PNG.sync.read(
      readFileSync(await save(app, page, button, `${outputDir}/${button}.png`)),
    );
    expect([width, height]).toEqual(size);
    expect(data.includes(SOLUTION_GREEN)).toBe(true);
  }
});

test("nothing touches the top edge of a picture", async ({ app, page }, { outputDir }) => {
  for (const [fragment, button] of [
    ["#n=4&step=42", "Board PNG"],
    ["#n=32&step=400", "Tree PNG"],
  ]) {
    await app.open(fragment);
    await app.press("Share");
    const { width, data } = PNG.sync.read(readFileSync(await save(app, page, button, `${outputDir}/edge.png`)));
    expect(new Set(data.subarray(0, 4 * width)), button).toEqual(new Set([255]));
    await app.press("Close");
  }
});

test("the picture of a question has none of the hints that the screen hides", async ({ app, page }, { outputDir }) => {
  const CONFLICT_RED = Buffer.from([0xbb, 0x33, 0x0c, 0xff]);
  for (const [fragment, hasHints] of [
    ["#n=4&step=17", true],
    ["#lesson=undo&point=2", false],
  ]) {
    await app.open(fragment);
    await app.expectStep(17);
    await app.press("Share");
    const { data } = PNG.sync.read(readFileSync(await save(app, page, "Board PNG", `${outputDir}/board.png`)));
    expect(data.includes(CONFLICT_RED)).toBe(hasHints);
    await app.press("Close");
  }
});

test("in Practice, the picture is of the board on screen", async ({ app, page }, { outputDir }) => {
  await app.open("#n=4&view=practice&mode=solve&queens=0-1,1-3,2-0,3-2");
  await app.press("Share");
  const { data } = PNG.sync.read(readFileSync(await save(app, page, "Board PNG", `${outputDir}/board.png`)));
  expect(data.includes(SOLUTION_GREEN)).toBe(true);
  await expect(app.button("Tree PNG")).toHaveCount(0);
});

test("the worksheet prints on one page, and its key on another", async ({ app, page }) => {
  for (const [fragment, lastMove] of [
    ["#n=4", "13Solution1 3 0 2"],
    ["#n=4&lang=pseudocode", "13Solution2 4 1 3"],
    ["#n=4&bug=no-undo", "13Solution1 3 0 2"],
    ["#n=12&blocked=0-0", "16"],
  ]) {
    await app.open(fragment);
    await app.press("Share");
    await app.press("Worksheet");
    await expect(page.locator("article").last().locator("tr").last()).toContainText(lastMove);
    await expect(page.getByText("traces the correct search")).toHaveCount(Number(fragment.includes("bug")));
    for (const format of ["A4", "Letter"]) {
      const pdf = await page.pdf({ format, margin: { top: "1cm", bottom: "1cm", left: "1cm", right: "1cm" } });
      expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);
    }
    await app.press("Close");
  }
});

test("a lesson's chart offers no picture of a board", async ({ app }) => {
  await app.open("#lesson=pruning&point=4");
  await app.press("Share");
  await expect(app.button("Download page")).toBeVisible();
  await expect(app.button("Board PNG")).toHaveCount(0);
});
