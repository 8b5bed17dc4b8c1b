import { effect } from "@preact/signals";
import { changeView } from "../state/address.ts";
import { present } from "../state/store.ts";

/** A clicker's start button sends F5 and Escape in turn, so after Escape, F5 presents again. */
let leftByEscape = false;

export function startPresenting(): void {
  changeView("watch");
  present.value ??= "board";
  // Where full screen is refused or missing, the layout alone will do.
  document.documentElement.requestFullscreen?.().catch(() => {});
}

export function stopPresenting(byEscape: boolean = false): void {
  if (present.value) leftByEscape = byEscape;
  present.value = null;
}

export const takesF5 = (): boolean => present.value !== null || leftByEscape;

// In full screen the browser keeps Escape to itself.
document.addEventListener("fullscreenchange", () => document.fullscreenElement || stopPresenting(true));

effect(() => {
  if (!present.value && document.fullscreenElement) document.exitFullscreen().catch(() => {});
});
