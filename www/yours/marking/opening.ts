// Opens what is picked or dropped in Paste output: one output, or a class, and then any of its rows.

import { batch, computed, signal } from "@preact/signals";
import { BlobReader, ZipReader } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { isPython, languageOf, type Mark } from "../../../npm/marks.js";
import { isZip, type Listed, openClass, type Submission } from "../../../npm/submissions.js";
import { MAX_SIZES } from "../../engine/engine.ts";
import { changeSetup, changeView } from "../../state/link/navigation.ts";
import { dismiss, warn } from "../../state/notices.ts";
import { view } from "../../state/read.ts";
import { quoted } from "../../ui/format.ts";
import { replaceDraft } from "../editor/draft.ts";
import { applySettings, NO_SETTINGS } from "../editor/programSettings.ts";
import { offerUndo } from "../output/outputNews.ts";
import { pastedText, replacePastedText, setPastedText } from "../output/pasted.ts";
import { PYTHON_LIMITS, stoppedBecause } from "../python/limits.ts";
import { runProgram, runStage, stopProgram } from "../running/runProgram.ts";
import { goToFault } from "../stepping/position.ts";
import { pythonRun } from "../store.ts";
import { textOf } from "./classFiles.ts";
import { type Class, classOf, judgeAsLab, lab, type Row, showClass, shownClass } from "./marking.ts";
import type { Lab } from "./markProgram.ts";
import { droppedFiles, type Picked } from "./pickedFiles.ts";

/** `text` is what it put in the box. With none, `mark` has all that there is to say. */
const opened = signal<{ file: Submission; text: string; mark?: Mark } | null>(null);
const lastRow = signal<Row | null>(null);
const isListing = signal(false);
/** Counts what the user has asked to open, so that a slow file cannot overtake a later one. */
let openings = 0;

export const chosenRow = computed(() => lastRow.value);
export const isOpeningClass = computed(() => isListing.value);
/** The file that the findings are about. */
export const openedFile = computed(() => (opened.value?.text === pastedText.value ? opened.value : null));

function replaceClass(next: Class, news: string, text: string = openedFile.value ? "" : pastedText.value): void {
  const [before, textBefore] = [shownClass.value, openedFile.value ? "" : pastedText.value];
  batch(() => {
    showClass(next);
    setPastedText(text);
    [opened.value, lastRow.value] = [null, null];
    if (before.rows.length === 0 && text === textBefore) return;
    offerUndo(news, () => {
      showClass(before);
      setPastedText(textBefore);
    });
  });
}

function show(file: Submission, text: string, mark?: Mark): void {
  batch(() => {
    dismiss();
    // Only pasted text needs an Undo, since a file can be opened again.
    if (openedFile.value) setPastedText(text);
    else replacePastedText(text, "The file has taken the place of the text that was pasted.");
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
  const program = await shownClass.value.python.program(file).catch((error: Error) => error);
  if (opening !== openings) return;
  if (program instanceof Error) return refuse(file, program);
  const { source, modules } = program;
  if (source.length > PYTHON_LIMITS.source) return warn(stoppedBecause("source"));
  if (openedFile.value) setPastedText("");
  opened.value = null;
  changeView("code");
  changeSetup({ n });
  replaceDraft(source, task, quoted(file.path));
  applySettings({ ...NO_SETTINGS, submission: { modules } });
  if (runStage.value) stopProgram();
  await runProgram();
  if (view.value === "code" && pythonRun.value?.request.source === source) goToFault();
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

function listedOf({ path, file: pick }: Picked): Listed {
  async function open(): Promise<Submission> {
    const file = await pick();
    return {
      path,
      size: file.size,
      read: async () => new Uint8Array(await file.arrayBuffer()),
      blob: async () => file,
    };
  }
  return { root: path.slice(0, path.indexOf("/") + 1), path, open };
}

/** One plain file is an output to check. Anything more is a class. */
export async function openFiles(picked: Iterable<Picked> | AsyncIterable<Picked>): Promise<void> {
  const opening = ++openings;
  isListing.value = true;
  try {
    const listed: Listed[] = [];
    for await (const each of picked) listed.push(listedOf(each));
    const [first, second] = listed;
    if (first && !second && !isZip(first.path) && !first.root) return await openOutput(await first.open());
    const tools = { zipLibrary: { ZipReader, BlobReader }, locale: navigator.language, maxFileBytes: MAX_SIZES.bytes };
    const { files, skipped } = await openClass(listed, tools);
    if (opening !== openings) return;
    if (files.length === 0) return warn("There are no files in that, or only hidden ones.");
    dismiss();
    replaceClass(classOf(files, skipped), "This class has taken the place of the one before.");
  } catch (error) {
    warn(`Nothing was opened: ${(error as Error).message}.`);
  } finally {
    isListing.value = false;
  }
}

export const openDropped = (drop: DataTransfer): Promise<void> => openFiles(droppedFiles(drop));

export function clearOutputs(): void {
  openings++;
  replaceClass(classOf([], 0), "Cleared.", "");
}
