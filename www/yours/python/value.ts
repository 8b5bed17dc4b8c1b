// A value of the user's program, as it was at one place in the recording.

import type { Journal } from "./journal.ts";
import type { Playhead } from "./playhead.ts";
import { BOX, BOXED, NUMBER, REFERENCE, SEPARATOR, TEXT } from "./wire.ts";

export type Value = {
  text: string;
  /** A list's, tuple's or set's first items, and how many it has. */
  items?: Value[];
  length?: number;
  /** A dict's first entries by the text of their key, or an object's fields. */
  entries?: [string, Value][];
  fields?: [string, Value][];
  /** Values with the same number are one object, which can change. */
  identity?: number;
};

const BRACKETS: Record<string, string> = { list: "[]", tuple: "()", set: "{}", dict: "{}" };
/** Containers may hold each other, and themselves. */
const MOST_CONTAINERS = 150;
const DEEPEST = 4;

/** Its text gives an object inside it by that one's first field alone. */
function objectOf(kind: string, quoted: [string, Value][], identity: number): Value {
  const fields = quoted.map(([name, value]): [string, Value] => [name.slice(1, -1), value]);
  const inner = ({ text, fields }: Value): string =>
    fields && fields.length > 1
      ? `${text.split("(")[0]}(${fields[0]?.[0]}=${fields[0]?.[1].fields ? "…" : fields[0]?.[1].text}, …)`
      : text;
  return { text: `${kind}(${fields.map(([name, value]) => `${name}=${inner(value)}`).join(", ")})`, fields, identity };
}

export function valueAt(journal: Journal, playhead: Playhead, code: number | undefined): Value | undefined {
  let room = MOST_CONTAINERS;
  function container(box: number, depth: number): Value {
    const text = depth < DEEPEST && room-- > 0 && journal.texts[journal.latest(BOX, box, playhead) ?? -1];
    if (!text) return { text: "…" };
    const [shape = "", length = "", ...parts] = text.split(SEPARATOR, 250);
    const items = parts.map((part) =>
      part[0] === REFERENCE ? container(Number(part.slice(1)), depth + 1) : { text: part },
    );
    const pairs = (): [string, Value][] =>
      items.flatMap((it, at) => (at % 2 ? [[items[at - 1]?.text ?? "", it] as [string, Value]] : []));
    if (shape.endsWith("()")) return objectOf(shape.slice(0, -2), pairs(), box);
    const entries = shape === "dict" ? pairs() : undefined;
    const texts = entries?.map(([key, { text }]) => `${key}: ${text}`) ?? items.map(({ text }) => text);
    const isWhole = texts.length >= Number(length);
    const [opening, closing] = BRACKETS[shape] ?? "[]";
    const rest = isWhole ? (shape === "tuple" && texts.length === 1 ? "," : "") : `, … ${length} in all`;
    return {
      text: shape === "set" && texts.length === 0 ? "set()" : opening + texts.join(", ") + rest + closing,
      ...(entries ? { entries } : { items, length: Number(length) }),
      ...(shape !== "tuple" && { identity: box }),
    };
  }
  if (code === undefined) return undefined;
  const [tag, payload] = [code & 3, code >> 2];
  if (tag === BOXED) return container(payload, 0);
  const text = tag === NUMBER ? String(payload) : tag === TEXT ? journal.texts[payload] : undefined;
  return text === undefined ? undefined : { text };
}
