// What a statement does to its variables and containers.
import { closing, listed, outermost, parts, withoutThis } from "./code.ts";

/** `step` gives an element a value that comes from the container itself, as `x[k]++` and a swap do. */
export type Write = { name: string; indexes: string[]; kind: "set" | "step" | "push" | "pop"; value: string };

const ASSIGNMENT = /(?<![=!<>+\-*/|&^%])=(?!=)/g;
const PUSHES = /^(add|addLast|push|push_back|emplace_back|insert|append|offer)$/;
const POPS = /^(remove|pop|erase|poll|delete|setLength)/;

/** `board[r][c]`, however the language spells it. A declaration gives just its name. */
function elementOf(target: string): Pick<Write, "name" | "indexes"> | null {
  const text = target.replace(/\s*\.\s*(?:get|at)\(([^()]*)\)/g, "[$1]").trim();
  const [whole, name] = /([A-Za-z_][\w.>-]*?)\s*(?:\[ *\]\s*)*$/.exec(outermost(text).replace(/\s/g, " ")) ?? [];
  if (!whole || !name) return null;
  const start = text.length - whole.length;
  const indexes: string[] = [];
  const isDeclared = /[\w>\]]/.test(text.slice(0, start));
  for (let at = text.indexOf("[", start); at >= 0 && !isDeclared; at = text.indexOf("[", at)) {
    const end = closing(text, at);
    if (end < 0) return null;
    indexes.push(text.slice(at + 1, end).trim());
    at = end;
  }
  return { name: name.replace(/.*>(?<!->)/, ""), indexes };
}

function write(target: string, kind: Write["kind"], value: string, index?: string): Write[] {
  const element = elementOf(target);
  if (!element) return [];
  const indexes = index ? [...element.indexes, index] : element.indexes;
  const isStep = kind === "set" && value.split(/\W/).includes(element.name);
  return [{ name: element.name, indexes, kind: isStep ? "step" : kind, value }];
}

function byCall(text: string): Write[] {
  const [, target, method = ""] = /^(?:(.*)(?:\.|->|::))?\s*(\w+)\s*\( *\)$/s.exec(outermost(text)) ?? [];
  const [first = "", second, third] = listed(text.slice(outermost(text).lastIndexOf("(") + 1, -1));
  const owner = text.slice(0, target?.length ?? 0);
  if (method === "swap" && second && !third) return [first, second].flatMap((it) => write(it, "step", ""));
  if (!owner) return [];
  if (/^(set|put|add|setCharAt)$/.test(method) && second) return write(owner, "set", second, first);
  if (PUSHES.test(method)) return write(owner, "push", second ? `{${first}, ${second}}` : first);
  return POPS.test(method) ? write(owner, "pop", first) : [];
}

export function writesIn(code: string): Write[] {
  return parts(withoutThis(code), /[,;]/g).flatMap(({ text }): Write[] => {
    const [, updated] = /^(.*?)(?:[+\-*/|&^%]|<<|>>)=/s.exec(outermost(text)) ?? [];
    const sides = parts(text, ASSIGNMENT).map((it) => it.text);
    const value = sides.pop() ?? "";
    const inner = [...text.matchAll(/(?:\+\+|--)(\w+)\]|\[(\w+)(?:\+\+|--)/g)];
    const stepped = inner.flatMap(([step, before, after]) => write(before ?? after ?? "", "step", step));
    if (sides.length > 0) return [...sides.flatMap((target) => write(target, "set", value)), ...stepped];
    if (updated) return write(text.slice(0, updated.length), "step", text.slice(updated.length));
    if (/^(\+\+|--)|(\+\+|--)$/.test(text)) return write(text.replace(/^(\+\+|--)|(\+\+|--)$/, ""), "step", text);
    return byCall(text);
  });
}
