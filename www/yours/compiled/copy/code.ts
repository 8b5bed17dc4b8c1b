// Reads expressions as text. The three languages write them alike, and the parsers' trees do not.

/** A piece of the source, and where it starts. */
export type Span = { text: string; from: number };

const HIDDEN =
  /\/\/.*|\/\*[\s\S]*?\*\/|^[ \t]*#(\\\n|.)*|@\w+(\([^()]*\))?|"""[\s\S]*?"""|"(\\.|[^"\\\n])*"|'(\\.[^'\n]*|[^'\\\n])'/gm;
const KEYWORDS =
  /^(int|long|short|char|bool|boolean|void|unsigned|size_t|auto|var|const|final|static|private|public|new|return|if|else|for|while|true|false|null|this|std|sizeof|and|or|not|endl|cout|System)$/;
const PRIVATE_USE = 0xe000;

/** The same length, without comments and annotations, and with the insides of literals made unlike any code. Equal ones stay equal. */
export const masked = (source: string): string =>
  source.replace(HIDDEN, (hidden) =>
    /^["']/.test(hidden)
      ? hidden.replace(/[ -~]/g, (char) => String.fromCharCode(PRIVATE_USE + char.charCodeAt(0)))
      : hidden.replace(/./g, " "),
  );

/** The index of the bracket that closes the one at `open`, or -1. */
export function closing(text: string, open: number): number {
  for (let at = open, depth = 0; at < text.length; at++) {
    depth += Number("([{".includes(text.charAt(at))) - Number(")]}".includes(text.charAt(at)));
    if (depth === 0) return at > open ? at : -1;
  }
  return -1;
}

/** The same length, with whatever is in brackets blanked. */
export function outermost(text: string): string {
  let depth = 0;
  return text.replace(/[\s\S]/g, (char) => {
    if (")]}".includes(char)) depth--;
    const shown = depth > 0 ? " " : char;
    if ("([{".includes(char)) depth++;
    return shown;
  });
}

function trimmed({ text, from }: Span): Span {
  return { text: text.trim(), from: from + text.length - text.trimStart().length };
}

/** Splits outside brackets. The separator has the `g` flag. */
export function parts(text: string, separator: RegExp, from = 0): Span[] {
  const cuts = [...outermost(text).matchAll(separator)];
  const starts = [0, ...cuts.map((cut) => cut.index + cut[0].length)];
  return starts.map((start, at) => trimmed({ text: text.slice(start, cuts[at]?.index), from: from + start }));
}

export const listed = (text: string): string[] => parts(text, /,/g).flatMap((it) => it.text || []);

export const withoutThis = (text: string): string => text.replace(/\bthis\s*(\.|->)\s*/g, "");

/** Its variables: not members, and not what it calls. */
export const namesIn = (text: string): string[] => [
  ...new Set(
    withoutThis(text)
      .match(/(?<![\w.]|->)[A-Za-z_]\w*\b(?!\s*\()/g)
      ?.filter((name) => !KEYWORDS.test(name)),
  ),
];

export const calledIn = (text: string): string[] => text.match(/\w+(?=\s*\()/g) ?? [];

/** Whether it has only names, numbers, sums and sizes, so that evaluating it again changes nothing. */
export const isArithmetic = (text: string): boolean =>
  /^[\w\s+\-*()]+$/.test(text.replace(/\.(length|size)\b(\(\))?/g, "")) &&
  !/\+\+|--|(^|[^\w\s)])\s*\*|\w\s*\(/.test(text.replace(/\.(length|size)\(\)/g, ""));

export const COMPARISON = /[=!]=|(?<![<>-])[<>]=?(?![<>])/g;

/** It compares two numbers, as a bound or a base case does. */
export function isPlainComparison(text: string): boolean {
  const sides = parts(text, COMPARISON);
  return sides.length === 2 && sides.every((side) => isArithmetic(side.text));
}

/** The operands of its and, or and not. Nothing, if it also assigns or chooses. */
export function atomsOf(span: Span): Span[] {
  const { text, from } = trimmed(span);
  const top = outermost(text);
  if (/[?;,]|(?<![=!<>])=(?!=)|<<=|>>=|\binstanceof\b/.test(top)) return [];
  const operands = parts(text, /&&|\|\||\b(and|or)\b/g, from);
  if (operands.length > 1) return operands.flatMap(atomsOf);
  const [, opening] = /^((?:!|not\b)?\s*\() *\)$/.exec(top) ?? [];
  return opening ? atomsOf({ text: text.slice(opening.length, -1), from: from + opening.length }) : [{ text, from }];
}
