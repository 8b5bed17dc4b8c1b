import { effect } from "@preact/signals";
import { changeView } from "../state/address.ts";
import { canPresent } from "../state/link.ts";
import { present, view } from "../state/store.ts";

/** A clicker's start button sends F5 and Escape in turn, so after Escape, F5 presents again. */
let leftByEscape = false;

export function startPresenting(): void {
  if (!canPresent(view.value)) changeView("watch");
  present.value ??= "board";
  // Where full screen is refused or missing, the layout alone will do.
  document.documentElement.requestFullscreen?.().catch(() => {});
}

export function stopPresenting(byEscape: boolean = false): void {
  if (present.value) leftByEscape = byEscape;
  present.value = null;
}

export const takesF5 = (): boolean => present.value !== null || leftByEscape;

/** The page itself is leaving full screen. By the time that is done, F5 may have started presenting again. */
let isLeaving = false;

// In full screen the browser keeps Escape to itself.
document.addEventListener("fullscreenchange", () => {
  if (document.fullscreenElement) return;
  if (!isLeaving) stopPresenting(true);
  isLeaving = false;
});

effect(() => {
  if (present.value || !document.fullscreenElement) return;
  isLeaving = true;
  document.exitFullscreen().catch(() => {
    isLeaving = false;
  });
});
