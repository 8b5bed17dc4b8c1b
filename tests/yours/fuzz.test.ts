// Mutates valid inputs and checks that the readers answer instead of crashing. FUZZ_SECONDS makes it long.
import { readFileSync } from "node:fs";
import { checkOutput, Search } from "queenstep";
import { expect, test } from "vitest";
import { judgeOutput, Run, readGrid, traceText } from "../../www/engine/engine.ts";
import { formatLink, parseLink } from "../../www/state/link/link.ts";
import { seededRandom } from "../support/random.ts";

const seconds = Number(process.env.FUZZ_SECONDS ?? 0);
const PIECES = [
  ..."[](){}|,;:=&#-+.Qq*01239 \n\r\t\"'%♛─…é<n\0",
  "99999999999999999999",
  "-9223372036854775808",
  "9223372036854775807",
  "Total: ",
  "Solution 1:",
  "true false ",
  "a1 ",
  "[ ]",
  "   ",
  "n=",
  "@place ",
  "@place 0 0\n",
  "@place 3 1\n",
  "@place 12 12\n",
  "@remove 1 2\n",
  "&point=",
  "&bug=no-undo",
  "&mystery=",
  "&queens=1-1",
  "&view=practice",
];

/** Inputs that once crashed a reader. */
const FINDS = ["-2"];

function fuzz(seeds, check) {
  const below = seededRandom(seconds + 1);
  const deadline = Date.now() + seconds * 1000;
  const attempt = (text, n) => {
    try {
      check(text, n);
    } catch (error) {
      throw new Error(`${JSON.stringify(text)} with n=${n}: ${error}`);
    }
  };
  for (const text of FINDS) for (const n of [undefined, 4]) attempt(text, n);
  for (let round = 0; round < 2000 || Date.now() < deadline; round++) {
    let text = seeds[below(seeds.length)];
    for (let edits = 1 + below(6); edits > 0; edits--) {
      const at = below(text.length + 1);
      const piece = below(4) ? PIECES[below(PIECES.length)] : text.slice(below(text.length)).slice(0, below(40));
      text = text.slice(0, at) + piece + text.slice(at + (below(8) ? below(3) : below(text.length)));
    }
    attempt(text, below(2) ? undefined : 1 + below(6));
  }
}
const options = { timeout: (seconds + 120) * 1000 };

test("the output reader", options, () => {
  fuzz(Object.values(JSON.parse(readFileSync("tests/data/outputs.json", "utf8")).outputs), (text, n) => {
    const { verdict, message, invalid, duplicates, missing, bugs } = checkOutput(text, { n });
    if (verdict === "unreadable") expect(message).toMatch(/line \d|is empty|No board or count|not plain text|trace/i);
    if (verdict === "correct") expect([invalid, duplicates, missing, bugs.length]).toEqual([0, 0, 0, 0]);
  });
});

test("the trace reader, and the run of what it reads", options, () => {
  const moves = [...new Search({ n: 4 })].filter(({ kind }) => kind === "place" || kind === "remove");
  const explicit = moves.map(({ kind, row, col }) => `@${kind} ${row} ${col}\n`).join("");
  const implicit = explicit.replace(/@remove.*\n/g, "");
  fuzz([explicit, implicit, `${explicit}[[1, 3, 0, 2]]`, `${implicit}Total: 2`], (text, n) => {
    const { report, trace } = judgeOutput(text, { n });
    if (report.verdict === "unreadable")
      expect(report.message).toMatch(/line \d|is empty|No board or count|not plain text|trace/i);
    if (report.verdict === "correct") expect(report.fault).toBeNull();
    if (!trace) return;
    const run = Run.ofTrace(trace.n, trace.events);
    const step = trace.fault?.step ?? trace.sources.length;
    run.aimAt("steps", step);
    run.pursue(1e6);
    run.arrive();
    expect(run.scene().state.index).toBe(step);
    run.free();
    const written = traceText(trace.n, trace.events);
    expect(traceText(trace.n, judgeOutput(written, { n: trace.n }).trace.events)).toBe(written);
  });
});

test("the grid reader", options, () => {
  fuzz(["4\r\n.Q..\r\n....\r\n..*.\r\n#...", ". .\n. Q"], (text) => {
    try {
      expect(readGrid(text, 0).n).toBeLessThanOrEqual(32);
    } catch (error) {
      expect(error).toBeInstanceOf(RangeError);
    }
  });
});

test("the link parser", options, () => {
  const seeds = [
    "#n=8&algorithm=scan&step=1963&lang=java&given=4-1,3-3&blocked=0-0",
    "#view=compare&lanes=scan,sets&clock=5",
    "#lesson=undo&point=2&present=code",
  ];
  fuzz(seeds, (text) => {
    const written = formatLink(parseLink(text).link);
    const { link, problems } = parseLink(written);
    expect([formatLink(link), problems]).toEqual([written, []]);
  });
});
