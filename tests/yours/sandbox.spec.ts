import { once } from "node:events";
import { createServer } from "node:http";
import { PAGE_URL } from "../../tools/chromium.js";
import { controlsOf, expect } from "../support/fixture.ts";
import { testOnOnePage } from "./warmPage.ts";

const test = testOnOnePage();

/** Your code, opened at Source code. */
async function openEditor(app, page) {
  await app.open("#view=code");
  const verdict = page.getByRole("status", { name: "Verdict", exact: true });
  const start = async (source) => {
    await app.field("Your program").fill(source);
    await app.press("Run");
  };
  const expectOutput = async (text) => {
    await app.tab("Output").click();
    await expect(page.getByText(text).last()).toBeVisible({ timeout: 30_000 });
  };
  return { verdict, start, expectOutput };
}

// The text that is looked for is put together by the program, so that its source does not match.
const GREETING = 'print("kept", 6 * 7)\n';

for (const [name, source, verdict, tag] of [
  [
    "an endless loop",
    "while True:\n    try:\n        while True: pass\n    except BaseException: pass",
    /^Stopped.*lines|^Stopped.*seconds/,
    "@sweep",
  ],
  ["an endless loop in C", "import itertools\nsum(itertools.repeat(0))", /^Stopped.*seconds/, "@sweep"],
  ["endless recursion", "def f(k):\n    f(k + 1)\nf(0)", /^Crashed.*RecursionError/],
  ["endless printing", "while True: print('.' * 5000)", /^Stopped.*printed/],
  ["a huge allocation", "hoard = []\nwhile True: hoard.append(bytes(10 ** 8))", /^Stopped.*memory/],
]) {
  test(`${name} is ended, and what it printed is kept`, { tag }, async ({ app, page }) => {
    const editor = await openEditor(app, page);
    await editor.start(GREETING + source);
    await expect(editor.verdict).toHaveText(verdict, { timeout: 30_000 });
    await editor.expectOutput("kept 42");
  });
}

test("Stop works at once, and the next run is whole", async ({ app, page }) => {
  const editor = await openEditor(app, page);
  await editor.start(GREETING);
  await editor.expectOutput("kept 42");
  await editor.start("import itertools\nsum(itertools.repeat(0))");
  await app.press("Stop");
  await expect(editor.verdict).toHaveText(/^Stopped.*You stopped/, { timeout: 2000 });
  // No recording is begun after it.
  await expect(page.getByRole("progressbar")).toHaveCount(0, { timeout: 2000 });
  await editor.start('print("again", 6 * 7)');
  await editor.expectOutput("again 42");
});

test("nothing is left from the run before", async ({ app, page }) => {
  const editor = await openEditor(app, page);
  const imports = "import builtins, math, os, sys\n";
  await editor.start(`${imports}left = builtins.left = math.pi = 3\nsys.setrecursionlimit(9999)\n${GREETING}`);
  await editor.expectOutput("kept 42");
  await editor.start(
    `${imports}print("left:", "left" in globals(), hasattr(builtins, "left"), math.pi == 3, sys.getrecursionlimit() == 9999)
open("note", "w").close()`,
  );
  await editor.expectOutput("left: False False False False");
  await editor.start(`${imports}print("file:", os.path.exists("note"))`);
  await editor.expectOutput("file: False");
});

test("a program reaches neither the page, its storage nor a server", async ({ page }) => {
  let requests = 0;
  const server = createServer((_, response) => {
    requests++;
    response.writeHead(200, { "access-control-allow-origin": "*" }).end();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const url = `http://127.0.0.1:${server.address().port}/`;
  try {
    // The `app` fixture would take even a refused request for a fault.
    const editor = await openEditor({ ...controlsOf(page), open: (fragment) => page.goto(PAGE_URL + fragment) }, page);
    await editor.start(`import pyodide_js
evaluate = pyodide_js.runPython.constructor
def attempt(code):
    try:
        return evaluate(code)()
    except Exception:
        return "refused"
attempt("WorkerGlobalScope.prototype.fetch.call(self, '${url}').catch(() => {})")
print("seen:", attempt("return origin"), *map(attempt, [
    "return parent.document.title",
    "return localStorage.length",
    "return indexedDB.open('queenstep')",
    "const request = new XMLHttpRequest(); request.open('GET', '${url}', false); request.send()",
]))`);
    await editor.expectOutput("seen: null refused refused refused refused");
    expect(requests).toBe(0);
  } finally {
    server.close();
  }
});
