// `queenstep check`: judges files as output. It never runs a program.
import { parseArgs } from "node:util";
import { checkOutput } from "../npm/index.js";
import { harmless, markFile, skippedNote, toCsv } from "../npm/marks.js";
import { openClass } from "../npm/submissions.js";
import { BlobReader, legacyHookDecode, ZipReader } from "../pkg/decode.js";
import { markOutput, maxSizes } from "../pkg/queenstep.js";
import { filesNamed } from "./files.js";

const HELP = `Usage: queenstep check [--n N] [--task all|one|boards] [--json | --csv] [FILE...]

Judges each file, or standard input, as the output of an N-Queens program. It runs no program.
A FILE may be a zip, a folder or a glob.

  --n <number>   The lab's board size. Without it, each output is judged at the size that it shows
  --task <task>  all     every solution as a board, or only their count (default)
                 boards  every solution as a board; a count is not enough
                 one     any one solution
  --json         Print an array of reports, each with its file
  --csv          Print a table for a spreadsheet

Exit status: 0 if all are correct, 1 if not, 2 for a wrong call or a class past the limits.`;

/**
 * Throws for a wrong call.
 * @param {string[]} args
 * @returns {Promise<number>} The exit status.
 */
export async function check(args) {
  const flag = /** @type {const} */ ({ type: "boolean" });
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { n: { type: "string" }, task: { type: "string" }, json: flag, csv: flag, help: { ...flag, short: "h" } },
  });
  if (values.help) {
    console.log(HELP);
    return 0;
  }
  if (values.json && values.csv) throw new Error("--json and --csv cannot be used together");
  const n = /^\d+$/.test(values.n ?? "") ? Number(values.n) : values.n;
  const options = /** @type {Parameters<typeof markOutput>[1]} */ ({ n, task: values.task });
  // This refuses a bad size or task before any file is read.
  checkOutput("", options);

  const limit = maxSizes().bytes;
  const { files, skipped } = await openClass(filesNamed(positionals.length > 0 ? positionals : ["-"], limit), {
    zipLibrary: { ZipReader, BlobReader },
    locale: new Intl.DateTimeFormat().resolvedOptions().locale,
    maxFileBytes: limit,
  });
  if (skipped > 0) console.error(skippedNote(skipped));
  if (files.length === 0) throw new Error("there are no files to mark");
  const judge = (/** @type {Uint8Array} */ bytes) => markOutput(legacyHookDecode(bytes, "utf-8"), options);
  const marks = [];
  for (const file of files) marks.push(await markFile(file, values.task ?? "all", limit, judge));
  if (values.csv) process.stdout.write(toCsv(marks));
  else if (values.json) console.log(JSON.stringify(marks, null, 2).split("\n").map(harmless).join("\n"));
  else {
    for (const { file, verdict, message, fault } of marks) {
      console.log(harmless(`${file}: ${verdict}. ${message}${fault ? ` ${fault.message}` : ""}`));
    }
  }
  return marks.every(({ verdict }) => verdict === "correct") ? 0 : 1;
}
