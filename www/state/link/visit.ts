// This page among its tab's pages and frames, and what it keeps through a reload.

import { batch, computed, signal } from "@preact/signals";
import { store, stored } from "../../ui/storage.ts";

let [visitName, isReturn] = ["", false];

/** The page's history entries carry this name, so that it outlasts a reload. */
export const visit = (): string => visitName;

const keyOf = (name: string): string => `queenstep.${name}.${visitName}`;

/** Session storage also comes back with a reopened tab or a restored session, perhaps for someone else. */
function wasReloaded(): boolean {
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  // Chrome unloads a tab in the background to save memory.
  return load?.type === "reload" || Reflect.get(document, "wasDiscarded") === true;
}

/** What is kept under `privateNames` outlasts a reload, and nothing else. */
export function beginVisit(privateNames: string[]): void {
  isReturn = Boolean(history.state?.visit);
  visitName = isReturn ? history.state.visit : Math.random().toString(36).slice(2);
  if (isReturn && !wasReloaded()) for (const name of privateNames) store(keyOf(name), "", "sessionStorage");
}

/** In characters. A tab may store about five million, and the editor's text must always find room. */
const [MOST_STORED, ROOM_FOR_EDITOR] = [5_000_000, 150_000];

function storeLeavingRoom(key: string, text: string): boolean {
  const hasRoom = (): boolean =>
    text.length < ROOM_FOR_EDITOR / 10 ||
    (store("queenstep.room", " ".repeat(ROOM_FOR_EDITOR), "sessionStorage") &&
      store("queenstep.room", "", "sessionStorage"));
  if (text.length < MOST_STORED && store(key, text, "sessionStorage") && hasRoom()) return true;
  // A value that finds no room must not leave an older one to come back.
  store(key, "", "sessionStorage");
  return false;
}

export type Kept<Value> = { value: Value /** False if a reload would lose it. */; readonly isSaved: boolean };

/** A signal of plain data, which starts where it was before a reload. */
export function kept<Value>(name: string, initial: Value): Kept<Value> {
  function recall(): Value {
    // Storage is slow to open, and the first screen should not wait for it.
    if (!isReturn) return initial;
    const text = stored(keyOf(name), "sessionStorage");
    return text ? JSON.parse(text) : initial;
  }
  const [cell, isSaved] = [computed(() => signal(recall())), signal(true)];
  return {
    get value(): Value {
      return cell.value.value;
    },
    set value(next: Value) {
      const own = cell.peek();
      batch(() => {
        [isSaved.value, own.value] = [storeLeavingRoom(keyOf(name), JSON.stringify(next)), next];
      });
    },
    get isSaved(): boolean {
      return isSaved.value;
    },
  };
}
