// Which language a source is in, from syntax that only that language has.

export type Compiled = "java" | "c" | "cpp";
export type SourceLanguage = "python" | Compiled | "other";

const SIGNS: [SourceLanguage, RegExp][] = [
  ["python", /^[ \t]*(def \w+\(.*|class \w+(\(.*\))?:|(for|while|if) [^{;\n]*:|from [\w.]+ import .*)[ \t]*(#.*)?$/m],
  [
    "other",
    /^\s*(using System|package main\b|(pub )?(fn|func|fun) \w+|function\b[\w ]*\(|(const|let|var) \w+ = (function|\())|\b(console\.log|Console\.Write|IList<)|<\?php/m,
  ],
  ["cpp", /#\s*include\s*<(\w+|bits\/.*|iostream\.h)>|\b(using namespace|std::|public:|vector\s*<|cout\s*<<)/],
  ["c", /^\s*#\s*(include|define)\b/m],
  ["java", /\bclass \w+[^{;:]*\{|\bSystem\.out\b|^import java|\b(public|private) [\w<>[\] ]+\(/m],
  ["c", /^(static )?(int|void|bool|char)[ *]+\w+\s*\([^)]*\)\s*\{/m],
];

export const recognise = (source: string): SourceLanguage =>
  SIGNS.find(([, sign]) => sign.test(source))?.[0] ?? "python";
