// The link format, as docs/links.md describes it. Released links must open the same for good.

import { ALGORITHMS } from "../../content/algorithms.ts";
import type { BugChoice } from "../../content/bugs.ts";
import { BUGS } from "../../content/bugs.ts";
import { LESSONS } from "../../content/lessons/catalogue.ts";
import { LANGUAGES, type Language } from "../../content/listings/listing.ts";
import type { Task, Topic } from "../../engine/engine.ts";
import { type Algorithm, type Bug, MAX_SIZES } from "../../engine/engine.ts";
import { type Pair, refusalOf, type Setup, suitsBugs } from "../../engine/setup.ts";
import { keysOf } from "../../ui/collections.ts";
import { quoted, wholeNumber } from "../../ui/format.ts";
import type { Marks } from "../../yours/compiled/copy/copy.ts";
import type { SourceLanguage } from "../../yours/compiled/copy/language.ts";
import { SOURCE_LANGUAGES } from "../../yours/editor/sourceLanguages.ts";
import { PYTHON_LIMITS } from "../../yours/python/limits.ts";

export const VIEWS = {
  watch: "Watch",
  compare: "Compare",
  practice: "Practice",
  code: "Your code",
  check: "Your code",
  count: "Count",
};
export type View = keyof typeof VIEWS;

export const canPresent = (view: View): boolean => view !== "count" && view !== "check";

const PANEL_IDS = ["code", "stack", "bug", "tree", "solutions", "cost", "setup", "verdict", "output"] as const;
export type PanelId = (typeof PANEL_IDS)[number];
export type Labels = "none" | "sum" | "difference";

export const LANES = { min: 2, max: 4 };
export type Race = { lanes: Algorithm[]; until: "first" | "end"; clock: number };

/** `question` counts from 1. */
export type Practice = { mode: "predict" | "solve"; round: number; question: number; queens: Pair[] };

export const FIRST_RACE: Race = { lanes: ["brute-force", "sets", "forward-checking"], until: "first", clock: 0 };
export const FIRST_PRACTICE: Practice = { mode: "predict", round: 1, question: 1, queens: [] };

export type Link = {
  setup: Setup;
  step: number;
  lang: Language;
  view: View;
  race: Race;
  practice: Practice;
  /** `point` counts from 1. */
  lesson: { name: string; point: number } | null;
  /** Null unless presenting. In Watch, what stands beside the narration. */
  present: "board" | "code" | "stack" | "tree" | null;
  embed: boolean;
  /** The tree shows rejected squares. */
  twigs: boolean;
  /** The tree numbers its nodes in the order of their visit. */
  visits: boolean;
  /** Those of the given queens that were placed in Solve by hand. */
  handed: Pair[];
  /** The open panel of Watch. Null leaves it to the screen. */
  panel: PanelId | null;
  /** The number that labels each square. */
  labels: Labels;
  /** The program of Your code, packed. Null leaves its language, and the lines that move a queen, to be found. */
  program: string | null;
  language: SourceLanguage | null;
  marks: Marks | null;
  /** The pasted text, packed, and the size that it is judged at, or 0. */
  output: string | null;
  size: number;
  task: Task;
  input: string;
  seed: number | null;
  /** The program's board is drawn transposed. */
  flip: boolean;
  /** What the user says that the program is about, and what labels its calls. */
  about: Topic | null;
  label: string;
  /** A faulty program that runs in place of the algorithm. */
  bug: (BugChoice & { hidden: boolean }) | null;
};

/** How to read one key: its value, or undefined if the text is not one of those `allowed`. */
type Reader<Value> = { allowed: string; read: (text: string) => Value | undefined };

function oneOf<Name extends string>(names: Name[]): Reader<Name> {
  return { allowed: `one of ${names.join(", ")}`, read: (text) => names.find((name) => name === text) };
}

function between(min: number, max: number = Number.POSITIVE_INFINITY): Reader<number> {
  return {
    allowed: `a whole number from ${min} ${Number.isFinite(max) ? `to ${max}` : "up"}`,
    read: (text) => wholeNumber(text, min, max),
  };
}

