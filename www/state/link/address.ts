// Keeps the address bar and the store in step.

import { batch, effect } from "@preact/signals";
import { dismiss } from "../notices.ts";
import { currentLink, embed, playing } from "../store.ts";
import { formatLink } from "./link.ts";
import type { Arrival } from "./shape.ts";
import { visit } from "./visit.ts";

// Safari throws after 100 history writes in 30 seconds. A burst and a steady refill stay below that.
const BURST = 36;
/** The part of the burst that a scrub leaves alone, so that the change after it still gets its entry. */
const RESERVE = 12;
const REFILL_MS = 500;
const WHILE_PLAYING_MS = 1000;

let allowance = BURST;
let lastWrite = 0;
let isPending = false;
/** The fragment that the store last agreed with. */
let known = "";

/** A sandboxed frame may have no history. The page works without. */
function record(how: "pushState" | "replaceState", fragment?: string): boolean {
  try {
    history[how]({ visit: visit() }, "", fragment);
    return true;
  } catch {
    return false;
  }
}

function write(wanted: "pushState" | "replaceState", spared: number = 0): void {
  const fragment = formatLink(currentLink.peek());
  // An edited address whose event is still on its way must not be overwritten.
  if (fragment === known || location.hash !== known) return;
  if (available() >= 1 + spared) {
    allowance = available() - 1;
    lastWrite = performance.now();
    if (!record(wanted, fragment)) return;
    // Past a limit of its own, Chrome drops a write without a word.
    known = location.hash;
  }
  if (known !== fragment) writeLater(REFILL_MS);
}

function writeLater(milliseconds: number): void {
  if (isPending) return;
  isPending = true;
  setTimeout(() => {
    isPending = false;
    write("replaceState");
  }, milliseconds);
}

function available(): number {
  return Math.min(BURST, allowance + (performance.now() - lastWrite) / REFILL_MS);
}

/** Makes a change that the browser's Back button undoes. */
export function navigate(change: () => void): void {
  write("replaceState");
  batch(() => {
    dismiss();
    change();
    // An embedded page shares its history with the course page, whose Back button is not ours.
    write(embed.value ? "replaceState" : "pushState");
  });
}

/** Opens the page's address now and whenever it is edited, and from then on writes the store to it. */
export function followAddress(open: (fragment: string, arrival: Arrival) => void): void {
  const read = (ifSeen: Arrival): void => {
    const isSeen = history.state?.visit === visit();
    if (!isSeen) record("replaceState");
    known = location.hash;
    open(known, isSeen ? ifSeen : "link");
  };
  read("reload");
  addEventListener("hashchange", () => location.hash === known || read("history"));
  // Following a link to the very same address wipes the entry's name, and changes nothing else.
  addEventListener("popstate", () => location.hash === known && !history.state && record("replaceState"));
  effect(() => {
    currentLink.value;
    if (playing.value) writeLater(WHILE_PLAYING_MS);
    else write("replaceState", RESERVE);
  });
}
