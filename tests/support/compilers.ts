// Compiles and runs listings.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { asPython } from "./pseudocode.ts";
import { requireProgram } from "./require.ts";

/** Each harness reads sizes from its arguments, and prints one line of boards for each. */
const LANGUAGES = {
  python: {
    needs: "python3",
    files: (code) => ({
      "main.py": `${code}\nimport sys\nfor n in sys.argv[1:]: print(Solution().solveNQueens(int(n)))`,
    }),
    run: ["python3", "main.py"],
  },
  javascript: {
    needs: "node",
    files: (code) => ({
      "main.js": `${code}\nfor (const n of process.argv.slice(2)) console.log(JSON.stringify(solveNQueens(+n)));`,
    }),
    run: ["node", "main.js"],
  },
  java: {
    needs: "javac",
    files: (code) => ({
      "Main.java": `${code}\nclass Main { public static void main(String[] sizes) {
        for (String n : sizes) System.out.println(new Solution().solveNQueens(Integer.parseInt(n))); } }`,
    }),
    compile: ["javac", "Main.java"],
    run: ["java", "-cp", ".", "Main"],
  },
  go: {
    needs: "go",
    files: (code) => ({
      // As on LeetCode, which adds the package clause itself.
      "solution.go": `package main\n${code}`,
      "main.go": `package main\nimport ("fmt"; "os"; "strconv")
        func main() { for _, size := range os.Args[1:] { n, _ := strconv.Atoi(size); fmt.Println(solveNQueens(n)) } }`,
    }),
    compile: ["go", "build", "-o", "main", "main.go", "solution.go"],
    run: ["./main"],
  },
  cpp: {
    needs: "g++",
    files: (code) => ({
      "main.cpp": `${code}\n#include <cstdio>\nint main(int count, char** sizes) { for (int i = 1; i < count; i++) {
        for (auto& board : Solution().solveNQueens(stoi(sizes[i]))) for (auto& row : board) printf("%s ", row.c_str());
        puts(""); } }`,
    }),
    compile: ["g++", "-std=c++17", "-Wall", "-Werror", "-o", "main", "main.cpp"],
    run: ["./main"],
  },
  c: {
    needs: "gcc",
    files: (code) => ({ "main.c": code }),
    compile: ["gcc", "-std=c99", "-pedantic", "-Wall", "-Werror", "-o", "main", "main.c"],
    // A whole program, which reads one size from its input.
    run: ["sh", "-c", 'echo "$1" | ./main', "sh"],
    takesOneSize: true,
  },
  rust: {
    needs: "rustc",
    files: (code) => ({
      "main.rs": `${code}\nstruct Solution;\nfn main() { for n in std::env::args().skip(1) {
        println!("{:?}", Solution::solve_n_queens(n.parse().unwrap())); } }`,
    }),
    compile: ["rustc", "--edition", "2021", "-D", "warnings", "main.rs"],
    run: ["./main"],
  },
};

LANGUAGES.pseudocode = { ...LANGUAGES.python, files: (code) => LANGUAGES.python.files(asPython(code)) };

export const requireCompiler = (language, skip) => requireProgram([LANGUAGES[language].needs], skip);

/** What the listing prints for each size. */
export function runListing(language, code, sizes) {
  if (LANGUAGES[language].takesOneSize) return sizes.map((n) => outputOf(language, code, [n]));
  return outputOf(language, code, sizes).split("\n").slice(0, sizes.length);
}

/** All that the program prints. */
export function outputOf(language, code, sizes) {
  const { files, compile, run } = LANGUAGES[language];
  const cwd = mkdtempSync(join(tmpdir(), "queenstep-"));
  const execute = ([program, ...args]) => execFileSync(program, args, { cwd, encoding: "utf8", maxBuffer: 2 ** 26 });
  try {
    for (const [name, text] of Object.entries(files(code))) writeFileSync(join(cwd, name), text);
    if (compile) execute(compile);
    return execute([...run, ...sizes.map(String)]);
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** Every line that a Python listing runs, as [line number, row, col]. */
export function tracePython(code, n) {
  const tracer = join(import.meta.dirname, "trace_lines.py");
  return JSON.parse(
    execFileSync("python3", [tracer, String(n)], { input: code, encoding: "utf8", maxBuffer: 2 ** 28 }),
  );
}