const squares: Reader<Pair[]> = {
  allowed: "a list of row-col squares, such as 4-1,3-3",
  read(text) {
    const items = text.split(",").filter(Boolean);
    if (!items.every((item) => /^\d{1,9}-\d{1,9}$/.test(item))) return undefined;
    const pairs = items.map((item) => item.split("-").map(Number) as Pair);
    return [...new Map(pairs.map((pair) => [String(pair), pair])).values()];
  },
};

function handPlaced({ n, given, blocked }: Setup): Reader<Pair[]> {
  const taken = [...given, ...blocked].map(String);
  return {
    allowed: `at most ${n - given.length} free row-col squares of the board`,
    read(text) {
      const queens = squares.read(text);
      const fit = queens?.every((pair) => Math.max(...pair) < n && !taken.includes(String(pair)));
      return queens && fit && queens.length + given.length <= n ? queens : undefined;
    },
  };
}

const packed: Reader<string> = { allowed: "base64url text", read: (text) => text.match(/^([\w-]+)=*$/)?.[1] };

const lineNumbers: Reader<number[]> = {
  allowed: "a list of line numbers, such as 12,14",
  read: (text) => (/^[1-9]\d{0,5}(,[1-9]\d{0,5})*$/.test(text) ? text.split(",").map(Number) : undefined),
};

const escaped = (text: string): string => String(new URLSearchParams({ "": text })).slice(1);

const answers: Reader<string> = {
  allowed: `at most ${PYTHON_LIMITS.input} characters`,
  read: (text) => (text.length <= PYTHON_LIMITS.input ? text : undefined),
};

const algorithm = oneOf(keysOf(ALGORITHMS));

const lanes: Reader<Algorithm[]> = {
  allowed: `${LANES.min} to ${LANES.max} algorithms, such as brute-force,sets`,
  read(text) {
    const names = text.split(",").map(algorithm.read);
    return names.length >= LANES.min && names.length <= LANES.max && names.every((name) => name !== undefined)
      ? names
      : undefined;
  },
};

