import { count } from "../../ui/format.ts";

/** What one run of a user's program may use. */
export const PYTHON_LIMITS = {
  /** In loop turns and calls, which are the same on every machine. On a laptop this takes 2 to 9 seconds. */
  work: 40_000_000,
  /** For marking a lab that is larger than the sizes which are always tried. */
  workOfLargeLab: 200_000_000,
  /** Run gives the chosen size this long even if it does more work. Marking does not. */
  secondsOfRun: 7,
  /** By the clock, for a program whose every turn is slow. */
  mostSeconds: 60,
  /** The length of a recording. A line takes two to five. */
  words: 24_000_000,
  /** In characters, printed or returned. */
  output: 1_000_000,
  /** In megabytes, with Python itself. */
  memory: 512,
  /** In characters. */
  source: 50_000,
  input: 2000,
  /** The largest board whose queens are followed. */
  n: 12,
} as const;

export type Limit = "full" | "output" | "memory" | "depth" | "source";

/** Why a run was stopped, as a sentence. */
export function stoppedBecause(cause: Limit): string {
  const { output, memory, source } = PYTHON_LIMITS;
  return {
    full: "The program did more than can be recorded.",
    output: `The program printed or returned more than ${count(output)} characters.`,
    memory: `The program asked for more than ${memory} MB of memory.`,
    depth:
      "Its calls went too deep for this page, which follows a few hundred that pass through a built-in function such as sum or map. Either the recursion never ends, or it needs more room than the page has.",
    source: `The program is longer than ${count(source)} characters.`,
  }[cause];
}
