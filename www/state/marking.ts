// A class's files, each with its verdict for the lab's size and task.

import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { Uint8ArrayReader, ZipReader } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { isPython, languageOf, type Mark, markFile, toCsv, unopened } from "../../npm/marks.js";
import {
  byPath,
  failing,
  isLitter,
  isZip,
  largerThan,
  limitCount,
  type Submission,
  unpacked,
} from "../../npm/submissions.js";
import { MAX_SIZES } from "../engine/engine.ts";
import { Helper } from "../engine/helper.ts";
import { PYTHON_LIMITS, stoppedBecause } from "../engine/python/limits.ts";
import { download } from "../ui/download.ts";
import { quoted } from "../ui/format.ts";
import { droppedFiles, type Picked } from "../ui/pickedFiles.ts";
import { textOfFile } from "../ui/textOfFile.ts";
import { goToFault } from "./cause.ts";
import { replaceDraft } from "./draft.ts";
import { type Lab, markProgram } from "./markProgram.ts";
import { changeSetup, changeView } from "./navigation.ts";
import { dismiss, warn } from "./notices.ts";
import { pastedText, setGivenSize, setPastedText } from "./pasted.ts";
import { runProgram, runStage, stopProgram } from "./program.ts";
import { ran, task, view } from "./store.ts";
import { kept } from "./visit.ts";

/** Each mark is a signal of its own, so that a new one costs the same in a class of any size. */
export type Row = { file: Submission; mark: ReadonlySignal<Mark | null> };
type OwnRow = Row & { mark: Signal<Mark | null> };
type Progress = { of: "file" | "program"; done: number; total: number };

const rows = signal<OwnRow[]>([]);
const answers = signal<Partial<Lab>>({});
const progress = signal<Progress | null>(null);
/** `text` is what it put in the box. With none, `mark` has all that there is to say. */
const opened = signal<{ file: Submission; text: string; mark?: Mark } | null>(null);
const lastRow = signal<Row | null>(null);
/** The last whole table. The browser does not keep the files themselves through a reload. */
const keptTable = kept<{ lab: Lab; marks: Mark[] } | null>("marks", null);
const isRecalled = signal(false);
const helper = new Helper();
let work = new AbortController();
/** Counts what the user has asked to open, so that a slow file cannot overtake a later one. */
let openings = 0;

export const classRows = computed<Row[]>(() => rows.value);
/** Apart from the editor's size and task, which links and starters change. */
export const labSoFar = computed(() => answers.value);
export const lab = computed<Lab | null>(() => {
  const { n, task } = answers.value;
  return n && task ? { n, task } : null;
});
export const markingProgress = computed(() => progress.value);
/** The table came back after a reload, so it can be read and saved, but not marked again. */
export const lacksFiles = computed(() => isRecalled.value);
export const chosenRow = computed(() => lastRow.value);
/** The file that the findings are about. */
export const openedFile = computed(() => (opened.value?.text === pastedText.value ? opened.value : null));

export const awaitsRun = ({ file, mark }: Row): boolean => isPython(file.path) && mark.value?.kind === "not run";

const decode = (bytes: Uint8Array<ArrayBuffer>): Promise<string> => textOfFile(new Blob([bytes]));

async function textOf(file: Submission): Promise<string> {
  if (file.size > MAX_SIZES.bytes) throw new Error(largerThan(MAX_SIZES.bytes));
  return decode(await file.read());
}

const sourceOf = async (file: Submission): Promise<string> => (await textOf(file)).replace(/\r\n?/g, "\n");

export function cancelMarking(): void {
  work.abort();
  helper.stop();
  progress.value = null;
}

/** An effect. */
export function keepTable(): void {
  if (progress.value?.of === "file" || !lab.value) return;
  const marks = rows.value.flatMap(({ mark }) => mark.value ?? []);
  keptTable.value = marks.length === rows.value.length ? { lab: lab.value, marks } : null;
}

export function recallTable(): void {
  const table = keptTable.value;
  if (!table) return;
  const cause = "the page was reloaded, so open the class again";
  rows.value = table.marks.map((mark) => ({ file: failing(mark.file, cause), mark: signal(mark) }));
  [answers.value, isRecalled.value] = [table.lab, true];
}

async function markEach(
  of: Progress["of"],
  due: OwnRow[],
  mark: (file: Submission, cancelled: AbortSignal) => Promise<Mark>,
): Promise<void> {
  cancelMarking();
  work = new AbortController();
  const cancelled = work.signal;
  for (const [done, row] of due.entries()) {
    progress.value = { of, done, total: due.length };
    const result = await mark(row.file, cancelled).catch((error: Error) => error);
    if (cancelled.aborted) return;
    if (result instanceof Error) {
      warn(`Marking stopped at ${row.file.path}: ${result.message}`);
      break;
    }
    row.mark.value = result;
  }
  cancelMarking();
}

