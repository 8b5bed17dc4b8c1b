// The program that a run stands for, as the panels speak of it. They never ask which one it is.

import type { Attack, Scene, Square } from "../engine/engine.ts";
import type { Setup } from "../engine/setup.ts";
import { at, numbered } from "../engine/square.ts";
import type { Tone } from "../ui/tone.ts";
import type { Description } from "./algorithms.ts";
import { ALGORITHMS } from "./algorithms.ts";
import type { BugChoice } from "./bugs.ts";
import { describeBug } from "./bugs.ts";
import { sets } from "./memory.ts";
import type { Words } from "./narrate.ts";
import { searchWords } from "./narrate.ts";
import { faultyWords } from "./narrateBug.ts";
import { explainNewMark } from "./newMarks.ts";

export type Sentence = { lead: string; rest: string; aside?: string; tone: Tone };

/** Where a program goes wrong. `lost` is the solution that it misses there. */
export type ShownFault = { square: Square | null; attack: Attack | null; lost: Square[] | null };
/** A square that is turned down between two steps, with the line that decided, or 0. */
export type ShownRefusal = { square: Square; line: number; attacks: Attack[] };

export type Subject = Pick<Description, "blind" | "hasMasks"> & {
  /** What it keeps besides its call stack. A user's program has these two in its recording instead. */
  memory?: Description["memory"];
  /** Its folder of listings. */
  listing: string;
  narrate: (scene: Scene) => Sentence;
  /** Each call on its stack, from the outermost, and how far that call has got. */
  frames?: (scene: Scene) => [call: string, progress: string][];
  /** It fills the board column by column. */
  byColumn?: boolean;
  /** What it counts rows and columns from, if it has a numbering of its own. */
  base?: 0 | 1;
  /** Its first fault, at the position that shows it. */
  faultAt?: (scene: Scene) => ShownFault | null;
  /** The refusal that is shown in place of this step, and all that the running call has refused. */
  refusalAt?: (scene: Scene) => ShownRefusal | null;
  refusedAt?: (scene: Scene) => Square[];
  /** This step's values, shown at the end of its line of code. */
  remark: (scene: Scene) => string;
};

export function toneOf({ state: { last }, deadEnd, isInvalid }: Scene): Tone {
  if (last?.kind === "solution") return isInvalid ? "conflict" : "solution";
  return last?.kind === "reject" || deadEnd ? "conflict" : "path";
}

function sentence([lead, rest, aside]: Words, scene: Scene, atEnd: Tone): Sentence {
  const { last, done } = scene.state;
  if (scene.cue === "discard") return { lead, rest, aside, tone: "conflict" };
  return { lead, rest, aside, tone: done ? atEnd : last ? toneOf(scene) : "ink" };
}

function remarkOn({ state: { last }, attack, arcs }: Scene, hit?: (attack: Attack) => string): string {
  if (arcs?.attacks[0]) return at(arcs.attacks[0].queen);
  if (last?.kind === "try") return `col = ${numbered(last.col ?? 0)}`;
  if (!attack || !last?.conflict) return "";
  return attack.given && last.conflict.line === "blocked" ? `by ${at(attack.queen)}` : (hit?.(attack) ?? "");
}

/** The explanation of a new mark takes the place of the aside, and is shown on every screen. */
function withNewMark(words: Words, scene: Scene, description: Description): Words {
  const mark = explainNewMark(scene, description);
  return mark ? [words[0], `${words[1]} ${mark}`] : words;
}

export function searchSubject(setup: Setup, canTry: () => boolean = () => false): Subject {
  const description = ALGORITHMS[setup.algorithm];
  return {
    ...description,
    listing: setup.algorithm,
    frames: ({ stack }) =>
      stack.map((call, depth) => [
        description.frame(call, depth),
        call.col === null ? "returns" : `col = ${numbered(call.col)}`,
      ]),
    narrate(scene) {
      const words = withNewMark(searchWords(setup, scene, canTry()), scene, description);
      return sentence(words, scene, scene.state.counts.solutions > 0 ? "solution" : "conflict");
    },
    remark: (scene) => remarkOn(scene, description.check?.hit),
  };
}

export function bugSubject(setup: Setup, bug: BugChoice): Subject {
  const { hit, sets: kept } = describeBug(bug);
  return {
    ...searchSubject(setup),
    listing: bug.mirrored ? `${bug.name}-mirrored` : bug.name,
    narrate: (scene) =>
      sentence(faultyWords(scene) ?? withNewMark(searchWords(setup, scene), scene, ALGORITHMS.sets), scene, "ink"),
    remark: (scene) => remarkOn(scene, hit),
    memory: (scene) => sets(scene, kept),
  };
}
