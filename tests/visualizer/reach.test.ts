import { expect, test } from "vitest";
import { ALGORITHMS } from "../../www/content/algorithms.ts";
import { BUGS } from "../../www/content/bugs.ts";
import { anatomyOf } from "../../www/content/listings/anatomy.ts";
import { findListing, hasListing, LANGUAGES, programText } from "../../www/content/listings/listing.ts";
import { CUES, runs } from "../../www/content/listings/reach.ts";
import { Run } from "../../www/engine/engine.ts";
import { requireCompiler, tracePython } from "../support/compilers.ts";

function scenesOf(run) {
  const scenes = [];
  do {
    run.aimAhead("steps", 1, false);
    run.pursue(1000);
    run.arrive();
    scenes.push(run.scene());
  } while (!scenes.at(-1).state.done);
  return scenes;
}

/** Where each step falls in the trace: at the last run of its marked line before the next step's. */
function momentsOf(scenes, trace, lines) {
  let at = -1;
  return scenes.map(({ cue, state: { last } }) => {
    const number = lines.findIndex(({ tags }) => tags.includes(cue)) + 1;
    const isAbout = (row, col) => !["place", "remove"].includes(cue) || (row === last.row && col === last.col);
    do at++;
    while (at < trace.length && !(trace[at][0] === number && isAbout(trace[at][1], trace[at][2])));
    return at;
  });
}

test.for([...Object.keys(ALGORITHMS), ...Object.keys(BUGS), "one-diagonal-mirrored"])(
  "each line of %s leads only to steps that run it in Python",
  (algorithm, { skip }) => {
    const bug = algorithm in ALGORITHMS ? null : algorithm.replace("-mirrored", "");
    requireCompiler("python", skip);
    const listing = findListing(algorithm, "python");
    const { lines, first, last } = anatomyOf(listing);
    for (const puzzle of bug ? [{ n: 5 }] : [{ n: 4 }, { n: 5, given: [[2, 2]], blocked: [[0, 1]] }]) {
      const run = bug ? Run.ofBug(bug, puzzle.n, bug !== algorithm) : new Run({ algorithm, ...puzzle });
      const [closed, scenes] = [run.closedSquares(), scenesOf(run)];
      const trace = tracePython(programText(listing, closed), puzzle.n);
      const moments = momentsOf(scenes, trace, lines);
      expect(moments.at(-1)).toBeLessThan(trace.length);
      const ranAround = moments.map(
        (_, step) => new Set(trace.slice((moments[step - 1] ?? -1) + 1, moments[step + 1]).map(([line]) => line - 1)),
      );
      const searched = new Set(trace.slice(moments[0], moments.at(-1)).map(([line]) => line - 1));
      for (const [index, line] of lines.entries()) {
        const steps = [...scenes.keys()].filter((step) => runs(line, scenes[step], closed));
        // Python reports no line for entering a function.
        if (line.text.startsWith("def ")) continue;
        expect(
          steps.filter((step) => !ranAround[step].has(index)),
          line.text,
        ).toEqual([]);
        if (!searched.has(index) || CUES.some((cue) => line.tags.includes(cue))) continue;
        expect(steps, line.text).not.toEqual([]);
        // A check's lines lead to every step that runs them.
        if (index >= first && index <= last) continue;
        for (const step of scenes.keys()) {
          const ran = trace.slice(moments[step - 1], moments[step]).some(([number]) => number === index + 1);
          if (ran && scenes[step - 1]?.cue === "try") expect(steps, line.text).toContain(step);
        }
      }
    }
  },
);

test("in every language, the check and the functions that the search calls lead to the steps that Python's do", () => {
  for (const algorithm of ["scan", "array"]) {
    const run = new Run({ n: 5, algorithm });
    const [closed, scenes] = [run.closedSquares(), scenesOf(run)];
    const checkOf = (language) => {
      const { lines } = anatomyOf(findListing(algorithm, language));
      const from = lines.findIndex(({ tags }) => tags.includes("helper"));
      const to = lines.findIndex(({ text }, index) => index > from && /^(return )?true/i.test(text));
      const check = lines.slice(from, to + 1).filter(({ text }) => /\w/.test(text));
      return check.map((line) => scenes.map((scene) => Number(runs(line, scene, closed))).join(""));
    };
    for (const language of Object.keys(LANGUAGES)) expect(checkOf(language), language).toEqual(checkOf("python"));
  }
  for (const algorithm of Object.keys(ALGORITHMS)) {
    for (const language of Object.keys(LANGUAGES).filter((name) => hasListing(algorithm, name))) {
      for (const { text, cues } of anatomyOf(findListing(algorithm, language)).lines) {
        const where = `${algorithm} ${language}: ${text}`;
        if (/\b(abs|draw|printBoard|columnOf|putchar)\b/.test(text)) expect(cues, where).not.toEqual([]);
        if (/^(import|#include|class) |solve_?n_?queens|\bmain\(/i.test(text)) expect(cues, where).toEqual([]);
      }
    }
  }
});
