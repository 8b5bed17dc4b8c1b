// A user's own program in words. They say only what its trace shows.

import { describeAttack } from "../../content/narrate.ts";
import { DOTS_EXPLAINED } from "../../content/newMarks.ts";
import type { Sentence, Subject } from "../../content/subject.ts";
import type { Crash, Ending, Scene, Traced, TracedFault } from "../../engine/engine.ts";
import { at, squareOf } from "../../engine/square.ts";
import { count, plural } from "../../ui/format.ts";
import { draft, draftLanguage } from "../editor/draft.ts";
import type { Moment } from "../python/moment.ts";
import type { Between } from "../shapes.ts";
import { owedProgramStep } from "../store.ts";
import { refusedByCall } from "./refusals.ts";

/** Where a Python program stands among its lines. A printed trace has none. */
export type LinePosition = {
  number: number;
  moment: Moment;
  /** The line that has just run is the one that made the last move. */
  isAtMove: boolean;
  /** Set at its last moment. */
  ending: Ending | null;
  crash: Crash | null;
  /** The program went on after that. */
  isCut: boolean;
  /** The verdict is in, and the recording is still to come. */
  isAwaited: boolean;
};

const spoken = (text: string): string => text.replaceAll("`", "");

function endWords({ state: { counts } }: Scene, ending: Ending, crash: Crash | null): Sentence {
  const where = ending.kind !== "finished" && ending.line ? ` at line ${ending.line}` : "";
  if (ending.kind === "crashed")
    return { lead: `Your program crashes${where}.`, rest: spoken(crash?.words ?? ending.message), tone: "conflict" };
  if (ending.kind !== "finished") return { lead: `Your program is stopped${where}.`, rest: "", tone: "conflict" };
  const seen = `It placed ${plural(counts.placements, "queen")}, and accepted ${plural(counts.solutions, "board")}.`;
  return { lead: "Your program ends.", rest: counts.placements > 0 ? seen : "No queen move was seen.", tone: "ink" };
}

function moveWords(
  { state: { last, counts }, attack, path, isInvalid }: Scene,
  line: number | null | undefined,
): Sentence {
  const [square, who] = [squareOf(last), line ? `Line ${line}` : "Your program"];
  if (!last) return { lead: "Your program is about to start.", rest: "Press Play or Step.", tone: "ink" };
  if (isInvalid)
    return {
      lead: `Board ${count(counts.solutions)} is no solution,`,
      rest: `but your program accepts it. ${attack ? `${at(attack.queen)} attacks ${at(attack.target)}` : `It has ${plural(path.length, "queen")}`}.`,
      tone: "conflict",
    };
  if (!square)
    return {
      lead: `Board ${count(counts.solutions)}.`,
      rest: "Your program takes it for a solution.",
      tone: "solution",
    };
  if (last.kind === "remove") return { lead: `The queen on ${at(square)} is lifted.`, rest: "", tone: "path" };
  const safe = counts.placements === 1 ? DOTS_EXPLAINED : "No other queen attacks her.";
  const rest = attack ? describeAttack(attack) : safe;
  return { lead: `${who} places a queen on ${at(square)}.`, rest, tone: attack ? "conflict" : "path" };
}

function refusalWords({ square, line, attacks }: NonNullable<Between["refusal"]>): Sentence {
  const lead = `${line ? `Line ${line}` : "Your program"} refuses ${at(square)}.`;
  const [first, second] = attacks;
  if (!first) return { lead, rest: "No queen attacks it.", tone: "conflict" };
  // If several queens attack the square, it is not known which of them the program saw.
  const queens = new Intl.ListFormat("en-GB").format(attacks.map(({ queen }) => at(queen)));
  return { lead, rest: second ? `The queens on ${queens} attack it.` : describeAttack(first), tone: "conflict" };
}

function beforeRun(): Sentence {
  const [step, tone] = [owedProgramStep.value, "ink" as const];
  if (draft.value.trim() === "")
    return {
      lead: "Step through your own program.",
      rest: "Write one in Python, or paste Python, Java, C or C++.",
      tone,
    };
  if (draftLanguage.value !== "python")
    return { lead: "Step through your own program.", rest: "Run its traced copy, and paste what that prints.", tone };
  return step
    ? { lead: `This program was shared at step ${count(step)}.`, rest: "Press Run to go to that step.", tone }
    : { lead: "Press Run.", rest: "The page checks the program's answer, and plays its search on this board.", tone };
}

export function traceSubject(
  trace: Traced | null,
  position: () => LinePosition | null,
  between: () => Between | null = () => null,
): Subject {
  const after = (scene: Scene): Between | null => (between()?.scene === scene ? between() : null);
  const refusalAt = (scene: Scene): Between["refusal"] => after(scene)?.refusal ?? null;
  function faultAt(scene: Scene): TracedFault | null {
    const { fault, refusal } = after(scene) ?? {};
    if (fault || trace?.fault?.step !== scene.state.index) return fault ?? null;
    return (refusal ? refusal.source === trace.fault.event : (position()?.isAtMove ?? true)) ? trace.fault : null;
  }
  return {
    listing: "",
    blind: false,
    byColumn: trace?.order === "columns",
    base: trace?.base ?? 0,
    faultAt,
    refusalAt,
    refusedAt: (scene) => (trace ? refusedByCall(trace, scene, after(scene)?.passed) : []),
    narrate(scene) {
      const [fault, refusal, now] = [faultAt(scene), refusalAt(scene), position()];
      if (fault) return { lead: fault.lead, rest: spoken(fault.rest), tone: "conflict" };
      if (refusal) return refusalWords(refusal);
      if (now?.isAwaited) return { lead: "Recording the run.", rest: "It can be played in a moment.", tone: "ink" };
      if (now?.ending && now.isCut)
        return {
          lead: "The recording ends here.",
          rest: "The program itself went on. The verdict is on its whole run.",
          tone: "ink",
        };
      if (now?.ending) return endWords(scene, now.ending, now.crash);
      if (now && !now.isAtMove)
        return { lead: `Line ${now.moment.line} has run.`, rest: now.moment.remark, tone: "ink" };
      if (trace || now) return moveWords(scene, now?.moment.line ?? trace?.lines[scene.state.index - 1]);
      return beforeRun();
    },
    remark: () => position()?.moment.remark ?? "",
  };
}
