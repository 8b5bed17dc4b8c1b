// Writes on a tree of calls what the run knows so far.

import { computed } from "@preact/signals";
import type { TreeNode, TreeView } from "../../engine/engine.ts";
import { scene } from "../../state/read.ts";
import type { CallTree } from "../../state/shapes.ts";
import type { Surface } from "../../ui/surface.ts";
import type { Call } from "../python/call.ts";
import { ARGUMENTS, type Calls, CHANGES, shownVariable } from "../python/callLabels.ts";
import { callLabel, shownGrid } from "./callLabel.ts";
import { momentNow } from "./position.ts";

const [CHARACTER, PADDING, HEIGHT, LONGEST] = [7.3, 8, 20, 28];
const FONT = "12px ui-monospace, Menlo, Consolas, monospace";
/** Above and below the tree, for a label and for what its call returned. */
const [ABOVE, BELOW] = [6, 16];

const cut = (text: string, length: number): string => (text.length > length ? `${text.slice(0, length - 1)}…` : text);

/** Keeps the place where it first differs from its caller's label, and cuts what is old. */
function cutOld(text: string, callers: string, length: number): string {
  const differs = [...text].findIndex((letter, at) => letter !== callers[at]);
  const from = Math.min(differs - Math.floor(length / 3), text.length - length + 1);
  return text.length > length && from > 0 ? cut(`…${text.slice(from)}`, length) : cut(text, length);
}

/** From the fullest to the shortest: `['a', 'b']`, `[a,b]`, `a,b`, `ab`. */
function wordingsOf(label: string): string[] {
  const tight = label.replaceAll(", ", ",").replace(/'(\w+)'/g, "$1");
  const bare = tight.replace(/^\[([^[\]]+)\]$/, "$1").replace(/^\((\d+,\d+)\) = /, "$1=");
  return [label, tight, bare, /^[a-z](,[a-z])+$/i.test(bare) ? bare.replaceAll(",", "") : bare];
}

type Widths = { label: number; least: number; level: number };

/** In pixels: what a leaf needs for its label in full and at its shortest, and what the name of a level needs. */
function widthsOf(calls: Calls, by: string): Widths {
  const sample = calls.calls.slice(0, 40);
  const widest = (texts: string[]): number =>
    CHARACTER * Math.min(LONGEST, Math.max(0, ...texts.map(({ length }) => length)));
  const labels = sample.map((call) => calls.label(call, by));
  const level = widest(sample.map((call) => calls.level(call, by)));
  return {
    label: widest(labels) + PADDING + 4,
    least: widest(labels.map((it) => wordingsOf(it).at(-1) ?? "")) + PADDING + 4,
    level: level && level + PADDING,
  };
}

/** The list that a result's choices add up to, if that fits under its node. */
function wholeResult(calls: Calls, call: Call, room: number): string | undefined {
  const variable = callLabel.value === CHANGES && !call.firstChild ? calls.choices?.variable : undefined;
  const wordings = variable ? wordingsOf(calls.label(call, variable)) : [];
  return wordings.find(({ length }) => length <= LONGEST && CHARACTER * length + 2 <= room);
}

