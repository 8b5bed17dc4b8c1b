// The shared state. Only this folder writes it: the layers above read it through read.ts, and call actions.

import type { Signal } from "@preact/signals";
import { computed, signal } from "@preact/signals";
import type { Language } from "../content/listings/listing.ts";
import type { Task, Topic, TracedFault } from "../engine/engine.ts";
import type { Setup } from "../engine/setup.ts";
import type { Between } from "../yours/stepping/refusals.ts";
import type { Labels, Link, PanelId, View } from "./link/link.ts";
import { FIRST_PRACTICE, FIRST_RACE } from "./link/link.ts";
import { kept } from "./link/visit.ts";
import type { DialogName, Examined, Lane, Ran, Recorded, Showing, StepSize, TraceStepSize } from "./shapes.ts";

/** It gets its first value from the page's link, before anything is rendered. */
const fromLink = <Value>(): Signal<Value> => signal() as Signal<Value>;

export const setup = fromLink<Setup>();
export const language = fromLink<Language>();
export const view = fromLink<View>();
export const race = signal(FIRST_RACE);
export const practice = signal(FIRST_PRACTICE);
export const lesson = signal<Link["lesson"]>(null);
export const present = signal<Link["present"]>(null);
export const bug = signal<Link["bug"]>(null);
export const embed = signal(false);
export const showTwigs = signal(false);
export const showVisits = signal(false);
/** The given queens that came from Solve by hand, and go back to it. */
export const handed = signal<Link["handed"]>([]);

export const watching = fromLink<Showing>();
/** The user's own program, and the trace that they pasted. The first has an empty board until it has been run. */
export const ran = signal<Ran | null>(null);
/** A program in a compiled language has this in place of `ran`. */
export const recorded = signal<Recorded | null>(null);
export const pasted = signal<Examined | null>(null);
export const blank = signal<Showing | null>(null);

/** The run on screen. It is freed when replaced, so read it and its parts afresh each time. */
export const shown = computed<Showing>(() => {
  if (view.value === "code") return (recorded.value ?? ran.value)?.showing ?? blank.value ?? watching.value;
  return (view.value === "check" && pasted.value?.showing) || watching.value;
});
/** The view on screen steps through one run. */
export const hasRun = computed(() => view.value === "watch" || shown.value !== watching.value);
export const run = computed(() => shown.value.run);
export const board = computed(() => shown.value.board);
export const subject = computed(() => shown.value.subject);
export const scene = computed(() => shown.value.scene.value);
export const textScene = computed(() => shown.value.textScene.value);
export const overview = computed(() => shown.value.overview.value);
export const totals = computed(() => (typeof overview.value === "string" ? null : overview.value.totals));
/** The step that Watch goes to when it is next shown. */
export const owedStep = signal<number | null>(null);
/** How far the last step's motion has got, from 0 to 1. At 1 a position looks the same however it was reached. */
export const tween = signal(1);

export const lanes = signal<Lane[]>([]);
/** The clock that the lanes show. `race.clock` is the one that they are heading for. */
export const shownClock = signal(0);

/** A seek that is taking longer than a frame. `target` and `reached` are null where they are not known. */
export const seeking = signal<{ what: string; target: number | null; reached: number | null } | null>(null);
export const playing = signal(false);
export const stepSize = signal<StepSize>("steps");
/** How many of each unit pass in a second. */
export const speeds = signal({ step: 2, queen: 10 });
export const pauseAtSolutions = signal(true);

/** The number that labels each square. */
export const labels = signal<Labels>("none");
/** Null until the user chooses one. */
export const chosenPanel = signal<PanelId | null>(null);
/** The tabbed panel has the whole window. */
export const expanded = signal(false);
export const dialog = signal<DialogName | null>(null);
export const notice = signal<{ text: string; tone: "problem" | "info" } | null>(null);

export const task = signal<Task>("all");
/** The answers to the program's questions, and what its random numbers follow from. */
export const input = signal("");
export const seed = signal<number | null>(null);
/** The editor's text as a link carries it. Null from an edit until it is run or shared. */
export const packedProgram = signal<string | null>(null);
/** What goes into the link with it. */
export const besideProgram = signal<Pick<Link, "language" | "marks" | "output" | "size">>({
  language: null,
  marks: null,
  output: null,
  size: 0,
});
/** The same for the pasted text, with the size that it is judged at, or 0, and the step that its trace opens at. */
export const packedOutput = signal<string | null>(null);
export const pastedSize = kept("pasted-size", 0);
export const owedOutputStep = signal<number | null>(null);
/** The step that the next Run goes to. */
export const owedProgramStep = signal<number | null>(null);
export const traceStepSize = signal<TraceStepSize>("moves");
export const between = signal<Between | null>(null);
/** The fault that Go to the fault last went to. */
export const soughtFault = signal<TracedFault | null>(null);
/** The program's board is drawn transposed. */
export const flipped = signal(false);
/** What the user says that the program is about, and the variable that they have chosen to label its calls. */
export const topic = signal<Topic | null>(null);
export const chosenLabel = signal("");
/** The editor's program came in a link that is about queens, or was pasted over one that did. */
export const isLabWork = kept("lab-work", false);
/** Set while the editor's program is a row of the marks, which is judged as it was there. */
export const submission = signal<{ modules: Record<string, string> } | null>(null);
/** Null leaves the topic to the evidence. */
export const knownTopic = computed<Topic | null>(
  () => topic.value ?? (isLabWork.value || submission.value ? "queens" : null),
);

export const watchStep = computed(
  () =>
    owedStep.value ?? (view.value === "watch" ? seeking.value?.target : null) ?? watching.value.scene.value.state.index,
);

/** A program may be shown at another size than the chosen one, and a link's step is about what is shown. */
const linkedSetup = computed(() => {
  const program = view.value === "code" && ran.value?.request.n === setup.value.n ? ran.value : null;
  return program && program.plain.n !== setup.value.n
    ? { ...setup.value, n: program.plain.n, given: [], blocked: [] }
    : setup.value;
});

const linkedStep = computed(() => {
  if (view.value === "code") return owedProgramStep.value ?? scene.value.state.index;
  if (view.value !== "check" || !packedOutput.value) return watchStep.value;
  return owedOutputStep.value ?? pasted.value?.showing?.scene.value.state.index ?? 0;
});

export const currentLink = computed<Link>(() => ({
  setup: linkedSetup.value,
  step: linkedStep.value,
  ...besideProgram.value,
  ...(view.value !== "code" && { output: packedOutput.value, size: pastedSize.value }),
  lang: language.value,
  view: view.value,
  race: race.value,
  practice: practice.value,
  lesson: lesson.value,
  present: present.value,
  embed: embed.value,
  twigs: showTwigs.value,
  visits: showVisits.value,
  handed: handed.value,
  bug: bug.value,
  panel: chosenPanel.value,
  labels: labels.value,
  program: packedProgram.value,
  task: task.value,
  input: input.value,
  seed: seed.value,
  flip: flipped.value,
  about: topic.value,
  label: chosenLabel.value,
}));
