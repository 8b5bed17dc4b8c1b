// Each position as a sentence that a lecturer would say aloud.

import type { Attack, Obstacle, Scene, Square, Step } from "../engine/engine.ts";
import { hasPuzzle, isGiven, obstacleOf, type Setup } from "../engine/setup.ts";
import { at, listed, numbered, numberedKey, squareOf } from "../engine/square.ts";
import { approximately, count, plural } from "../ui/format.ts";
import { ALGORITHMS, extend } from "./algorithms.ts";

/** A small screen leaves out the aside. */
export type Words = [lead: string, rest: string, aside?: string];

function sharedLine({ line, key: fromZero }: Attack): string {
  const key = numberedKey(line, fromZero);
  if (line === "row" || line === "column") return `${line} ${key}`;
  return line === "diagonal"
    ? `its diagonal: both have row − col = ${key}`
    : `its anti-diagonal: both have row + col = ${key}`;
}

export function describeAttack(attack: Attack): string {
  return `The ${attack.given ? "given " : ""}queen on ${at(attack.queen)} shares ${sharedLine(attack)}.`;
}

export function describeObstacle(obstacle: Obstacle): string {
  return obstacle.kind === "crowd"
    ? `${obstacle.rows} of its rows have open squares in only ${plural(obstacle.rows - 1, "column")}`
    : `${obstacle.kind} ${numbered(obstacle.index)} has no open square`;
}

function opening(setup: Setup, canTry: boolean): Words {
  const obstacle = obstacleOf(setup);
  if (obstacle)
    return ["This puzzle has no solution:", `${describeObstacle(obstacle)}. You can still step through the search.`];
  const goal = setup.n === 1 ? "Place 1 queen on the board." : `Place ${setup.n} queens so that none attacks another.`;
  if (hasPuzzle(setup))
    return [goal, "Given queens stay, and blocked squares stay empty. Press Play, or open Lessons."];
  const method = ALGORITHMS[setup.algorithm].blind ? "trying full boards" : "backtracking";
  return [
    goal,
    `This is N-Queens, solved by ${method}. Press Play${canTry ? ", or choose a square" : ""}.`,
    "A queen attacks along her row, column and diagonals.",
  ];
}

function whyNone(n: number): string | undefined {
  const [first, second, third] = [0, 1, 2].map((row) => `row ${numbered(row)}`);
  return {
    2: `On a 2 × 2 board, a queen on either square of ${first} attacks both squares of ${second}.`,
    3: `A middle queen in ${first} attacks all of ${second}. A corner queen leaves one square, and the two attack all of ${third}.`,
  }[n];
}

function ending(setup: Setup, { state }: Scene): Words {
  const { solutions, placements } = state.counts;
  if (solutions > 0) {
    return [
      `Finished: ${plural(solutions, "solution")} found.`,
      `The search tried every branch, and placed ${plural(placements, "queen")}. With the root, that is ${count(placements + 1)} nodes.`,
    ];
  }
  const everyBranch = "The search tried every branch, and each ran into a dead end.";
  return hasPuzzle(setup)
    ? ["Finished: this puzzle has no solution.", everyBranch]
    : ["Finished: no solution.", whyNone(setup.n) ?? everyBranch];
}

function trying({ algorithm }: Setup, { keys }: Scene, square: Square): Words {
  return [`Try ${at(square)}: is it attacked?`, (keys && ALGORITHMS[algorithm].check?.how(keys)) ?? ""];
}

const effortOf = ({ algorithm }: Setup, { probes }: Step): string | undefined =>
  probes > 0 ? ALGORITHMS[algorithm].effort?.(probes) : undefined;

function rejecting({ attack, price }: Scene, square: Square, effort: string | undefined): Words {
  const cut = `That rules out ${approximately(price ?? 1)} full board${price === 1 ? "" : "s"}.`;
  if (!attack) return [`${at(square)} is blocked.`, "No queen may stand there.", cut];
  // The listing knows a given queen only by the squares that she blocks.
  const lead = `${at(square)} is ${attack.given ? "blocked" : "attacked"}.`;
  return [lead, describeAttack(attack), effort ? `${effort} ${cut}` : cut];
}

