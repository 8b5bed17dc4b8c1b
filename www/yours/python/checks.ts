// The conditions that the search loop's current turn has evaluated, with their values.

import type { Check } from "./execution.ts";
import type { Journal } from "./journal.ts";
import type { Frame } from "./playhead.ts";
import { valueAt } from "./value.ts";
import { ENTER, REFERENCE, TEST, TURN, UNKNOWN } from "./wire.ts";

const LONGEST_TURN = 4000;

export function checkAt(journal: Journal, moment: number): Check | null {
  const now = journal.seek(moment);
  let frame: Frame | null = now.frame;
  while (frame && frame.turn === undefined) frame = frame.caller;
  if (frame?.turn === undefined) return null;
  const { words, outline } = journal;
  const [row = UNKNOWN, col = UNKNOWN] = words.subarray(frame.turn + 1, frame.turn + 3);
  const tests: Check["tests"] = [];
  const end = Math.min(now.at, frame.turn + LONGEST_TURN);
  for (let at = frame.turn + 3; at < end; at += outline.lengthOf(words[at] ?? 0)) {
    const [kind, argument] = [(words[at] ?? 0) & 15, (words[at] ?? 0) >>> 4];
    if (kind === TURN || (kind === ENTER && outline.scopes[argument] === frame.scope)) break;
    const condition = kind === TEST && outline.structure.conditions[argument >> 1];
    if (!condition) continue;
    const shown = (offset: number): string | undefined => valueAt(journal, now, words[at + offset])?.text;
    const pieces = condition.template.split(REFERENCE);
    const filled = pieces.map((piece, gap) => (gap ? (shown(1 + gap) ?? condition.gaps[gap - 1]) + piece : piece));
    const [holds, { line, isRange }] = [argument & 1, condition];
    // A loop's range is shown only if it is empty. Otherwise the conditions in its turns say more.
    if (isRange && holds) continue;
    tests.push({
      line,
      text: isRange ? (shown(1) ?? "") : filled.join(""),
      value: isRange ? "empty" : (shown(1)?.slice(0, 20) ?? (holds ? "True" : "False")),
      isDeciding: journal.deciding.has(at),
    });
  }
  return { square: row === UNKNOWN ? null : { row, col }, tests };
}
