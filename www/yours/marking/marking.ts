// A class's files, each with its verdict for the lab's size and task.

import { batch, computed, type ReadonlySignal, type Signal, signal, untracked } from "@preact/signals";
import { isPython, markFile, notRun, toCsv, unopened } from "../../../npm/marks.js";
import { byPath, failing, type Submission } from "../../../npm/submissions.js";
import { MAX_SIZES } from "../../engine/engine.ts";
import { kept } from "../../state/link/visit.ts";
import { warn } from "../../state/notices.ts";
import { download } from "../../ui/download.ts";
import { fingerprint } from "../editor/drafts.ts";
import { setGivenSize } from "../output/pasted.ts";
import { task } from "../store.ts";
import { Judge } from "../verdict/judge.ts";
import { decode, type ProgramFiles, PythonFiles } from "./classFiles.ts";
import { type Lab, markProgram, type RowMark } from "./markProgram.ts";

/** Each mark is a signal of its own, so that a new one costs the same in a class of any size. */
export type Row = { file: Submission; mark: ReadonlySignal<RowMark | null> };
type OwnRow = Row & { mark: Signal<RowMark | null> };
type Progress = { of: "file" | "program"; done: number; total: number };

export type Class = {
  rows: OwnRow[];
  python: PythonFiles;
  skipped: number;
  /** The lab's size and task so far. They are apart from the editor's, which links and starters change. */
  answers: Partial<Lab>;
  /** The class was restored after a reload. Its files are gone, except for short Python programs. */
  isRecalled: boolean;
};

/** What a reload keeps. `otherMarks` are those of programs for another lab or class. */
type StoredTable = {
  lab: Partial<Lab>;
  marks: RowMark[];
  unmarked?: string[];
  skipped?: number;
  otherMarks?: RowMark[];
};

/** In characters. The marks come first, and the programs are kept only if they are short. */
const MOST_STORED_SOURCE = 1_000_000;

export function classOf(files: Submission[], skipped: number): Class {
  const rows = files.toSorted((a, b) => byPath(a.path, b.path)).map((file) => ({ file, mark: signal(null) }));
  return { rows, python: new PythonFiles(files), skipped, answers: {}, isRecalled: false };
}

const current = signal(classOf([], 0));
const progress = signal<Progress | null>(null);
/** Running a class takes minutes, so every program's mark is kept, whichever class and lab are on screen. */
const programMarks = new Map<string, RowMark>();
/** Programs have been run since the last CSV. */
const hasNewMarks = signal(false);
const storedTable = kept<StoredTable | null>("marks", null);
const storedSources = kept<Record<string, string>>("marked-programs", {});
const judge = new Judge();
let work = new AbortController();

export const shownClass = computed(() => current.value);
export const classRows = computed<Row[]>(() => current.value.rows);
export const lab = computed<Lab | null>(() => {
  const { n, task } = current.value.answers;
  return n && task ? { n, task } : null;
});
export const markingProgress = computed(() => progress.value);
export const isMarkingFiles = computed(() => progress.value?.of === "file");
export const isTableSaved = computed(() => storedTable.isSaved);

export const awaitsRun = ({ file, mark }: Row): boolean =>
  isPython(file.path) && mark.value?.kind === "not run" && !mark.value.programKey;

/** After a reload, programs can be run only if their texts were stored. */
export const canRunPrograms = computed(() => !current.value.isRecalled || Object.keys(storedSources.value).length > 0);

export function cancelMarking(): void {
  work.abort();
  judge.stop();
  progress.value = null;
}

/** An effect that stores the table as it changes. Outputs are marked too fast to store each one. */
export function keepTable(): void {
  const { rows, answers, skipped } = current.value;
  if (rows.length === 0 && !untracked(() => storedTable.value)) return;
  const isBusy = isMarkingFiles.value;
  const all = rows.map(({ mark }) => (isBusy ? mark.peek() : mark.value));
  const marks = all.filter((mark) => mark !== null);
  const unmarked = rows.filter((_, at) => !all[at]).map(({ file }) => file.path);
  const shown = new Set(marks.map(({ programKey }) => programKey));
  const otherMarks = [...programMarks.values()].filter(({ programKey }) => !shown.has(programKey));
  storedTable.value = rows.length > 0 ? { lab: answers, marks, unmarked, skipped, otherMarks } : null;
}