function whatFollows({ n, algorithm }: Setup, scene: Scene): string {
  const { path, nextRow, starvedRow } = scene;
  if (path.length === n) return `That fills the last row. Now call ${extend(n)}, the base case.`;
  if (nextRow === null)
    return `Now call ${extend(path.length)}. But row ${numbered(starvedRow ?? 0)} has no safe square left.`;
  return ALGORITHMS[algorithm].whatFollows(scene, nextRow);
}

function placing(setup: Setup, scene: Scene, step: Step, square: Square): Words {
  const [{ blind, whyPlaced }, next] = [ALGORITHMS[setup.algorithm], whatFollows(setup, scene)];
  if (isGiven(setup, square)) return [`The queen on ${at(square)} is given.`, next];
  return [
    blind ? `Place a queen on ${at(square)}.` : `${at(square)} is safe: place a queen.`,
    next,
    whyPlaced?.(scene, step) ?? effortOf(setup, step),
  ];
}

function removing(setup: Setup, square: Square): Words {
  const { row, col } = square;
  if (isGiven(setup, square))
    return [
      `Back through row ${numbered(row)}.`,
      `The given queen on ${at(square)} stays, and its row has no other choice.`,
    ];
  const next =
    col === setup.n - 1
      ? `That was the last column of row ${numbered(row)}.`
      : `Row ${numbered(row)} carries on from column ${numbered(col + 1)}, not from the start.`;
  return [`Backtrack: lift the queen from ${at(square)}.`, next];
}

function returning({ algorithm }: Setup, scene: Scene, step: Step): Words {
  const [{ attack, path }, kind, row] = [scene, step.kind, step.row ?? 0];
  const then = `${extend(path.length)} returns to row ${numbered(path.at(-1)?.row ?? 0)}.`;
  if (attack) return ["The board is full, but wrong.", `${at(attack.queen)} attacks ${at(attack.target)}, so ${then}`];
  if (kind === "fail")
    return [
      `Dead end: row ${numbered(row)} has run out.`,
      scene.arcs
        ? `Each of its squares is attacked or was removed, so ${then}`
        : `Looking ahead shows that none of its squares is safe, so ${then}`,
    ];
  if (!scene.deadEnd) return [`Row ${numbered(row)} is finished.`, `It has no square left to try, so ${then}`];
  return [
    "Dead end.",
    `No square of row ${numbered(row)} is ${ALGORITHMS[algorithm].blind ? "available" : "safe"}, so ${then}`,
  ];
}

function discarding({ starvedRow }: Scene, { queen, target }: Attack, squares: number): Words {
  const left = ["the only square", "both squares", "all three squares"][squares - 1];
  const result = starvedRow === null ? "" : ` Now row ${numbered(starvedRow)} has none.`;
  return [
    `Remove ${at(queen)} from its domain.`,
    `A queen there would attack ${left} that row ${numbered(target.row)} has left.${result}`,
  ];
}

/** More columns than this are too many to say aloud. */
const MAX_SPOKEN_COLUMNS = 10;

const recorded = ({ state: { queens } }: Scene): string =>
  queens.length > MAX_SPOKEN_COLUMNS ? "the board" : `their columns, (${listed(queens.map(Number))}),`;

/** `canTry` says that a click on the empty board begins Solve by hand. */
export function searchWords(setup: Setup, scene: Scene, canTry: boolean = false): Words {
  const { last, done, counts } = scene.state;
  const attacks = scene.arcs?.attacks ?? [];
  if (attacks[0]) return discarding(scene, attacks[0], attacks.length);
  if (!last) return opening(setup, canTry);
  if (done) return ending(setup, scene);
  if (last.kind === "solution") {
    return [
      `Solution ${count(counts.solutions)}!`,
      `Every row has a queen, and none attacks another. So ${extend(setup.n)} records ${recorded(scene)} and returns.`,
    ];
  }
  const square = squareOf(last);
  if (!square) return returning(setup, scene, last);
  if (last.kind === "try") return trying(setup, scene, square);
  if (last.kind === "reject") return rejecting(scene, square, effortOf(setup, last));
  return last.kind === "place" ? placing(setup, scene, last, square) : removing(setup, square);
}
