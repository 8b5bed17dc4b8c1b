import { describe, expect, onTestFinished, test } from "vitest";
import { ALGORITHMS } from "../../www/content/algorithms.ts";
import { BUGS } from "../../www/content/bugs.ts";
import { bugSubject, searchSubject } from "../../www/content/subject.ts";
import { Run } from "../../www/engine/engine.ts";
import { firstNumber } from "../../www/engine/square.ts";
import { parseLink } from "../../www/state/link/link.ts";
import { sceneAt } from "../support/runs.ts";

function open(fragment) {
  const { setup, bug, step } = parseLink(fragment).link;
  const subject = bug ? bugSubject(setup, bug) : searchSubject(setup);
  return { subject, step, run: bug ? Run.ofBug(bug.name, setup.n, bug.mirrored) : new Run(setup) };
}

test.each([
  ["step=5", "path", "Try (1, 1): is it attacked? Look in the sets for column 1, row + col = 2 and row − col = 0."],
  ["step=2", "path", "Grey dots mark attacked squares."],
  ["step=6", "conflict", "A cross marks a rejected square."],
  ["algorithm=bitmask&step=4", "path", "A ring marks an explored square."],
  ["algorithm=scan&step=4", "conflict", "Blue frames mark the cells that were read."],
  ["step=12", "conflict", "(2, 1) is attacked. The queen on (1, 2) shares its anti-diagonal: both have row + col = 3."],
  ["step=17", "conflict", "Dead end. No square of row 2 is safe"],
  ["step=18", "path", "lift the queen from (1, 2). Row 1 carries on from column 3"],
  ["step=0", "ink", "This is N-Queens, solved by backtracking. Press Play."],
  ["step=24", "path", "(2, 1) is safe: place a queen. Now call extend(3) to fill the rows below."],
  ["step=41", "path", "so extend(1) returns to row 0."],
  ["n=8&given=3-3,4-1&step=2", "conflict", "(0, 0) is blocked. The given queen on (3, 3) shares its diagonal"],
  ["n=2&blocked=0-1,1-1", "ink", "This puzzle has no solution: column 1 has no open square."],
  ["step=61", "solution", "Solution 1!"],
  ["step=153", "solution", "Finished: 2 solutions found."],
  ["n=1&step=5", "solution", "Finished: 1 solution found."],
  ["algorithm=scan&step=12", "conflict", "The scan read 4 cells."],
  ["algorithm=brute-force&step=5", "conflict", "(0, 0) attacks (1, 0), so extend(4) returns to row 3."],
  ["algorithm=forward-checking&step=2", "path", "Now call extend(2). But row 2 has no safe square left."],
  ["n=6&algorithm=fewest-first&step=2", "path", "Row 1 had the smallest domain"],
  ["blocked=0-0&step=2", "conflict", "(0, 0) is blocked."],
  ["bug=no-diagonals&step=6", "path", "(1, 1) passes the check."],
  ["bug=no-undo&step=24", "conflict", "because of a queen placed on (1, 2)."],
])("%s is narrated", (fragment, tone, text) => {
  const { subject, run, step } = open(fragment);
  const said = subject.narrate(sceneAt(run, step));
  expect(`${said.lead} ${said.rest} ${said.aside}`).toContain(text);
  expect(said.tone).toBe(tone);
});

test.each([
  ...Object.keys(ALGORITHMS).flatMap((name) => [`algorithm=${name}`, `n=5&given=1-2&blocked=0-0&algorithm=${name}`]),
  ...Object.keys(BUGS).map((name) => `bug=${name}`),
])("every step of %s gets whole sentences about its own square", (fragment) => {
  const { subject, run } = open(fragment);
  for (let step = 0; step <= run.overview().totals.steps; step++) {
    const scene = sceneAt(run, step);
    const { lead, rest } = subject.narrate(scene);
    const text = `${lead} ${rest}`;
    expect(text).toMatch(/^[A-Z(].*[.!:] [A-Za-z(\d].*[.?]$/);
    expect(text).not.toMatch(/undefined|null|NaN/);
    const { row, col } = scene.state.last ?? {};
    if (Number.isInteger(col)) expect(text).toContain(`(${row}, ${col})`);
  }
});

describe("counted from 1", () => {
  function wordsAt(fragment, first, at) {
    const { subject, run, step } = open(fragment);
    firstNumber.value = first;
    onTestFinished(() => {
      firstNumber.value = 0;
    });
    const { lead, rest } = subject.narrate(sceneAt(run, at ?? step));
    return `${lead} ${rest}`;
  }

  test.each([
    ["step=61", "(2, 4, 1, 3)"],
    ["step=12", "(3, 2) is attacked. The queen on (2, 3) shares its anti-diagonal: both have row + col = 5."],
    ["n=2&blocked=0-1,1-1", "column 2 has no open square"],
  ])("%s", (fragment, text) => expect(wordsAt(fragment, 1)).toContain(text));

  test.each(Object.keys(ALGORITHMS))("every row, column and call of %s is one higher", (algorithm) => {
    const PLACES = /\b(?:row|column) \d+|(?:extend)?\(\d+(?:, \d+)*\)|\{[\d, ]+\}/gi;
    const numbers = (text) => (text.match(PLACES) ?? []).flatMap((place) => place.match(/\d+/g).map(Number));
    for (let step = 1; step <= 80; step++) {
      const [fromZero, fromOne] = [0, 1].map((first) => numbers(wordsAt(`algorithm=${algorithm}`, first, step)));
      expect(fromOne).toEqual(fromZero.map((number) => number + 1));
    }
  });
});