export function recallTable(): void {
  const [table, sources] = [storedTable.value, storedSources.value];
  if (!table) return;
  const { marks, unmarked = [], skipped = 0, otherMarks = [] } = table;
  for (const mark of [...marks, ...otherMarks]) if (mark.programKey) programMarks.set(mark.programKey, mark);
  const cause = "the page was reloaded, so open the class again";
  const files = [...marks.map(({ file }) => file), ...unmarked].map((path) => failing(path, cause));
  const [recalled, byFile] = [classOf(files, skipped), new Map(marks.map((mark) => [mark.file, mark]))];
  for (const { file, mark } of recalled.rows) mark.value = byFile.get(file.path) ?? null;
  for (const [path, source] of Object.entries(sources)) recalled.python.sources.set(path, source);
  current.value = { ...recalled, answers: table.lab, isRecalled: true };
}

function keepSources(): void {
  const { sources } = current.value.python;
  const length = [...sources.values()].reduce((sum, source) => sum + source.length, 0);
  storedSources.value = length < MOST_STORED_SOURCE ? Object.fromEntries(sources) : {};
}

/** An effect that has the browser ask before the page is left, while that would end marks that took long to get. */
export function guardMarks(): (() => void) | undefined {
  if (!hasNewMarks.value || current.value.rows.length === 0) return;
  const listening = new AbortController();
  addEventListener("beforeunload", (event) => event.preventDefault(), listening);
  return () => listening.abort();
}

async function markEach(
  of: Progress["of"],
  due: OwnRow[],
  mark: (file: Submission, cancelled: AbortSignal) => Promise<RowMark>,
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
  if (of === "file") keepSources();
}

/** The name of the zip or folder is left out, since a second download has another. */
const keyOf = ({ path }: Submission, program: ProgramFiles, { n, task }: Lab): string =>
  `${n} ${task} ${fingerprint(JSON.stringify(program))} ${path.slice(path.indexOf("/") + 1)}`;

/** Marks the files that have no mark yet. It runs no program, but one that has run before gets its mark back. */
export function markOutputs(): void {
  const [asked, { rows, python }] = [lab.value, current.value];
  if (!asked) return;
  const due = rows.filter(({ mark }) => !mark.value);
  markEach("file", due, async (file, cancelled) => {
    const program = isPython(file.path) && (await python.program(file).catch(() => null));
    const earlier = program && programMarks.get(keyOf(file, program, asked));
    if (earlier) return { ...earlier, file: file.path };
    return markFile(file, asked.task, MAX_SIZES.bytes, async (bytes) => {
      const text = await decode(bytes);
      cancelled.throwIfAborted();
      return judge.call("markOutput", text, asked);
    });
  });
}

export function runPrograms(): void {
  const [asked, { rows, python }] = [lab.value, current.value];
  if (!asked) return;
  markEach("program", rows.filter(awaitsRun), async (file, cancelled) => {
    const program = await python.program(file).catch((error: Error) => error);
    if (program instanceof Error) return unopened(file.path, asked.task, program.message);
    const mark = (await python.isPartOfMain(file))
      ? notRun(file.path, asked.task, "It is a part of main.py, whose row has the mark.")
      : await markProgram(file.path, program, asked, judge, cancelled);
    const programKey = keyOf(file, program, asked);
    programMarks.set(programKey, { ...mark, programKey });
    hasNewMarks.value = true;
    return { ...mark, programKey };
  });
}

export function judgeAsLab({ n, task: asked }: Lab): void {
  setGivenSize(n);
  task.value = asked;
}

export function answerLab(part: Partial<Lab>): void {
  batch(() => {
    current.value = { ...current.value, answers: { ...current.value.answers, ...part } };
    for (const { mark } of current.value.rows) mark.value = null;
    if (lab.value) judgeAsLab(lab.value);
    markOutputs();
  });
}

/** A class that is opened again after a reload goes on with its lab. */
export function showClass(next: Class): void {
  const before = current.value;
  const paths = new Set(next.rows.map(({ file }) => file.path));
  const goesOn = before.isRecalled && !next.answers.n && before.rows.every(({ file }) => paths.has(file.path));
  batch(() => {
    cancelMarking();
    current.value = next;
    keepSources();
    if (goesOn) answerLab(before.answers);
  });
}

export function downloadMarks(): void {
  download("queenstep-marks.csv", toCsv(current.value.rows.flatMap(({ mark }) => mark.value ?? [])));
  hasNewMarks.value = false;
}
