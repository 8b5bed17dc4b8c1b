// What the run says of the program's lines.
import { computed } from "@preact/signals";
import { subject, textScene } from "../../state/read.ts";
import { copy } from "../compiled/judgeCopy.ts";
import { isEdited, ranSource } from "../running/runProgram.ts";
import { isAtFault, linePosition, shownCause } from "../stepping/position.ts";
import { copyRun, pythonRun, shownTrace } from "../store.ts";
import { draft } from "./draft.ts";
import type { Note } from "./margin.ts";
import { lineAfterEdit, linesOf } from "./sourceLines.ts";

type LineHighlights = {
  classes: [line: number, name: string][];
  notes: Note[];
  /** The lines to scroll into view, as many as fit from the first on. */
  wanted: number[];
};

/** The lines of the cause follow an edit. No other mark outlives one. */
const causeLines = computed(() => {
  const [before, after] = [linesOf(ranSource.value ?? ""), linesOf(draft.value)];
  return (shownCause.value?.lines ?? []).map((line) => lineAfterEdit(line, before, after) ?? 0);
});

/** The lines where a traced copy reports a queen's move. */
const moveLines = computed(() => {
  const { place = [], lift = [] } = copy.value?.moveLines ?? {};
  return new Map([...lift.map((line) => [line, "lift"] as const), ...place.map((line) => [line, "place"] as const)]);
});

export const lineHighlights = computed<LineHighlights>(() => {
  const causes = causeLines.value;
  const classes = causes.map((line, rank): [number, string] => [line, rank === 0 ? "suspect likeliest" : "suspect"]);
  const moves = moveLines.value;
  for (const line of copy.value?.candidates ?? [])
    classes.push([line, moves.has(line) ? "candidate moves" : "candidate"]);
  if (isEdited.value)
    return { classes, notes: [...moves].map(([line, text]) => ({ line, wordings: [text] })), wanted: [] };

  const [trace, scene, ending] = [shownTrace.value, textScene.value, pythonRun.value?.plain.ending];
  const depth = copyRun.value && trace?.depths[scene.state.index - 1];
  const { line = null, remark = depth ? `depth ${depth}` : "", stack = [] } = linePosition.value?.moment ?? {};
  const refusal = subject.value.refusalAt?.(scene);
  const current = refusal?.line || line || trace?.lines[scene.state.index - 1] || 0;
  const crash = ending?.kind === "crashed" ? { line: ending.line ?? 0, message: ending.message } : null;
  const waiting = stack.slice(0, -1).map((call) => call.line);
  classes.push([current, "current"], ...[...new Set(waiting)].map((line): [number, string] => [line, "waiting"]));
  if (crash && causes.length === 0) classes.push([crash.line, "crashed"]);

  const parts = trace?.notes ?? pythonRun.value?.judgement.verdict.notes ?? [];
  const noted = new Set([...parts.map(({ line }) => line), ...moves.keys(), ...waiting, current, crash?.line ?? 0]);
  const notes = [...noted].flatMap((line) => {
    const move = moves.get(line);
    const own = parts.find((note) => note.line === line) ?? (move ? { text: move, isAlarm: false } : undefined);
    const calls = waiting.filter((other) => other === line).length;
    const waits = calls > 0 && `${calls} ${calls === 1 ? "call waits" : "calls wait"}`;
    const said = line === current && !refusal && remark;
    const forms =
      crash && line === crash.line
        ? [[own?.text, crash.message], [own?.text, "crashes here"], ["crashes here"]]
        : [[said, own?.text, waits], [own?.text, waits], [own?.text]];
    const wordings = forms.map((parts) => parts.filter(Boolean).join(" · ")).filter(Boolean);
    return line > 0 && wordings.length > 0
      ? {
          line,
          wordings,
          isPassing: !own && line !== crash?.line,
          isAlarm: Boolean(own?.isAlarm) || line === crash?.line,
        }
      : [];
  });
  const wanted = isAtFault.value ? [...causes, current] : current || crash ? [current || (crash?.line ?? 0)] : [];
  return { classes, notes, wanted: wanted.filter(Boolean) };
});
