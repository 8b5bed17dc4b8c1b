// Undoes what a web page, a slide or a console does to a program that is copied from it.

const NUMBERED = /^ *\d+[.:)|]?(?=\s|$)/;

function withoutNumbers(lines: string[]): string[] {
  const filled = lines.filter((line) => line.trim());
  const numbers = filled.map((line) => Number.parseInt(line, 10));
  const counts = numbers.every((number, at) => at === 0 || number > (numbers[at - 1] ?? 0));
  if (filled.length < 2 || !counts || !filled.every((line) => NUMBERED.test(line))) return lines;
  // The code starts either in one column, or one space after each number.
  const startOf = (line: string): number => line.length - line.replace(NUMBERED, "").trimStart().length;
  const code = filled.filter((line) => line.replace(NUMBERED, "").trim());
  const column = Math.min(...code.map(startOf));
  const isAligned = code.every((line) => (NUMBERED.exec(line)?.[0].length ?? 0) < column);
  return lines.map((line) => (isAligned ? line.slice(column) : line.replace(NUMBERED, "").slice(1)));
}

/** Of a console's lines, only those after a prompt were typed. */
function withoutPrompts(lines: string[]): string[] {
  if (!lines.some((line) => line.startsWith(">>>"))) return lines;
  return lines.map((line) => (/^(>>>|\.\.\.)( |$)/.test(line) ? line.slice(4) : line && `# ${line}`));
}

const straight = (quotes: string): string => quotes.replace(/[“”„]/g, '"').replace(/[‘’]/g, "'");

const straightSigns = (code: string): string => straight(code).replace(/[–−]/g, "-").replaceAll("…", "...");

/** Each has three parts: how it opens, what is inside, and how it closes. */
const COMMENT_OR_STRING = new RegExp(
  [
    /(#)(.*)()/,
    /(f?["“”„]{3})([\s\S]*?)(["“”]{3})/,
    /(f?['‘’]{3})([\s\S]*?)(['‘’]{3})/,
    /(f?")((?:\\.|[^"\\\n])*)(")/,
    /(f?')((?:\\.|[^'\\\n])*)(')/,
    /(f?["“”„])((?:\\.|[^\\\n])*?)(["“”])/,
    // Between two letters it is an apostrophe.
    /(f?['‘’])((?:\\.|(?<=\p{L})’(?=\p{L})|[^'‘’\\\n])*)(['‘’])/u,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gu",
);

/** What is inside a string or a comment is the author's, and stays. */
function withPlainSigns(source: string): string {
  let [plain, at] = ["", 0];
  for (const match of source.matchAll(COMMENT_OR_STRING)) {
    const [open = "", inside = "", close = ""] = match.slice(1).filter((part) => part !== undefined);
    const text = open.startsWith("f") ? inside.replace(/\{[^{}]*\}/g, withPlainSigns) : inside;
    plain += straightSigns(source.slice(at, match.index)) + straight(open) + text + straight(close);
    at = match.index + match[0].length;
  }
  return plain + straightSigns(source.slice(at));
}

export function repaired(source: string): string {
  const spaced = source.replace(/\p{Zs}/gu, " ").replace(/(?!\u200d\p{Emoji_Presentation})\p{Cf}/gu, "");
  const fenced = /^ *```.*\n([\s\S]*?)(^ *```|$(?![\s\S]))/m.exec(spaced)?.[1];
  return withPlainSigns(withoutPrompts(withoutNumbers((fenced ?? spaced).split("\n"))).join("\n"));
}
