import { effect } from "@preact/signals";
import { canPresent } from "../link/link.ts";
import { changeView } from "../link/navigation.ts";
import type { Link } from "../link/shape.ts";
import { closeDialog } from "../settings.ts";
import { callTree, hasRun, present, view } from "../store.ts";

export function startPresenting(): void {
  if (!canPresent(view.value) && !hasRun.value) changeView("watch");
  closeDialog();
  present.value ??= callTree.value?.isBesideGrid() ? "code" : "board";
  // Where full screen is refused or missing, the layout alone will do.
  document.documentElement.requestFullscreen?.().catch(() => {});
}

export function stopPresenting(): void {
  present.value = null;
}

export function presentBeside(side: NonNullable<Link["present"]>): void {
  present.value = side;
}

/** The page itself is leaving full screen. By the time that is done, F5 may have started presenting again. */
let isLeaving = false;

export function followFullScreen(): void {
  // In full screen the browser keeps Escape to itself.
  document.addEventListener("fullscreenchange", () => {
    if (document.fullscreenElement) return;
    if (!isLeaving) stopPresenting();
    isLeaving = false;
  });

  effect(() => {
    if (present.value || !document.fullscreenElement) return;
    isLeaving = true;
    document.exitFullscreen().catch(() => {
      isLeaving = false;
    });
  });
}
