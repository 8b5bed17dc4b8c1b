// The one door through which another product, Your code, joins the visualizer. The visualizer knows only this file of it.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { ComponentChildren, ComponentType } from "preact";
import type { Task } from "../engine/engine.ts";
import type { Arrival, Link, View } from "./link/shape.ts";
import type { Showing } from "./shapes.ts";

/** What the shell knows from the start. It is small, because every visitor loads it. */
export type Extension = {
  /** The name of its tab. */
  title: string;
  /** Its tab opens the first. */
  views: [View, ...View[]];
  /** Those that a link may open in Present. */
  presentedViews: View[];
  /** Its keys of a link. The shell carries their texts, and does not read them. */
  linkKeys: string[];
  /** The view of a link that names none, if its keys imply one. */
  viewOf(texts: Link["extra"]): View | undefined;
  /** What it keeps through a reload, and must not keep for a restored session. */
  privateNames: string[];
  /** Loads and starts the rest. It is called once, when that is first needed. */
  start(): Promise<Started>;
};

export type Started = {
  Screen: ComponentType;
  /** Its run, while one of its views shows one. */
  showing: ReadonlySignal<Showing | null>;
  /** Its part of the link to this moment. */
  link: ReadonlySignal<Pick<Link, "extra"> & Partial<Pick<Link, "setup" | "step">>>;
  /** Opens its part of a link, and returns whether the link's step is its own. */
  openLink(link: Link, arrival: Arrival): boolean;
  /** Called when the view or the board's size has changed. */
  refresh(): void;
  /** What its view does with a key, in place of what Watch does. */
  keys(): Record<string, () => unknown>;
  /** Opens a lesson's program. */
  openProgram(program: LessonProgram): void;
  present(): Presented;
  share(): Shared;
  /** What a downloaded page can carry besides itself. */
  attachment(): Promise<HTMLElement>;
};

/** A starter to write on, or a listing to run at once. */
export type LessonProgram = { starter: string } | { source: string; task: Task };

/** What Present shows of a run. */
export type Presented = {
  /** `children` are the tree, for a run that has no board. */
  Picture: ComponentType<{ children: ComponentChildren }>;
  /** Null if there is no code to show. */
  Code: ComponentType | null;
  Stack: ComponentType;
  /** Stands above the code or the stack. */
  Note?: ComponentType;
  /** Set while there is only code to show. It stands in place of the playback controls. */
  StartButton?: ComponentType;
};

export type Shared = {
  /** Settles once the link holds all that is on screen. */
  ready: Promise<void>;
  /** Its keys, which may say more than those in the address. */
  extra(): Link["extra"];
  /** Why no link or page could open this, if none could. */
  refusal: string | null;
  needsAttachment: boolean;
};

let registered: Extension | undefined;
let starting: Promise<Started> | undefined;
const started = signal<Started | null>(null);

export function registerExtension(next: Extension): void {
  registered = next;
}

export const extension = (): Extension | undefined => registered;
export const isExtensionView = (view: View): boolean => registered?.views.includes(view) ?? false;
/** Null until it is first needed. */
export const startedExtension = computed(() => started.value);

export function startExtension(): Promise<Started> {
  if (!registered) return Promise.reject(new Error("No extension is registered."));
  starting ??= registered.start().then((parts) => {
    started.value = parts;
    return parts;
  });
  return starting;
}

/** Acts at once, unless the extension is needed and has yet to start. */
export function whenReady(isNeeded: boolean, act: () => void): void {
  if (isNeeded && !started.peek()) startExtension().then(act);
  else act();
}
