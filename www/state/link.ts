// The link format, as docs/links.md describes it. Released links must open the same for good.
import { ALGORITHMS } from "../algorithms.ts";
import { type Algorithm, MAX_SIZES } from "../engine/engine.ts";
import { LANGUAGES, type Language } from "../listings/listing.ts";
import { keysOf, quoted, wholeNumber } from "../ui/format.ts";
import { type Pair, refusalOf, type Setup } from "./setup.ts";

export const VIEWS = { watch: "Watch", compare: "Compare", count: "Count" };
export type View = keyof typeof VIEWS;

export const LANES = { min: 2, max: 4 };
export type Race = { lanes: Algorithm[]; until: "first" | "end"; clock: number };

export type Link = { setup: Setup; step: number; lang: Language; view: View; race: Race };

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
    const items = [...new Set(text.split(",").filter(Boolean))];
    if (!items.every((item) => /^\d+-\d+$/.test(item))) return undefined;
    return items.map((item) => item.split("-").map(Number) as Pair);
  },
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

  const link: Link = {
    setup,
    step: key("step", between(0), 0),
    lang: key("lang", oneOf(keysOf(LANGUAGES)), "python"),
    view: key("view", oneOf(keysOf(VIEWS)), "watch"),
    race: {
      lanes: key("lanes", lanes, ["brute-force", "sets", "forward-checking"]),
      until: key("until", oneOf(["first", "end"]), "first"),
      clock: Math.min(key("clock", between(0), 0), Number.MAX_SAFE_INTEGER),
    },
  };
  return { link, problems };
}

export function formatLink({ setup, step, lang, view, race }: Link): string {
  const list = (pairs: Pair[]): string => pairs.map((pair) => pair.join("-")).join(",");
  const values = {
    n: setup.n,
    algorithm: setup.algorithm,
    step: Math.min(step, Number.MAX_SAFE_INTEGER),
    lang,
    given: list(setup.given),
    blocked: list(setup.blocked),
    view,
    ...(view === "compare" && race),
  };
  const written = Object.entries(values).filter(([, value]) => value !== "");
  return `#${written.map(([name, value]) => `${name}=${value}`).join("&")}`;
}
