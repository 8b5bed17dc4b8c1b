// Each position as a sentence that a lecturer would say aloud.

import { ALGORITHMS } from "../algorithms.ts";
import type { Tone } from "../board/picture.ts";
import { isDeadEnd, safeColumns, squareOf, toneOf } from "../board/scenePicture.ts";
import { at } from "../board/square.ts";
import { faultyWords } from "../bugs/narrateBug.ts";
import type { Attack, Scene, Square, Step } from "../engine/engine.ts";
import { hasPuzzle, isGiven, type Setup } from "../state/setup.ts";
import { approximately, count, plural } from "../ui/format.ts";

export type Narration = { lead: string; rest: string; tone: Tone };
type Words = [lead: string, rest: string];

function sharedLine({ line, key }: Attack): string {
  if (line === "row" || line === "column") return `${line} ${key}`;
  return line === "diagonal"
    ? `its diagonal: both have row − col = ${key}`
    : `its anti-diagonal: both have row + col = ${key}`;
}

export function describeAttack(attack: Attack): string {
  return `The ${attack.given ? "given " : ""}queen on ${at(attack.queen)} shares ${sharedLine(attack)}.`;
}

function opening(setup: Setup): Words {
  const goal = setup.n === 1 ? "Place 1 queen on the board." : `Place ${setup.n} queens so that none attacks another.`;
  const how = hasPuzzle(setup)
    ? "Given queens stay, and blocked squares stay empty."
    : `The idea: ${ALGORITHMS[setup.algorithm].idea}.`;
  return [goal, `${how} Press Play or Step.`];
}

const WHY_NONE: Record<number, string> = {
  2: "On a 2 × 2 board, a queen on either square of row 0 attacks both squares of row 1.",
  3: "A middle queen in row 0 attacks all of row 1. A corner queen leaves one square, and the two attack all of row 2.",
};

function ending(setup: Setup, { state }: Scene): Words {
  const { solutions, placements } = state.counts;
  if (solutions > 0) {
    return [
      `Finished: ${plural(solutions, "solution")} found.`,
      `The search tried every branch, and placed ${plural(placements, "queen")} on the way.`,
    ];
  }
  const everyBranch = "The search tried every branch, and each ran into a dead end.";
  return hasPuzzle(setup)
    ? ["Finished: this puzzle has no solution.", everyBranch]
    : ["Finished: no solution.", WHY_NONE[setup.n] ?? everyBranch];
}

function trying({ algorithm }: Setup, { keys }: Scene, square: Square): Words {
  const how =
    algorithm === "sets" && keys
      ? `Is column ${keys.column}, row + col = ${keys.sum} or row − col = ${keys.difference} already in its set?`
      : "Read its column and both upper diagonals, looking for a queen.";
  return [`Try ${at(square)}.`, how];
}

function rejecting({ attack, read, price }: Scene, square: Square): Words {
  const cut = `That rules out ${approximately(price ?? 1)} full board${price === 1 ? "" : "s"}.`;
  if (!attack) return [`${at(square)} is blocked.`, `No queen may stand there. ${cut}`];
  const effort = read.length > 0 ? ` The scan read ${plural(read.length, "cell")}.` : "";
  return [`${at(square)} is attacked.`, `${describeAttack(attack)}${effort} ${cut}`];
}

function whyPlaced({ algorithm }: Setup, scene: Scene, { probes, row }: Step): string {
  const reasons = {
    "brute-force": "Nothing is checked until the board is full.",
    permutations: "Its column is unused, and the diagonals are not checked yet.",
    scan:
      probes === 0 ? "There is nothing above it to read." : `The scan read ${plural(probes, "cell")} and met no queen.`,
    sets: "None of its three lines was taken; now they are.",
    bitmask: "It is the lowest safe bit not yet tried.",
    "forward-checking": "It is the next safe square of its row.",
    "fewest-first": `Row ${row} was chosen for having the fewest safe squares: ${scene.stack.at(-1)?.choices}.`,
  };
  return reasons[algorithm];
}

function whatFollows({ n, algorithm }: Setup, scene: Scene): string {
  const { path, nextRow, starvedRow } = scene;
  if (path.length === n) return "That fills the last row.";
  if (nextRow === null) return `But it leaves row ${starvedRow} with none.`;
  if (algorithm === "fewest-first") return `Row ${nextRow} is next, with ${safeColumns(scene, nextRow).length}.`;
  if (algorithm === "forward-checking") return `Every empty row still has one, so go on to row ${nextRow}.`;
  return algorithm === "bitmask" ? `Shift the diagonal masks for row ${nextRow}.` : `Go on to row ${nextRow}.`;
}

function placing(setup: Setup, scene: Scene, step: Step, square: Square): Words {
  const next = whatFollows(setup, scene);
  if (isGiven(setup, square))
    return [`The queen on ${at(square)} is given.`, `It has the only open square of its row. ${next}`];
  const lead = ALGORITHMS[setup.algorithm].blind
    ? `Place a queen on ${at(square)}.`
    : `${at(square)} is safe: place a queen.`;
  return [lead, `${whyPlaced(setup, scene, step)} ${next}`];
}

function removing(setup: Setup, square: Square): Words {
  const { row, col } = square;
  if (isGiven(setup, square))
    return [`Back through row ${row}.`, `The given queen on ${at(square)} stays, and its row has no other choice.`];
  const next =
    col === setup.n - 1
      ? `That was the last column of row ${row}.`
      : `Row ${row} carries on from column ${col + 1}, not from the start.`;
  return [`Backtrack: lift the queen from ${at(square)}.`, next];
}

function returning({ algorithm }: Setup, scene: Scene, { kind, row }: Step): Words {
  const { attack, path } = scene;
  if (attack) return ["The board is full, but wrong.", `Look at ${at(attack.target)}. ${describeAttack(attack)}`];
  const then = `the search returns to row ${path.at(-1)?.row}.`;
  if (kind === "fail")
    return [`Dead end: row ${row} has run out.`, `Looking ahead shows that none of its squares is safe, so ${then}`];
  if (!isDeadEnd(scene)) return [`Row ${row} is finished.`, `It has no square left to try, so ${then}`];
  return ["Dead end.", `No square of row ${row} is ${ALGORITHMS[algorithm].blind ? "available" : "safe"}, so ${then}`];
}

function words(setup: Setup, scene: Scene): Words {
  const { last, done, counts } = scene.state;
  if (!last) return opening(setup);
  if (done) return ending(setup, scene);
  if (last.kind === "solution") {
    return [
      `Solution ${count(counts.solutions)}!`,
      "Every row has a queen, and none attacks another. Record the board, then backtrack for more.",
    ];
  }
  const square = squareOf(last);
  if (!square) return returning(setup, scene, last);
  if (last.kind === "try") return trying(setup, scene, square);
  if (last.kind === "reject") return rejecting(scene, square);
  return last.kind === "place" ? placing(setup, scene, last, square) : removing(setup, square);
}

export function narrate(setup: Setup, scene: Scene, isFaulty: boolean = false): Narration {
  const [lead, rest] = (isFaulty && faultyWords(scene)) || words(setup, scene);
  const { last, done, counts } = scene.state;
  const atEnd = isFaulty ? "ink" : counts.solutions > 0 ? "solution" : "conflict";
  return { lead, rest, tone: done ? atEnd : last ? toneOf(scene) : "ink" };
}