/** Marks the files that have no mark yet. It runs no program. */
export function markOutputs(): void {
  const asked = lab.value;
  if (!asked) return;
  const due = rows.value.filter(({ mark }) => !mark.value);
  markEach("file", due, (file, cancelled) =>
    markFile(file, asked.task, MAX_SIZES.bytes, async (bytes) => {
      const text = await decode(bytes);
      cancelled.throwIfAborted();
      return helper.call("mark", text, asked);
    }),
  );
}

export function runPrograms(): void {
  const asked = lab.value;
  if (!asked) return;
  markEach("program", rows.value.filter(awaitsRun), (file, cancelled) =>
    sourceOf(file).then(
      (source) => markProgram(file.path, source, asked, helper, cancelled),
      (error: Error) => unopened(file.path, asked.task, error.message),
    ),
  );
}

function judgeAsLab({ n, task: asked }: Lab): void {
  setGivenSize(n);
  task.value = asked;
}

export function answerLab(part: Partial<Lab>): void {
  batch(() => {
    answers.value = { ...answers.value, ...part };
    for (const { mark } of rows.value) mark.value = null;
    if (lab.value) judgeAsLab(lab.value);
    markOutputs();
  });
}

function setClass(files: Submission[]): void {
  batch(() => {
    cancelMarking();
    rows.value = files.toSorted((a, b) => byPath(a.path, b.path)).map((file) => ({ file, mark: signal(null) }));
    if (openedFile.value) setPastedText("");
    [answers.value, opened.value, lastRow.value] = [{}, null, null];
    [keptTable.value, isRecalled.value] = [null, false];
  });
}

function show(file: Submission, text: string, mark?: Mark): void {
  batch(() => {
    dismiss();
    setPastedText(text);
    opened.value = { file, text, mark };
  });
}

const refuse = ({ path }: Submission, { message }: Error): void => warn(`${quoted(path)} was not opened: ${message}.`);

async function openOutput(file: Submission): Promise<void> {
  const opening = ++openings;
  const text = await textOf(file).catch((error: Error) => error);
  if (opening !== openings) return;
  if (text instanceof Error) refuse(file, text);
  // An empty text would look like no file at all.
  else show(file, text || "\n");
}

async function openProgram(file: Submission, { n, task }: Lab): Promise<void> {
  const opening = ++openings;
  const source = await sourceOf(file).catch((error: Error) => error);
  if (opening !== openings) return;
  if (source instanceof Error) return refuse(file, source);
  if (source.length > PYTHON_LIMITS.source) return warn(stoppedBecause("source"));
  if (openedFile.value) setPastedText("");
  opened.value = null;
  changeView("code");
  changeSetup({ n });
  replaceDraft(source, task, quoted(file.path));
  if (runStage.value) stopProgram();
  await runProgram();
  if (view.value === "code" && ran.value?.request.source === source) goToFault();
}

export function openRow(row: Row): void {
  const [asked, { file, mark }] = [lab.value, row];
  if (!asked) return;
  lastRow.value = row;
  judgeAsLab(asked);
  if (isPython(file.path)) openProgram(file, asked);
  else if (!languageOf(file.path)) openOutput(file);
  else {
    openings++;
    show(file, "", mark.value ?? undefined);
  }
}

/** One plain file is an output to check. Anything more is a class. */
export async function openFiles(picked: Iterable<Picked> | AsyncIterable<Picked>): Promise<void> {
  const opening = ++openings;
  try {
    const given: Submission[] = [];
    for await (const { path, file } of picked) {
      if (isLitter(path)) continue;
      limitCount(given.push({ path, size: file.size, read: async () => new Uint8Array(await file.arrayBuffer()) }));
    }
    const [first, second] = given;
    if (!first) return warn("There are no files in that, or only hidden ones.");
    if (!second && !isZip(first.path) && !first.path.includes("/")) return await openOutput(first);
    const files = await unpacked(given, { ZipReader, Uint8ArrayReader }, MAX_SIZES.bytes);
    if (opening !== openings) return;
    dismiss();
    setClass(files);
  } catch (error) {
    warn(`Nothing was opened: ${(error as Error).message}.`);
  }
}

export const openDropped = (drop: DataTransfer): Promise<void> => openFiles(droppedFiles(drop, isLitter));

export function clearOutputs(): void {
  openings++;
  setClass([]);
  setPastedText("");
}

export const downloadMarks = (): void =>
  download("queenstep-marks.csv", toCsv(rows.value.flatMap(({ mark }) => mark.value ?? [])));
