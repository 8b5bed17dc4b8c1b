// The shapes of what the store holds. They are here so that the store imports none of the files that write it.

import type { ReadonlySignal, Signal } from "@preact/signals";
import type { Subject } from "../content/subject.ts";
import type { Overview, Run, Scene, TreeNode, TreeView } from "../engine/engine.ts";
import type { Setup } from "../engine/setup.ts";
import type { Surface } from "../ui/surface.ts";

/** A run, and all that the panels know of it. */
export type Showing = {
  run: Run;
  board: Setup;
  subject: Subject;
  stepping: Stepping;
  /** Null for a search on a board. */
  callTree: CallTree | null;
  /** The position that the board and the tree show. */
  scene: Signal<Scene>;
  /** The position that all text shows. It is `scene`, except that it lags when playback is too fast to read. */
  textScene: Signal<Scene>;
  /** The whole run's totals, or why there are none. */
  overview: Signal<Overview | "counting" | "too-large" | "failed">;
};

/** What the playback controls drive: one run, or the lanes of a race. */
export type Track = {
  unit: "step" | "queen";
  /** The position that text shows, and the one that the timeline does. */
  position: ReadonlySignal<number>;
  heading: ReadonlySignal<number>;
  /** Null while it is unknown. */
  end: ReadonlySignal<number | null>;
  isAtStart: ReadonlySignal<boolean>;
  isOver: ReadonlySignal<boolean>;
  goTo: (position: number) => void;
  step: () => void;
  back: () => void;
  /** One frame of playback, in which so many units have come due. */
  advance: (units: number) => void;
};

/** How a run is stepped through. */
export type Stepping = {
  /** The step sizes to choose from, each with its label. With none, there is no choice. */
  sizes(): [id: string, label: string][];
  size(): string;
  chooseSize(id: string): void;
  /** What the controls drive at that size, and which of the run's own steps it stops at. */
  track(): Track;
  stops(): StepSize;
  /** Whether Skip branch has a branch to skip. */
  isInBranch(scene: Scene): boolean;
  /** For a run that has results and no solutions. */
  goToNextResult?(): void;
};

/** The labels of a tree of calls. */
export type CallTree = {
  levels: number;
  /** A grid has the board's place, and the tree stands where a search tree does. */
  isBesideGrid(): boolean;
  /** In pixels: what a leaf needs for its label in full and at its shortest, and the margins around the tree. */
  room(width: number): { label: number; least: number; left: number; above: number; below: number };
  /** Reads the signals that the labels depend on. */
  inputs(): unknown[];
  paint(surface: Surface, view: TreeView, left: number): void;
  /** For a tooltip. */
  describe(node: TreeNode): string;
};

export type Lane = {
  setup: Setup;
  run: Run;
  scene: Scene;
  /** The clock at which it finishes, and its tree's width, once those are known. */
  finish?: number;
  leaves?: number;
};

export type StepSize = "steps" | "decisions" | "moves";
export type DialogName = "help" | "grid" | "lessons" | "share" | "worksheet";
