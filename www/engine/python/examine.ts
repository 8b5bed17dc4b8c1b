// Gathers the evidence on a program: runs without hooks for the verdict, and a recording to play. Rust judges it.
import type { Attempt, Evidence, Ruled, Task, Topic } from "../engine.ts";
import { PLACE } from "./events.ts";
import type { Execution } from "./execution.ts";
import { PYTHON_LIMITS } from "./limits.ts";
import type { Job } from "./protocol.ts";

export type Request = Pick<Job, "source" | "n" | "input" | "seed" | "board"> & {
  task: Task;
  isFlipped?: boolean;
  /** What the user says that it is about. */
  topic?: Topic | null;
  /** A link's step is about size n, so that is recorded whichever size fails. */
  keepsSize?: boolean;
};

export type Examination = {
  request: Request;
  /** The run that is shown, and the same run with hooks. */
  plain: Execution;
  recording: Execution | null;
  evidence: Evidence;
  ruled: Ruled;
};

export type Means = {
  execute: (job: Job) => Promise<Execution>;
  rule: (evidence: Evidence, moves?: Uint32Array) => Promise<Ruled> | Ruled;
  /** Takes a verdict that no recording will change, where that is slow to come. */
  onVerdict?: (early: Examination) => void;
};

/** From this size on, a run of this length has a recording that takes a second or more. */
const SLOW = { n: 8, milliseconds: 40 };
/** A program that had to be stopped is recorded only for long enough to show what it was doing. */
const SECONDS_OF_A_GLIMPSE = 1;

const attemptOf = ({ n, output, notes, returned, uncalled, ending }: Execution): Attempt => ({
  n,
  output,
  notes,
  returned,
  uncalled,
  ending,
});

export const usesRandom = (source: string): boolean => /rand|shuffle|choice|sample/.test(source);

export async function examine(request: Request, { execute, rule, onVerdict }: Means): Promise<Examination> {
  const { source, input, seed, task } = request;
  const run = (n: number, more?: Partial<Job>): Promise<Execution> =>
    execute({ kind: "run", source, n, input, seed, seconds: PYTHON_LIMITS.seconds, ...more });

  async function record({ n, facts, ending }: Execution): Promise<Execution> {
    const isEnded = ending.kind === "slow" || ending.kind === "stopped";
    const seconds = isEnded && !request.keepsSize ? SECONDS_OF_A_GLIMPSE : PYTHON_LIMITS.seconds;
    const job = { kind: "record", called: facts.called, board: request.board, seconds } as const;
    const first = await run(n, job);
    return first.found.n !== n && first.sizes.includes(n) ? run(n, { ...job, only: n }) : first;
  }

  const chosen = await run(request.n);
  const isSeries = Boolean(chosen.facts.isLeetCode && chosen.facts.called);
  const others = await otherSizes(chosen, isSeries, run);

  async function judged(plain: Execution, recording: Execution | null): Promise<Examination> {
    const tried = plain === chosen || isSeries ? others : [chosen, ...others.filter(({ n }) => n !== plain.n)];
    const evidence: Evidence = {
      source,
      topic: request.topic ?? null,
      task,
      choice: null,
      isFlipped: request.isFlipped ?? false,
      shown: attemptOf(plain),
      others: tried.map(attemptOf),
      isSeries,
      takesN: Boolean(plain.facts.tookN && (recording?.found.isGiven ?? true)),
      readsInput: Boolean(input && plain.facts.hasRead),
      // A generator that is seeded from the clock takes the recording down another path.
      recording: recording && {
        n: recording.found.n,
        base: recording.found.base,
        notes: recording.notes,
        structure: recording.structure,
        isWhole: recording.ending.kind === "finished" && plain.ending.kind === "finished",
        arrivesWhole: arrivesWhole(recording),
        isMoving: (recording.momentOfMove.at(-1) ?? 0) > 0.9 * recording.moments,
        isSameRun: !usesRandom(source) || undated(plain.output).startsWith(undated(recording.output)),
      },
    };
    return { request, plain, recording, evidence, ruled: await rule(evidence, recording?.moves) };
  }

  if (chosen.facts.isMalformed || source.length > PYTHON_LIMITS.source) return judged(chosen, null);
  const isSlow = chosen.n >= SLOW.n && chosen.milliseconds > SLOW.milliseconds;
  if (onVerdict && (isSlow || chosen.ending.kind === "stopped")) {
    const early = await judged(chosen, null);
    if (early.ruled.ruling.isSettled) onVerdict(early);
  }
  const first = await judged(chosen, await record(chosen));
  const { at } = first.ruled.ruling;
  if (!first.evidence.takesN || at === null || at === chosen.n || request.keepsSize) return first;
  const failing = others.find(({ n }) => n === at);
  const plain = failing && (!isSeries || failing.ending.kind === "slow") ? failing : await run(at);
  return judged(plain, await record(plain));
}

function arrivesWhole({ moves, momentOfMove, found }: Execution): boolean {
  const first = momentOfMove.subarray(0, 100).filter((_, at) => moves[5 * at] === PLACE);
  return first.length > 0 && first[0] === first[(found.n ?? 0) - 1];
}

/** Without the times that it prints. */
const undated = (output: string): string => output.replace(/\d+\.\d+(e-\d+)?/g, "");

/** Many bugs pass one size. LeetCode's judge starts at 1, and makes all its calls in one process. */
async function otherSizes(
  chosen: Execution,
  isSeries: boolean,
  run: (n: number, more: Partial<Job>) => Promise<Execution>,
): Promise<Execution[]> {
  const others: Execution[] = [];
  if (!chosen.facts.tookN || !["finished", "crashed", "slow"].includes(chosen.ending.kind)) return others;
  let seconds: number = PYTHON_LIMITS.secondsForSizes;
  for (let n = isSeries ? 1 : 4; n <= 8 && seconds > 0; n++) {
    if (n === chosen.n && !isSeries) continue;
    if (n >= chosen.n && chosen.ending.kind === "slow") break;
    const other = await run(n, { seconds, continues: isSeries && n > 1 });
    // Running out of time is a failure only where a larger board took far less.
    const hangs = n < chosen.n && other.milliseconds > 10 * chosen.milliseconds + 500;
    if (other.ending.kind !== "slow" || hangs) others.push(other);
    if (other.ending.kind !== "finished") break;
    seconds -= other.milliseconds / 1000;
  }
  return others;
}
