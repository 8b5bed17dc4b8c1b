import { parser } from "@lezer/java";
import { type Dialect, insertion } from "./dialect.ts";

const GENERICS = /(?<=\b[A-Z]\w*[a-z]\w*\s*)<[\w\s,.?<>[\]]*>/g;

export const java: Dialect = {
  // The grammar takes some nested type arguments for comparisons.
  parse: (source) => parser.parse(source.replace(GENERICS, (types) => types.replace(/./g, " "))),
  tracer: "Queenstep.",
  truth: "",
  types: { text: "String", truth: "boolean" },
  zeros: (name, length) => `static int[] ${name} = new int[${length}];`,

  host: (tracer) => `class Queenstep {
static void qs_text(String text) { System.out.print(text); }
static void qs_number(int number) { System.out.print(number); }
static void qs_watch() { Runtime.getRuntime().addShutdownHook(new Thread() { public void run() { qs_end(); } }); }
${tracer}
}`,

  // Nothing can be printed once the program has closed its output.
  extras: (pieces) =>
    pieces.flatMap(({ from, to, code }) => {
      const [, name] = /^(\w+)\.close\(\)$/.exec(code) ?? [];
      const isOutput = name && pieces.some((it) => it.statement.sets.includes(name) && it.code.includes("System.out"));
      return isOutput ? [{ from, to, before: `{ ${name}.flush(); Queenstep.qs_end(); `, after: " }" }] : [];
    }),

  main({ piece, name, returns, className, n }, code) {
    const isStatic = /\bstatic\b/.test(returns);
    if (!piece.owner || (!isStatic && new RegExp(`\\b${className}\\s*\\(\\s*\\w+\\s+\\w`).test(code))) return null;
    const call = `${isStatic ? "" : `new ${className}().`}${name}(${n})`;
    const spell = /\]\s*\[\s*\]$/.test(returns)
      ? "Arrays.deepToString"
      : returns.endsWith("]")
        ? "Arrays.toString"
        : "";
    const body = /\b(void|boolean)$/.test(returns) ? call : `System.out.println(${spell}(${call}))`;
    const hooks = [
      insertion(
        /\bpackage\s[^;]*;/.exec(code)?.[0] ? code.indexOf(";") + 1 : 0,
        "import java.util.*; import java.util.stream.*; ",
      ),
      insertion(piece.owner.to - 1, ` public static void main(String[] args) { ${body}; } `),
    ];
    return { head: "", hooks, tail: "" };
  },

  file(code) {
    const [, name = "Main"] = /\bpublic\s+(?:final\s+)?class\s+(\w+)/.exec(code) ?? /\bclass\s+(\w+)/.exec(code) ?? [];
    return { fileName: `${name}.java`, command: `java ${name}.java` };
  },
};