/** A bad value gets its default and a line in `problems`; the other keys still apply. */
export function parseLink(fragment: string): { link: Link; problems: string[] } {
  const params = new URLSearchParams(fragment.replace(/^#/, ""));
  const problems: string[] = [];

  function key<Value>(name: string, { allowed, read }: Reader<Value>, fallback: Value): Value {
    const text = params.get(name);
    if (text === null) return fallback;
    const value = read(text);
    if (value === undefined)
      problems.push(`The link's ${name} was ignored: it must be ${allowed}, not ${quoted(text)}.`);
    return value ?? fallback;
  }

  const name = key<string | null>("lesson", oneOf(keysOf(LESSONS)), null);
  const points = LESSONS[name ?? ""]?.points ?? [];
  const lesson = name ? { name, point: key("point", between(1, points.length), 1) } : null;
  // A lesson's point supplies the keys that the link leaves out.
  for (const [name, value] of new URLSearchParams(points[(lesson?.point ?? 0) - 1]?.at)) {
    if (!params.has(name)) params.set(name, value);
  }

  const setup: Setup = {
    n: key("n", between(1, MAX_SIZES.search), 4),
    algorithm: key("algorithm", algorithm, "sets"),
    given: [],
    blocked: [],
  };
  for (const list of ["blocked", "given"] as const) {
    const listed = key(list, squares, []);
    const refusal = listed.length > 0 && refusalOf({ ...setup, [list]: listed });
    if (refusal) problems.push(`The link's ${list} was ignored: ${refusal}.`);
    else setup[list] = listed;
  }

  const mystery = key("mystery", between(1, keysOf(BUGS).length), 0);
  const bugName =
    keysOf(BUGS).find((name) => BUGS[name].mystery === mystery) ?? key<Bug | null>("bug", oneOf(keysOf(BUGS)), null);
  if (bugName && !suitsBugs(setup)) {
    problems.push(
      `The link's bug was ignored: it needs the algorithm sets, no puzzle, and n from 1 to ${MAX_SIZES.bug}.`,
    );
  }

  const view = key(
    "view",
    oneOf(keysOf(VIEWS)),
    params.has("program") ? "code" : params.has("output") ? "check" : "watch",
  );
  const marks = { place: key("place", lineNumbers, []), lift: key("lift", lineNumbers, []) };
  const link: Link = {
    setup,
    step: key("step", between(0), 0),
    lang: key("lang", oneOf(keysOf(LANGUAGES)), "python"),
    view,
    practice: {
      mode: key("mode", oneOf(["predict", "solve"]), FIRST_PRACTICE.mode),
      round: key("round", between(1, 2 ** 32 - 1), 1),
      question: key("question", between(1, MAX_SIZES.round), 1),
      queens: key("queens", handPlaced(setup), []),
    },
    lesson: view === "watch" ? lesson : null,
    present: canPresent(view) ? key<Link["present"]>("present", oneOf(["board", "code", "stack", "tree"]), null) : null,
    bug:
      bugName && suitsBugs(setup)
        ? {
            name: bugName,
            hidden: mystery > 0,
            mirrored: key("mirrored", between(0, 1), 0) === 1 && "mirrored" in BUGS[bugName],
          }
        : null,
    embed: key("embed", between(0, 1), 0) === 1,
    twigs: key("twigs", between(0, 1), 0) === 1,
    visits: key("visits", between(0, 1), 0) === 1,
    handed: key("handed", squares, []).filter((pair) => setup.given.map(String).includes(String(pair))),
    panel: key<Link["panel"]>("panel", oneOf([...PANEL_IDS]), LESSONS[name ?? ""]?.panel ?? null),
    labels: key("labels", oneOf(["none", "sum", "difference"]), "none"),
    program: key<string | null>("program", packed, null),
    language: key<Link["language"]>("language", oneOf(keysOf(SOURCE_LANGUAGES)), null),
    marks: marks.place.length + marks.lift.length > 0 ? marks : null,
    output: key<string | null>("output", packed, null),
    size: key("size", between(1, MAX_SIZES.check), 0),
    task: key("task", oneOf(["all", "boards", "one"]), "all"),
    input: key("input", answers, ""),
    seed: key<number | null>("seed", between(1, 2 ** 31), null),
    flip: key("flip", between(0, 1), 0) === 1,
    about: key<Topic | null>("about", oneOf(["queens", "other"]), null),
    label: key("label", answers, ""),
    race: {
      lanes: key("lanes", lanes, FIRST_RACE.lanes),
      until: key("until", oneOf(["first", "end"]), FIRST_RACE.until),
      clock: Math.min(key("clock", between(0), 0), Number.MAX_SAFE_INTEGER),
    },
  };
  return { link, problems };
}

export function formatLink(link: Link): string {
  const { setup, step, lang, view, race, practice, lesson, present, embed, twigs, bug, panel, labels, program, task } =
    link;
  const list = (pairs: Pair[]): string => pairs.map((pair) => pair.join("-")).join(",");
  const hasProgram = view === "code" && Boolean(program);
  const values = {
    n: setup.n,
    algorithm: setup.algorithm,
    step: Math.min(step, Number.MAX_SAFE_INTEGER),
    lang,
    given: list(setup.given),
    blocked: list(setup.blocked),
    handed: list(link.handed),
    view,
    ...(view === "compare" && race),
    ...(view === "practice" && { ...practice, queens: list(practice.queens) }),
    ...(lesson && { lesson: lesson.name, point: lesson.point }),
    ...(bug && (bug.hidden ? { mystery: BUGS[bug.name].mystery } : { bug: bug.name })),
    mirrored: bug?.mirrored ? 1 : "",
    panel: panel ?? "",
    // A lesson's point would otherwise supply its own.
    labels: labels === "none" && !lesson ? "" : labels,
    twigs: twigs ? 1 : "",
    visits: link.visits ? 1 : "",
    present: present ?? "",
    embed: embed ? 1 : "",
    task: task === "all" ? "" : task,
    ...(view === "code" && {
      input: escaped(link.input),
      seed: link.seed ?? "",
      about: link.about ?? "",
      label: escaped(link.label),
    }),
    flip: view === "code" && link.flip ? 1 : "",
    ...(hasProgram && {
      language: link.language ?? "",
      place: link.marks?.place.join() ?? "",
      lift: link.marks?.lift.join() ?? "",
    }),
    ...((view === "check" || hasProgram) && link.output && { size: link.size || "", output: link.output }),
    program: hasProgram ? program : "",
  };
  const written = Object.entries(values).filter(([, value]) => value !== "");
  return `#${written.map(([name, value]) => `${name}=${value}`).join("&")}`;
}
