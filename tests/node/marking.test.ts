import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { strToU8, zipSync } from "fflate";
import { afterAll, expect, test } from "vitest";
import { CLASS, LITTER, zipOf } from "../class.ts";

const cwd = mkdtempSync(join(tmpdir(), "queenstep-"));
afterAll(() => rmSync(cwd, { recursive: true }));

function write(path, data) {
  mkdirSync(dirname(join(cwd, path)), { recursive: true });
  writeFileSync(join(cwd, path), data);
  return path;
}
const check = (...args) =>
  spawnSync("node", [resolve("tools/cli.js"), "check", "--n=8", "--task=boards", ...args], { cwd, encoding: "utf8" });
const messages = (...args) => JSON.parse(check("--json", ...args).stdout).map((it) => `${it.file}: ${it.message}`);

/** A zip whose list claims `size` bytes for each file. */
function claiming(size, count) {
  // Deflate packs about a thousand to one at most, and the library refuses a claim past that.
  const text = Array.from({ length: size / 1000 }, (_, at) => at).join();
  const zip = zipOf(Object.fromEntries(Array.from({ length: count }, (_, id) => [`${id}.txt`, text])));
  for (let at = zip.indexOf("PK\x01\x02"); at >= 0; at = zip.indexOf("PK\x01\x02", at + 1))
    zip.writeUInt32LE(size, at + 24);
  return zip;
}

test("a zip, a folder and globs give the same table", () => {
  for (const [path, data] of Object.entries({ ...CLASS, ...LITTER })) write(`class/${path}`, data);
  const csv = check("--csv", write("class.zip", zipOf({ ...CLASS, ...LITTER }))).stdout;
  expect(csv.split("\r\n")).toEqual([
    "\ufefffile,verdict,n,boards,invalid,duplicates,missing,bugs,fault,message,task,kind,cause",
    ...[
      /^class.zip\/Ada_0_assignsubmission_file\/output.txt,correct,8,92,.*,boards,output,$/,
      /Bo_.*,unreadable,/,
      /Cy_.*txt,(?!correct)/,
      /Dée_.*work.zip\/output.txt,correct,/,
      /Eli_.*output.docx,unreadable,.*Word/,
      /Fay_.*,unreadable,.*PDF/,
      /Gus_.*Java program, and was not run.*,not run,/,
      ...Array(3).fill(/queens.py,.*The command runs none/),
    ].map((row) => expect.stringMatching(row)),
    "",
  ]);
  for (const arg of ["class", "class/", "class/*_file", "class/*_file/**"])
    expect(check("--csv", arg).stdout, arg).toBe(csv.replaceAll("class.zip/", "class/"));
});

test("a file that cannot be marked has a row that says why", () => {
  const files = {
    "a.doc": Buffer.from("d0cf11e0a1b11ae10000", "hex"),
    "b.rtf": "{\\rtf1 92}",
    "c.html": "<html><body><p>92</p></body></html>",
    "d.zip": zipOf(CLASS).subarray(0, 300),
    "e.zip": zipOf(LITTER),
    "f.zip": claiming(17 << 20, 1),
    "g.zip": zipOf({ "b.zip": zipOf({ "c.zip": zipOf({ "d.zip": zipOf(CLASS) }) }) }),
  };
  expect(messages(...Object.entries(files).map(([path, data]) => write(path, data)), "none*")).toEqual(
    [/Word/, /RTF/, /HTML/, /damaged/, /no files/, /0.txt.*16 MB/, /inside 3/, /no such/].map((words) =>
      expect.stringMatching(words),
    ),
  );
});

test("a file that was damaged in its zip is not marked, and its neighbour is", () => {
  const zip = Buffer.from(zipSync({ "a.txt": strToU8("Total: 91"), "b.txt": strToU8("Total: 92") }, { level: 0 }));
  zip.write("Total: 92", zip.indexOf("Total: 91"));
  expect(messages("--task=all", write("bit.zip", zip))).toEqual([
    expect.stringMatching(/a.txt.*damaged/),
    expect.stringMatching(/b.txt.*92/),
  ]);
});

test("a Mac's names and PowerShell's backslashes are read", () => {
  const zip = zipOf({ "Dée\\output.txt": "92" });
  // A Mac writes UTF-8 without the flag that says so.
  for (const at of [7, zip.indexOf("PK\x01\x02") + 9]) zip[at] &= ~8;
  expect(messages(write("mac.zip", zip))[0]).toMatch(/^mac.zip\/Dée\/output.txt: (?!.*not opened)/);
});

test("a class past the limits is refused from the zip's list", () => {
  const refusal = (words) => ({ status: 2, stdout: "", stderr: expect.stringContaining(words) });
  expect(check(write("large.zip", claiming(15 << 20, 18)))).toMatchObject(refusal("256 MB"));
  expect(check(write("many.zip", claiming(0, 5001)))).toMatchObject(refusal("5,000 files"));
});
