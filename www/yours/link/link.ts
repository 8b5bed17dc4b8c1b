// Your code's part of the link, out and in.

import { computed } from "@preact/signals";
import type { Arrival, Link } from "../../state/link/shape.ts";
import { warn } from "../../state/notices.ts";
import { notice, scene, setup, view } from "../../state/read.ts";
import {
  besideProgram,
  chosenGrid,
  chosenLabel,
  flipped,
  input,
  owedOutputStep,
  owedProgramStep,
  packedOutput,
  packedProgram,
  pastedRun,
  pastedSize,
  pythonRun,
  seed,
  task,
  topic,
} from "../store.ts";
import { formatKeys, type LinkKeys, parseKeys } from "./keys.ts";
import { openOutput } from "./outputLink.ts";
import { openProgram } from "./programLink.ts";

export const currentKeys = computed<LinkKeys>(() => ({
  ...besideProgram.value,
  ...(view.value !== "code" && { output: packedOutput.value, size: pastedSize.value }),
  program: packedProgram.value,
  task: task.value,
  input: input.value,
  seed: seed.value,
  flip: flipped.value,
  about: topic.value,
  label: chosenLabel.value,
  grid: chosenGrid.value,
}));

/** A program may be shown at another size than the chosen one, and a link's step is about what is shown. */
const linkedSetup = computed(() => {
  const program = pythonRun.value?.request.n === setup.value.n ? pythonRun.value : null;
  return program && program.plain.n !== setup.value.n
    ? { ...setup.value, n: program.plain.n, given: [], blocked: [] }
    : setup.value;
});

export const linkPart = computed(() => {
  const extra = formatKeys(currentKeys.value, view.value);
  if (view.value === "code")
    return { extra, setup: linkedSetup.value, step: owedProgramStep.value ?? scene.value.state.index };
  if (view.value !== "check" || !packedOutput.value) return { extra };
  return { extra, step: owedOutputStep.value ?? pastedRun.value?.showing?.scene.value.state.index ?? 0 };
});

/** Returns whether the link's step is one of a program's or of a pasted trace's. */
export function openLink({ extra, view, step }: Link, arrival: Arrival): boolean {
  const { keys, problems } = parseKeys(extra);
  // Back and Forward leave the program alone, and so also what goes with it.
  const keepsProgram = arrival === "history" && view !== "check";
  if (!keepsProgram) task.value = keys.task;
  if (view === "code" && !keepsProgram) seed.value = keys.seed;
  if (view === "code") openProgram(keys, step, arrival);
  if (view === "check" && keys.output) openOutput(keys.output, keys.size, step);
  if (problems.length > 0) warn([...problems, notice.value?.text ?? ""].join(" ").trim());
  return view === "code" || (view === "check" && keys.output !== null);
}
