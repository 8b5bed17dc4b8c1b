// This page among its tab's pages and frames, and what it keeps through a reload.

import { computed, signal } from "@preact/signals";
import { store, stored } from "../ui/storage.ts";

let [visitName, isReturn] = ["", false];

/** The page's history entries carry this name, so that it outlasts a reload. */
export const visit = (): string => visitName;

export function beginVisit(): void {
  isReturn = Boolean(history.state?.visit);
  visitName = isReturn ? history.state.visit : Math.random().toString(36).slice(2);
}

/** In characters. A tab may store about five million, and the editor's text must always find room. */
const LONGEST = 1_500_000;

/** A signal of plain data, which starts where it was before a reload. */
export function kept<Value>(name: string, initial: Value): { value: Value } {
  const key = (): string => `queenstep.${name}.${visit()}`;
  const cell = computed(() => {
    // Storage is slow to open, and the first screen should not wait for it.
    const text = isReturn && stored(key(), "sessionStorage");
    return signal<Value>(text ? JSON.parse(text) : initial);
  });
  return {
    get value(): Value {
      return cell.value.value;
    },
    set value(next: Value) {
      const text = JSON.stringify(next);
      // A value that finds no room must not leave an older one to come back.
      if (text.length > LONGEST || !store(key(), text, "sessionStorage")) store(key(), "", "sessionStorage");
      cell.peek().value = next;
    },
  };
}
