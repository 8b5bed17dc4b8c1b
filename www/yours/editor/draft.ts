// The text in the editor. What is typed joins the history at once, and whatever replaces it says so.

import { batch, computed, signal, untracked } from "@preact/signals";
import type { Task } from "../../engine/engine.ts";
import { visit } from "../../state/link/visit.ts";
import { plural } from "../../ui/format.ts";
import { store, stored, storedKeys } from "../../ui/storage.ts";
import type { MoveLines } from "../compiled/copy/copy.ts";
import { recognise } from "../compiled/language.ts";
import { owedProgramStep, packedProgram, task } from "../store.ts";
import {
  type Draft,
  fingerprint,
  type KeptDraft,
  keep,
  keptDrafts,
  newKey,
  storedDraft,
  storedText,
} from "./drafts.ts";
import { deletesLine, onlyDeletes, replacesLines } from "./edits.ts";
import type { News } from "./NewsLine.tsx";
import { applySettings, changeProgram, isSameProgram, programSettings } from "./programSettings.ts";
import { lineAfterEdit, linesOf } from "./sourceLines.ts";

const EDITOR_PREFIX = "queenstep.editor.";
const FIRST: Draft = { source: "", task: "all", origins: [], time: null };

const editorKey = (): string => EDITOR_PREFIX + visit();

/** For a reload, which must not bring up what another tab wrote since. */
function remember(shown: Draft): Draft {
  if (!store(editorKey(), storedText(shown), "sessionStorage")) store(editorKey(), "", "sessionStorage");
  return shown;
}

/** Whether this tab had a text in the editor before it was reloaded. */
export const hadDraft = (): boolean => stored(editorKey(), "sessionStorage") !== "";

/** Null until it changes. Storage is slow to open, so it is read only once it is needed. */
const changed = signal<Draft | null>(null);
const current = computed(
  () => changed.value ?? storedDraft(editorKey(), "sessionStorage") ?? remember(untracked(keptDrafts)[0] ?? FIRST),
);
/** Where typing is kept. It is always a key that this page made, and null until the first edit of a text. */
let ownKey: string | null = null;

export const draft = computed(() => current.value.source);
export const draftLanguage = computed(() => current.value.language ?? recognise(draft.value));
export const chosenLanguage = computed(() => current.value.language);
export const chosenMoveLines = computed(() => current.value.moveLines);

const news = signal<News | null>(null);
/** What last replaced the text. Unlike a notice it outlasts a step, and goes at the next edit. */
export const draftNews = computed(() => news.value);

export function dismissDraftNews(): void {
  news.value = null;
}

function show(next: Draft): void {
  batch(() => {
    [changed.value, news.value] = [remember(next), null];
    [packedProgram.value, owedProgramStep.value] = [null, null];
  });
}

function moveLinesAfterEdit({ moveLines, source }: Draft, edited: string): MoveLines | undefined {
  if (!moveLines) return undefined;
  const [before, after] = [linesOf(source), linesOf(edited)];
  const follow = (lines: number[]): number[] => lines.flatMap((line) => lineAfterEdit(line, before, after) ?? []);
  return { place: follow(moveLines.place), lift: follow(moveLines.lift) };
}

/** The draft as it stood before the deletions that are under way, until it is kept. */
let beforeDeleting: Draft | "kept" | null = null;

/** The draft that an edit takes the user's lines away from, if it does. */
function lostByEdit(before: Draft, source: string, selected: number): Draft | null {
  const isReplaced = replacesLines(before.source, source, selected);
  if (isReplaced || !onlyDeletes(before.source, source)) {
    beforeDeleting = null;
    return isReplaced ? before : null;
  }
  beforeDeleting ??= before;
  const whole = beforeDeleting;
  if (whole === "kept" || !deletesLine(whole.source, source)) return null;
  beforeDeleting = "kept";
  return whole;
}

/** `selected` is the length of the selection that the edit replaced. */
export function editDraft(source: string, selected: number = 0): void {
  const before = current.value;
  // A text area holds every line end as a line feed, which is no edit.
  if (source === before.source || source === before.source.replace(/\r\n?/g, "\n")) return;
  const lost = lostByEdit(before, source, selected);
  const isAnother = before.source.trim() === "" || (lost !== null && !isSameProgram(lost.source, source));
  if (lost && lost !== before) keepOnce(lost);
  if (ownKey === null || lost === before) {
    setAside();
    ownKey = newKey();
  }
  const choices = isAnother ? {} : { language: before.language, moveLines: moveLinesAfterEdit(before, source) };
  const next = { source, task: task.value, origins: before.origins, time: Date.now(), ...choices };
  keep(ownKey, source.trim() ? next : null);
  batch(() => {
    show(next);
    if (isAnother) changeProgram(before.source, source, "edited");
    if (lost?.time != null && selected > before.source.length / 2) {
      const act = (): unknown => (isAnother ? swap : swapWithinWork)(before, "the earlier text");
      news.value = { text: "Your earlier text is kept under Programs.", actions: [{ label: "Undo", act }] };
    }
  });
}

