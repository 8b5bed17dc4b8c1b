// What the run says of the program's lines.
import { computed } from "@preact/signals";
import { subject, textScene } from "../../state/read.ts";
import { copy } from "../compiled/tracedCopy.ts";
import { isEdited, ranSource } from "../running/runProgram.ts";
import { isAtFault, linePosition } from "../stepping/position.ts";
import { copyRun, pythonRun, shownCalls, shownTrace } from "../store.ts";
import { failingParts, shownCause } from "../verdict/cause.ts";
import { draft } from "./draft.ts";
import type { Note } from "./margin.ts";
import { lineAfterEdit, linesOf } from "./sourceLines.ts";
import type { Stretch } from "./underline.ts";

type LineHighlights = {
  classes: [line: number, name: string][];
  notes: Note[];
  underlined: Stretch[];
  /** The lines to scroll into view, as many as fit from the first on. */
  wanted: number[];
};

/** The proved lines, and those of the failing parts. They follow an edit, which no other mark outlives. */
const faultyLines = computed(() => {
  const [before, after] = [linesOf(ranSource.value ?? ""), linesOf(draft.value)];
  const now = (line: number): number => (isEdited.value ? (lineAfterEdit(line, before, after) ?? 0) : line);
  return {
    red: (shownCause.value?.red ?? []).map(({ line }) => now(line)),
    amber: failingParts.value.flatMap(({ lines }) => lines.map(now)),
  };
});

/** The lines where a traced copy reports a queen's move. */
const moveLines = computed(() => {
  const { place = [], lift = [] } = copy.value?.moveLines ?? {};
  return new Map([...lift.map((line) => [line, "lift"] as const), ...place.map((line) => [line, "place"] as const)]);
});

export const lineHighlights = computed<LineHighlights>(() => {
  const { red, amber } = faultyLines.value;
  const classes = [
    ...amber.map((line): [number, string] => [line, "in-failing-part"]),
    ...red.map((line): [number, string] => [line, "to-change"]),
  ];
  const moves = moveLines.value;
  for (const line of copy.value?.candidates ?? [])
    classes.push([line, moves.has(line) ? "candidate moves" : "candidate"]);
  if (isEdited.value)
    return {
      classes,
      notes: [...moves].map(([line, text]) => ({ line, wordings: [text] })),
      underlined: [],
      wanted: [],
    };

  const [trace, scene, ending] = [shownTrace.value, textScene.value, pythonRun.value?.plain.ending];
  const depth = copyRun.value && trace?.depths[scene.state.index - 1];
  const { line = null, remark = depth ? `depth ${depth}` : "", stack = [] } = linePosition.value?.moment ?? {};
  const refusal = subject.value.refusalAt?.(scene);
  const current = refusal?.line || line || trace?.lines[scene.state.index - 1] || 0;
  const ofCopy = copyRun.value?.judgement.verdict.crash;
  const crash =
    ending?.kind === "crashed"
      ? { line: ending.line ?? 0, message: ending.message }
      : ofCopy && { ...ofCopy, message: ofCopy.words };
  const crashNote = ofCopy?.isCompileError ? "does not compile" : "crashes here";
  const waiting = stack.slice(0, -1).map((call) => call.line);
  classes.push([current, "current"], ...[...new Set(waiting)].map((line): [number, string] => [line, "waiting"]));
  if (crash) classes.push([crash.line, "crashed"]);

  const parts = trace?.notes ?? pythonRun.value?.judgement.verdict.notes ?? [];
  const noted = new Set([
    ...parts.map(({ line }) => line),
    ...moves.keys(),
    ...waiting,
    ...red,
    current,
    crash?.line ?? 0,
  ]);
  const notes = [...noted].flatMap((line) => {
    const move = moves.get(line);
    const own = parts.find((note) => note.line === line) ?? (move ? { text: move, isAlarm: false } : undefined);
    const calls = waiting.filter((other) => other === line).length;
    const waits = calls > 0 && `${calls} ${calls === 1 ? "call waits" : "calls wait"}`;
    const said = line === current && !refusal && remark;
    const proved = shownCause.value?.red.find((it) => it.line === line);
    const forms = proved
      ? [[proved.how === "insertion" ? "add to this block" : "change this line"], ["change"]]
      : crash && line === crash.line
        ? [[own?.text, crash.message], [own?.text, crashNote], [crashNote]]
        : [[said, own?.text, waits], [own?.text, waits], [own?.text]];
    const wordings = forms.map((parts) => parts.filter(Boolean).join(" · ")).filter(Boolean);
    return line > 0 && wordings.length > 0
      ? {
          line,
          wordings,
          isPassing: Boolean(proved) || (!own && line !== crash?.line),
          isAlarm: Boolean(own?.isAlarm) || line === crash?.line,
        }
      : [];
  });
  const isAtCause =
    isAtFault.value || (shownCause.value !== null && (!trace?.fault || Boolean(linePosition.value?.ending)));
  // A call stops on the `def` line, and the function under it should be seen too.
  const search = shownCalls.value && current ? [waiting.at(-1) ?? 0, ...parts.map(({ line }) => line)] : [];
  const wanted = isAtCause ? [...red, current, crash?.line ?? 0, ...amber] : [current || (crash?.line ?? 0), ...search];
  // Python counts a place after it has taken off a margin that all lines share.
  const hasMargin = /^[ \t]+[^\s#]/.test(draft.value.replace(/^(\s*(#.*)?\n)*/, ""));
  const underlined = shownCause.value?.red.filter(({ how }) => how === "expression" && !hasMargin) ?? [];
  return { classes, notes, underlined, wanted: wanted.filter(Boolean) };
});
