// Real languages print the solutions in their natural ways, and each must be read as correct.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { checkOutput } from "queenstep";
import { expect, test } from "vitest";
import { requireCompiler } from "../support/compilers.ts";

const SIZES = [4, 5, 6, 7, 8, 9];
const END = "@end";

function solutions(n, columns = []) {
  if (columns.length === n) return [columns];
  const isSafe = (col) => columns.every((other, row) => ![0, columns.length - row].includes(Math.abs(other - col)));
  return [...Array(n).keys()].filter(isSafe).flatMap((col) => solutions(n, [...columns, col]));
}

/** Each program reads the solutions of each size, as digits, from its arguments, and prints them in each way. */
const PROGRAMS = {
  python: {
    ways: [
      "print(lists)",
      "print(grids)",
      "print(matrices)",
      "pprint(lists)",
      "pprint(grids)",
      "pprint(matrices)",
      "print(json.dumps(grids, indent=2))",
      "print({tuple(b) for b in lists})",
      "for b in lists: print(*b)",
      "for b in lists: print(dict(enumerate(b)))",
      "for b in lists: print(set(enumerate(b)))",
      "for i, b in enumerate(lists, 1): print(i, b)",
      "for g in grids: pprint([list(row) for row in g])",
      "for m in matrices: print(*m, sep='\\n', end='\\n\\n')",
    ],
    file: "main.py",
    run: ["python3"],
    source: (ways) => `import json, sys
from pprint import pprint
for size in sys.argv[1:]:
    lists = [[int(c) for c in b] for b in size.split(",")]
    matrices = [[[int(c == at) for at in range(len(b))] for c in b] for b in lists]
    grids = [["".join(".Q"[c] for c in row) for row in m] for m in matrices]
${ways.map((way) => `    ${way}\n    print("${END}")`).join("\n")}`,
  },
  javascript: {
    ways: [
      "for (const b of lists) console.log(b)",
      "for (const m of matrices) console.log(m)",
      "for (const g of grids) console.log(g)",
      "for (const g of grids) console.log(g.map((row) => [...row]))",
      "for (const b of lists) console.log(new Map(b.entries()))",
      "for (const b of lists) console.log({ ...b })",
      "for (const b of lists) console.log(b.map((col, row) => ({ row, col })))",
      "for (const b of lists) console.log(String(b))",
      "for (const m of matrices) console.table(m)",
      "console.dir(grids, { maxArrayLength: null })",
      "console.dir(matrices, { maxArrayLength: null })",
    ],
    file: "main.js",
    run: ["node"],
    source: (ways) => `for (const size of process.argv.slice(2)) {
      const lists = size.split(",").map((b) => [...b].map(Number));
      const matrices = lists.map((b) => b.map((c) => b.map((_, at) => +(c === at))));
      const grids = matrices.map((m) => m.map((row) => row.map((c) => ".Q"[c]).join("")));
      ${ways.map((way) => `${way}; console.log("${END}");`).join("\n")} }`,
  },
  java: {
    ways: [
      "out.println(Arrays.deepToString(lists))",
      "out.println(Arrays.deepToString(matrices))",
      "out.println(Arrays.deepToString(grids))",
      "out.println(maps)",
      "for (var b : lists) out.println(Arrays.toString(b))",
      "for (var m : matrices) out.println(Arrays.deepToString(m))",
      "for (var g : grids) { for (var row : g) out.println(row); out.println(); }",
      "for (var g : grids) out.println(Arrays.stream(g).map(String::new).toList())",
    ],
    file: "Main.java",
    run: ["java"],
    source: (ways) => `import java.util.*; import static java.lang.System.out;
      class Main { public static void main(String[] sizes) { for (var size : sizes) {
        var lists = Arrays.stream(size.split(",")).map(b -> b.chars().map(c -> c - '0').toArray()).toArray(int[][]::new);
        int n = lists[0].length;
        var matrices = new boolean[lists.length][n][n];
        var grids = new char[lists.length][n][n];
        var maps = new ArrayList<Map<Integer, Integer>>();
        for (int i = 0; i < lists.length; i++) {
          maps.add(new HashMap<>());
          for (int r = 0; r < n; r++) {
            Arrays.fill(grids[i][r], '.');
            grids[i][r][lists[i][r]] = 'Q';
            matrices[i][r][lists[i][r]] = true;
            maps.get(i).put(r, lists[i][r]);
          }
        }
        ${ways.map((way) => `${way}; out.println("${END}");`).join("\n")} } } }`,
  },
  go: {
    ways: [
      "fmt.Println(lists)",
      "fmt.Println(matrices)",
      "fmt.Println(grids)",
      "fmt.Println(maps)",
      'fmt.Printf("%q\\n", grids)',
      'fmt.Printf("%#v\\n", lists)',
      "for _, m := range matrices { fmt.Println(m) }",
    ],
    file: "main.go",
    run: ["go", "run"],
    source: (ways) => `package main\nimport ("fmt"; "os"; "strings")
      func main() { for _, size := range os.Args[1:] {
        lists, matrices, grids, maps := [][]int{}, [][][]bool{}, [][]string{}, []map[int]int{}
        for _, b := range strings.Split(size, ",") {
          list, matrix, grid, byRow := []int{}, [][]bool{}, []string{}, map[int]int{}
          for r, digit := range b {
            c, row := int(digit-'0'), make([]bool, len(b))
            row[c], byRow[r] = true, c
            list, matrix = append(list, c), append(matrix, row)
            grid = append(grid, strings.Repeat(".", c)+"Q"+strings.Repeat(".", len(b)-c-1))
          }
          lists, matrices, grids, maps = append(lists, list), append(matrices, matrix), append(grids, grid), append(maps, byRow)
        }
        ${ways.map((way) => `${way}; fmt.Println("${END}")`).join("\n")} } }`,
  },
};

const digits = SIZES.map((n) => String(solutions(n).map((columns) => columns.join(""))));

function outputOf({ ways, file, source, run: [program, ...args] }) {
  const cwd = mkdtempSync(join(tmpdir(), "queenstep-"));
  try {
    writeFileSync(join(cwd, file), source(ways));
    return execFileSync(program, [...args, file, ...digits], { cwd, encoding: "utf8", maxBuffer: 2 ** 26 });
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

test.for(Object.keys(PROGRAMS))("what %s prints is correct", { timeout: 60_000 }, (language, { skip }) => {
  requireCompiler(language, skip);
  const outputs = outputOf(PROGRAMS[language]).split(END);
  const misread = SIZES.flatMap((n) =>
    PROGRAMS[language].ways.flatMap((way) => {
      const report = checkOutput(outputs.shift());
      return report.verdict === "correct" && report.n === n ? [] : [`n=${n}, ${way}: ${report.message}`];
    }),
  );
  expect(misread).toEqual([]);
});
