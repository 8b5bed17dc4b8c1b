// Every one-token change to the right test programs, and whether its cause marks the changed line.
import { readFileSync } from "node:fs";
import { judgeRun } from "../../www/engine/engine.ts";
import { examine } from "../../www/yours/python/examine.ts";
import programs from "./programs/index.json";
import { execute } from "./python.ts";

export { loadEngine } from "../../www/engine/engine.ts";

const KINDRED = [
  ["==", "!="],
  ["<", "<=", ">", ">="],
  ["+", "-"],
  ["+=", "-="],
  ["<<", ">>"],
  ["|", "&", "^"],
  ["and", "or"],
  ["all", "any"],
  ["True", "False"],
  ["break", "continue"],
];
const TOKEN = /"[^"]*"|#.*|\.\w+|\w+|[<>=!+-]=|<<|>>|->|\S/g;
const DECLARED = /\bfor ([\w, ]+) in |^ *([\w, ]+) = |\bdef \w+\(([^)]*)\)/gm;

/** The variables of the top-level block that a line is in. */
function variablesAround(lines, at) {
  const isDefinition = (line) => /^(def|class) /.test(line);
  const starts = lines.flatMap((line, index) => (/^\S/.test(line) ? index : []));
  const from = starts.findLast((start) => start <= at);
  const block = isDefinition(lines[from])
    ? lines.slice(
        from,
        starts.find((start) => start > at),
      )
    : lines.filter((_, index) => !isDefinition(lines[starts.findLast((start) => start <= index)]));
  const declared = [...block.join("\n").matchAll(DECLARED)].flatMap((match) => match.slice(1).join().split(","));
  return [...new Set([...declared.map((name) => name.match(/\w+/)?.[0]), "n"])].filter(
    (name) => name && name !== "self",
  );
}

function replacements(token, variables) {
  if (/^\d+$/.test(token)) return [Number(token) + 1, Number(token) - 1].map(String);
  if (token === "not") return [""];
  return [...KINDRED, variables].find((kin) => kin.includes(token))?.filter((other) => other !== token) ?? [];
}

export const rightPrograms = programs
  .filter(({ verdict }) => !verdict)
  .map((program) => ({ ...program, source: readFileSync(`tests/yours/programs/${program.file}`, "utf8") }));

export const mutants = rightPrograms.flatMap(({ file, source, n, task }) => {
  const lines = source.split("\n");
  return lines.flatMap((text, at) =>
    [...text.matchAll(TOKEN)].flatMap(({ 0: token, index }) =>
      replacements(token, variablesAround(lines, at)).map((other) => {
        const changed = text.slice(0, index) + other + text.slice(index + token.length);
        return { file, n, task, line: at + 1, changed, source: lines.with(at, changed).join("\n") };
      }),
    ),
  );
});

/** Null unless it runs to its end at its own size, and its answer there is not right. Other sizes are not tried. */
export async function judgedWrong({ source, n, task }) {
  const plain = await execute({ source, n, work: 2e6 });
  if (plain.ending.kind !== "finished") return null;
  const evidence = {
    source,
    topic: "queens",
    task,
    choice: null,
    isFlipped: false,
    shown: plain,
    others: [],
    isSeries: false,
    isOngoing: false,
    asksSize: false,
    labSize: null,
    readsInput: false,
    recording: null,
  };
  if (judgeRun({ ...evidence, takesN: Boolean(plain.facts.tookN) }).verdict.word === "correct") return null;
  const skipped = { ...plain, ending: { kind: "asks", line: null, message: "" } };
  const run = async (job) => (job.kind === "record" ? execute(job) : job.n === n && job.seconds > 0 ? plain : skipped);
  const examination = await examine(
    { source, n, task, topic: "queens", input: "", seed: 1 },
    { execute: run, judge: judgeRun },
  );
  return ["correct", "lucky"].includes(examination.judgement.verdict.word) ? null : examination;
}

export async function score(some) {
  const marked = [];
  for (const mutant of some) {
    const examination = await judgedWrong(mutant);
    const lines = examination?.judgement.trace?.fault?.lines ?? [];
    if (examination) marked.push({ count: lines.length, place: lines.indexOf(mutant.line) });
  }
  const withCause = marked.filter(({ count }) => count > 0);
  return {
    wrong: marked.length,
    hits: marked.filter(({ place }) => place >= 0).length,
    firsts: marked.filter(({ place }) => place === 0).length,
    withCause: withCause.length,
    meanLines: withCause.reduce((sum, { count }) => sum + count, 0) / withCause.length,
  };
}
