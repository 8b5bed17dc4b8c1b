import { parser } from "@lezer/cpp";
import { type Dialect, insertion } from "./dialect.ts";

const SPELT_OUT: Record<string, string> = { and: "&& ", or: "||", not: "!  " };

export const PRINTF = `#include <stdio.h>
static void qs_text(const char *text) { printf("%s", text); fflush(stdout); }
static void qs_number(int number) { printf("%ld", (long)number); }`;

/** LeetCode includes these headers by itself. */
export const included = (headers: string, more = ""): string =>
  `${headers.replace(/(\S+) ?/g, "#include <$1>\n")}${more}#line 1\n`;

export const c: Dialect = {
  parse: (source) => parser.parse(source.replace(/\b(and|or|not)\b/g, (word) => SPELT_OUT[word] ?? word)),
  tracer: "",
  truth: "!!",
  types: { text: "const char *", truth: "int" },
  zeros: (name, length) => `static int ${name}[${length}];`,

  // Including stdlib.h could clash with the program's own names.
  host: (tracer) => `${PRINTF}
int atexit(void (*)(void));
static void qs_watch(void) { atexit(qs_end); }
${tracer}`,

  extras: (_, first, signatures) => [insertion(first.top, `${signatures.join("; ")}; `)],

  main({ piece, name, returns, n }) {
    const count = piece.statement.sets.length;
    const boards = `int count = 0, *sizes, at, row; char ***boards = ${name}(${n}, &count, &sizes);
  if (count == 0) puts("[]");
  for (at = 0; at < count; at++) { for (row = 0; row < ${n}; row++) printf("%.${n}s\\n", boards[at][row]); puts(""); }`;
    const call = /\b(int|long)$/.test(returns) ? `printf("%ld\\n", (long)${name}(${n}));` : `${name}(${n});`;
    const body = count === 1 ? call : count === 3 && /char[\s*]+$/.test(returns) ? boards : null;
    const head = included("stdbool.h stdio.h stdlib.h string.h math.h");
    return body ? { head, hooks: [], tail: `int main(void) {\n  ${body}\n  return 0;\n}` } : null;
  },

  file: () => ({ fileName: "queens.c", command: "gcc queens.c -o queens && ./queens" }),
};