/** Corrects what was recognised in the text. */
export function correctDraft(choices: Pick<Draft, "language" | "moveLines">): void {
  const next = { ...current.value, ...choices };
  if (ownKey !== null && next.source.trim()) keep(ownKey, next);
  show(next);
}

function keepOnce(left: Draft): void {
  if (left.time !== null && left.source.trim() && !keptDrafts().some(({ source }) => source === left.source))
    keep(newKey(), left);
}

/** Ends the typing into one draft. Another tab may have deleted it while it was in use here. */
function setAside(): void {
  [ownKey, beforeDeleting] = [null, null];
  keepOnce(current.value);
}

/** Puts `next` in the editor, and returns the news of that. */
function swap(next: Draft, what: string, taskBefore: Task | null = task.value): News {
  const before = { ...current.value, task: taskBefore };
  batch(() => {
    setAside();
    show(next);
    changeProgram(before.source, next.source, "opened");
    task.value = next.task ?? task.value;
  });
  const where = before.time !== null && before.source.trim() ? " Your draft is kept under Programs." : "";
  return { text: `Opened ${what}.${where}`, actions: [{ label: "Undo", act: () => swap(before, "") }] };
}

/** Swaps in a text that is the same work, so that the settings stay. */
function swapWithinWork(next: Draft, what: string): void {
  const settings = programSettings();
  batch(() => {
    news.value = swap(next, what);
    applySettings(settings);
  });
}

/** A text that can be had again, and so joins the history only once it is edited. */
function unedited(source: string, task: Task): Draft {
  const inherited = keptDrafts().find((kept) => kept.source === source)?.origins ?? [];
  return { source, task, origins: [...new Set([fingerprint(source), ...inherited])], time: null };
}

export function openDraft(next: Draft, what: string = "an earlier draft"): void {
  const hadText = draft.value.trim() !== "";
  if (next.source === draft.value) task.value = next.task ?? task.value;
  else {
    const told = swap(next, what);
    if (hadText) news.value = told;
  }
}

/** `what` follows “Opened” in the news. */
export function replaceDraft(source: string, nextTask: Task = task.value, what: string = "another program"): void {
  openDraft(unedited(source, nextTask), what);
}

/** Puts the repaired text in the editor as a new draft, and keeps the old one. */
export function repairDraft(source: string): void {
  swapWithinWork({ ...current.value, source, task: task.value, time: Date.now() }, "the repaired text");
  setAside();
}

/** Deletes the drafts that have this text, or else all. One that is in the editor leaves that too. */
export function deleteDrafts(only?: string): void {
  const [before, doomed] = [current.value, keptDrafts().filter(({ source }) => source === (only ?? source))];
  const isShown = before.source === (only ?? before.source);
  const act = (): void =>
    batch(() => {
      for (const { key, ...kept } of doomed) keep(newKey(), kept);
      if (isShown) swap(before, "");
      news.value = null;
    });
  batch(() => {
    for (const { key } of doomed) keep(key, null);
    for (const key of storedKeys(EDITOR_PREFIX, "sessionStorage")) {
      if (only === undefined || storedDraft(key, "sessionStorage")?.source === only) store(key, "", "sessionStorage");
    }
    if (isShown) {
      ownKey = null;
      show(FIRST);
      changeProgram(before.source, FIRST.source, "opened");
    }
    const count = new Set(doomed.map(({ source }) => source)).size;
    news.value = { text: `Deleted ${plural(count, "draft")}.`, actions: [{ label: "Undo", act }] };
  });
}

function workOn(linked: string): KeptDraft | undefined {
  const origin = fingerprint(linked);
  const work = keptDrafts().find(({ origins }) => origins.includes(origin));
  return work?.source === linked ? undefined : work;
}

/** Shows a link's program. If the user has worked on that link before, the news offers that work. */
export function openLinkedDraft(source: string, choices: Pick<Draft, "language" | "moveLines">): void {
  const [work, linked] = [workOn(source), unedited(source, task.value)];
  const isFirstText = current.value === FIRST;
  const told = source === draft.value ? null : swap(linked, "the link's program", current.value.task);
  if (isFirstText && !told) show(linked);
  if (choices.language || choices.moveLines) correctDraft(choices);
  news.value = isFirstText ? null : told;
  if (!work) return;
  // The link's task and input are the lab's, and stay.
  const act = (): void => swapWithinWork({ ...work, task: task.value }, "your work");
  news.value = {
    text: "Opened a link that you worked on.",
    actions: [{ label: "Resume", act }, ...(told?.actions ?? [])],
  };
}
