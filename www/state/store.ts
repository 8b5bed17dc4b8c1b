// The page's state. Controls and the link write it; panels only read it.
import { computed, signal } from "@preact/signals";
import { type Overview, Run, type Scene } from "../engine/engine.ts";
import type { Language } from "../listings/listing.ts";
import { type Link, type Practice, parseLink, type Race, type View } from "./link.ts";
import type { Setup } from "./setup.ts";

const { link: start } = parseLink("");

export const setup = signal<Setup>(start.setup);
export const language = signal<Language>(start.lang);
export const view = signal<View>(start.view);
export const race = signal<Race>(start.race);
export const practice = signal<Practice>(start.practice);
export const lesson = signal<Link["lesson"]>(start.lesson);
export const present = signal<Link["present"]>(start.present);
export const bug = signal<Link["bug"]>(start.bug);
export const embed = signal(start.embed);
export const showTwigs = signal(start.twigs);

/** The engine's search for `setup`. It is freed when replaced, so read it afresh each time. */
export const run = signal<Run>(new Run(start.setup));
/** The snapshot that every panel shows. */
export const scene = signal<Scene>(run.value.scene());
/** The whole run's totals, or why there are none. */
export const overview = signal<Overview | "counting" | "too-large" | "failed">(run.value.overview());

/** A seek that is taking longer than a frame. `target` is its step, where that is known. */
export const seeking = signal<{ what: string; target: number | null; reached: number } | null>(null);

export type StepSize = "steps" | "decisions" | "moves";
export const stepSize = signal<StepSize>("steps");
/** Steps a second. */
export const speed = signal(2);
export const pauseAtSolutions = signal(true);
export const playing = signal(false);
/** Above this many steps a second, nothing tweens or flashes. */
export const CALM_SPEED = 3;
export const isRushing = computed(() => playing.value && speed.value > CALM_SPEED);

/** The number that labels each square. */
export const overlay = signal<"none" | "sum" | "difference">("none");

export const notice = signal<{ text: string; tone: "problem" | "info" } | null>(null);

export function warn(text: string): void {
  notice.value = { text, tone: "problem" };
}

export function inform(text: string): void {
  notice.value = { text, tone: "info" };
}

export const totals = computed(() => (typeof overview.value === "string" ? null : overview.value.totals));

export const currentLink = computed<Link>(() => ({
  setup: setup.value,
  step: seeking.value?.target ?? scene.value.state.index,
  lang: language.value,
  view: view.value,
  race: race.value,
  practice: practice.value,
  lesson: lesson.value,
  present: present.value,
  embed: embed.value,
  twigs: showTwigs.value,
  bug: bug.value,
}));