function paintLabels(surface: Surface, view: TreeView, calls: Calls, gutter: number): void {
  const { context, palette, width, height } = surface;
  const [step, numbers] = [scene.value.state.index, view.callsToLabel(CHARACTER + PADDING)];
  const nodes = Array.from({ length: numbers.length / 5 }, (_, at) => numbers.subarray(5 * at, 5 * at + 5));
  const isOpen = ([number = 0]: Float64Array): boolean => (calls.calls[number]?.exit ?? 0) > step;
  const levels = new Map<number, Call>();
  context.font = FONT;
  context.textBaseline = "middle";
  context.lineJoin = "round";
  for (const node of [...nodes.filter((it) => !isOpen(it)), ...nodes.filter(isOpen)]) {
    const [number = 0, x = 0, y = 0, room = 0, levelHeight = 0] = node;
    const call = calls.calls[number];
    const isCurrent = call === calls.steps[step - 1];
    if (!call || (levelHeight < HEIGHT && !isCurrent)) continue;
    levels.set(y, call);
    const fits = isOpen(node) || isCurrent ? LONGEST : Math.min(LONGEST, Math.floor((room - PADDING) / CHARACTER));
    const wordings = wordingsOf(calls.label(call, callLabel.value));
    // An open call may spill over a little, but not hide its neighbours for the sake of commas.
    const fullest = wordings.findIndex(({ length }) => length <= LONGEST && CHARACTER * length + PADDING <= room);
    const text = wordings.at(fullest) ?? "";
    if (text.length > fits && fits < 5) continue;
    const callers =
      text.length > fits && call.parent && wordingsOf(calls.label(call.parent, callLabel.value)).at(fullest);
    const label = cutOld(text, callers || text, fits);
    const half = Math.max(HEIGHT, CHARACTER * label.length + PADDING - 2) / 2;
    // A label at the edge moves into view. That of a closed call is left out if it would have to move far.
    const middle = Math.max(half - Math.min(gutter, PADDING / 2), Math.min(x, width - gutter - half));
    if (Math.abs(middle - x) > Math.max(0, Math.min(HEIGHT, room / 2 - half)) + 1 && !isOpen(node) && !isCurrent)
      continue;
    const hasGiven = call.gives <= momentNow.value || (!isOpen(node) && Number.isFinite(call.gives));
    const colour = hasGiven ? palette.solution : isOpen(node) ? palette.path : palette.explored;
    context.beginPath();
    context.roundRect(middle - half, y - HEIGHT / 2, 2 * half, HEIGHT, 5);
    Object.assign(context, { fillStyle: isOpen(node) ? palette.path : palette.panel, strokeStyle: colour });
    context.lineWidth = hasGiven || isCurrent ? 2 : 1;
    context.fill();
    context.stroke();
    Object.assign(context, { fillStyle: isOpen(node) ? palette.onColour : palette.ink, textAlign: "center" });
    context.fillText(label, middle, y + 0.5);
    Object.assign(context, { fillStyle: palette.solution, strokeStyle: palette.panel, lineWidth: 4 });
    const marks: [string, number, number][] = [[hasGiven ? "◆" : "", middle + half - 2, y - HEIGHT / 2]];
    const returned = isOpen(node) || levelHeight < 2 * HEIGHT - 4 ? "" : calls.returned(call);
    const whole = hasGiven && levelHeight >= 2 * HEIGHT - 4 && wholeResult(calls, call, room);
    if (whole) marks.push([whole, middle, y + HEIGHT - 2]);
    else if (returned && fits > 2) marks.push([cut(`→${returned}`, fits), middle, y + HEIGHT - 2]);
    for (const [mark, ...place] of marks) {
      context.strokeText(mark, ...place);
      context.fillText(mark, ...place);
      context.fillStyle = palette.ink;
    }
  }
  if (gutter === 0) return;
  // The tree slides under the names of its levels.
  context.fillStyle = palette.panel;
  context.fillRect(-gutter, -ABOVE, gutter - PADDING / 2, height);
  Object.assign(context, { fillStyle: palette.ink, textAlign: "left" });
  for (const [y, call] of levels) context.fillText(calls.level(call, callLabel.value), PADDING / 2 - gutter, y);
}

function describe(calls: Calls, { visit }: TreeNode): string {
  const call = calls.calls[(visit ?? 0) - 2];
  if (!call) return "";
  const name = shownVariable(calls, callLabel.value);
  const returned = call.exit <= scene.value.state.index && calls.returned(call);
  const said = [
    calls.spelt(call, name === ARGUMENTS ? name : undefined),
    name && name !== ARGUMENTS && `with ${name} = ${calls.label(call, name)}`,
    returned && `returned ${returned}`,
    returned && call.result?.verb === "remembered" && "from its cache",
  ];
  return said.filter(Boolean).join(" ").slice(0, 300);
}

export function callTreeOf(calls: Calls): CallTree {
  const widths = computed(() => widthsOf(calls, callLabel.value));
  return {
    levels: calls.calls.reduce((deepest, { depth }) => Math.max(deepest, depth), 0) + 1,
    isBesideGrid: () => shownGrid.value !== null,
    room(width) {
      const { label, least, level } = widths.value;
      return { label, least, left: width < 420 ? 0 : level, above: ABOVE, below: BELOW };
    },
    inputs: () => [callLabel.value, momentNow.value],
    paint: (surface, view, left) => paintLabels(surface, view, calls, left),
    describe: (node) => describe(calls, node),
  };
}
