// Which of Watch's panels is showing.
import { signal } from "@preact/signals";

export const PANEL_TITLES = {
  code: "Code",
  stack: "Call stack",
  bug: "Bug",
  tree: "Search tree",
  solutions: "Solutions",
  cost: "Cost",
};
export type PanelId = keyof typeof PANEL_TITLES;

/** Null until the user chooses one. */
export const chosenPanel = signal<PanelId | null>(null);

/** The tabbed panel has the whole window. */
export const expanded = signal(false);
