// Traces a Java, C or C++ program, runs the copy under the real compiler, and judges what it printed.

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { judgeCopy } from "../../www/engine/engine.ts";
import { traceCopy } from "../../www/yours/compiled/copy/copy.ts";

const JVM = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"];
const COMMANDS = {
  java: (file) => [null, ["java", ...JVM, file]],
  c: (file) => [["gcc", file, "-o", "queens"], ["./queens"]],
  cpp: (file) => [["g++", file, "-o", "queens"], ["./queens"]],
};

/** `output` is null if it does not compile. */
export function compileAndRun(language, fileName, text, { input = "", args = [] } = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "queenstep-"));
  const execute = ([program, ...rest], timeout) =>
    spawnSync(program, rest, { cwd, input, timeout, encoding: "utf8", maxBuffer: 2 ** 22 });
  try {
    writeFileSync(join(cwd, fileName), text);
    const [compile, run] = COMMANDS[language](fileName);
    const compiled = compile && execute(compile);
    if (compiled?.status) return { output: null, errors: compiled.stderr };
    const { stdout, stderr, signal } = execute([...run, ...args], compile ? 5000 : 40_000);
    return { output: stderr.includes("compilation failed") ? null : stdout, errors: stderr, signal };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

export const withoutTrace = (output) =>
  output.replace(/@(place|remove|refuse|solution|size|source|call|test|stop|end)\b.*\n/g, "");

export function judgeTrace({ structure, stamp }, output, { task = "all", n = null } = {}) {
  const { verdict, report, trace } = judgeCopy({ output, structure, stamp, task, n, choice: null, isFlipped: false });
  return { ...verdict, report, trace, fault: trace?.fault };
}

export function traceAndRun(source, language, options = {}) {
  const copy = traceCopy(source, language, 6, options.moveLines);
  if (copy.text === null) return { copy, output: null, errors: copy.problem };
  const run = compileAndRun(language, copy.fileName, copy.text, options);
  return { copy, ...run, ...(run.output !== null && judgeTrace(copy, run.output + run.errors, options)) };
}
