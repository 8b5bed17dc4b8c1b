// Pseudocode as Python, line for line, so that tests can run it and trace it.

const PHRASES = [
  [/\s*\/\/.*/, ""],
  [/−/g, "-"],
  [/ = /g, " == "],
  [/^procedure (.*)/, "def $1:"],
  [/for (\w+) ← (.+) to (.+) do/, "for $1 in range($2, $3 + 1):"],
  [/for each (\w+) in (.+) do/, "for $1 in sorted($2):"],
  [/ then/, ":"],
  [/←/, "="],
  [/\|(.+)\|/, "abs($1)"],
  [/blocked\[(\w+)\]\[col\]/, "blocked[$1 - 1][col - 1]"],
  [/an array of n zeros/, "[0] * (n + 1)"],
  [/an empty (set|board)/, "set()"],
  [/a queen is on (\(.*\))/, "$1 in board"],
  [/put a queen on (.*)/, "board.add($1)"],
  [/lift the queen from (.*)/, "board.remove($1)"],
  [/no queen attacks/, "not attacked"],
  [/the empty rows/, "empty_rows()"],
  [/the empty row of smallest domain/, "min(empty_rows(), key=size_of_domain)"],
  [/(\S+) is empty/, "not $1"],
  [/(add|remove) (.+) (?:to|from) (\w+)/, "$3.$1($2)"],
  [/output x/, "output(x[1:])"],
  [/output board/, "output(columns_of(board))"],
];

const WORDS = `
true, false, boards = True, False, []
def attacked(row, col): return any(abs(col - c) in (0, abs(row - r)) for r, c in board)
def empty_rows(): return [row for row in range(1, n + 1) if row not in dict(board)]
def size_of_domain(row): return len(domain(row))
def columns_of(board): return [col for _, col in sorted(board)]
def output(columns): boards.append(["." * (col - 1) + "Q" + "." * (n - col) for col in columns])
`;

/** A LeetCode class that runs the pseudocode, under the file name that the tracer follows. */
export function asPython(pseudocode) {
  const lines = pseudocode.split("\n").map((line) => PHRASES.reduce((text, phrase) => text.replace(...phrase), line));
  return `exec(compile(${JSON.stringify(`class Solution:
    def solveNQueens(self, n):
        scope = {"n": n}
        exec(${JSON.stringify(WORDS)}, scope)
        exec(compile(${JSON.stringify(lines.join("\n"))}, "listing", "exec"), scope)
        return scope["boards"]`)}, "harness", "exec"))`;
}
