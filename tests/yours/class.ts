// Ten submissions, as Moodle gives them, to a lab that asks for all boards of n=8.
import { readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { solveNQueens } from "../../npm/index.js";

const boards = (n) =>
  solveNQueens(n)
    .map((rows) => rows.join("\n"))
    .join("\n\n");
const solver = readFileSync("www/yours/editor/starters/rows.py", "utf8");
const ownSize = `def place(cols):
    if len(cols) == 4:
        print(cols)
    for col in range(4):
        if all(c != col and abs(c - col) != len(cols) - r for r, c in enumerate(cols)):
            place(cols + [col])
place([])`;

export const zipOf = (files) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(
        Object.entries(files).map(([path, data]) => [path, typeof data === "string" ? strToU8(data) : data]),
      ),
    ),
  );

export const CLASS = Object.fromEntries(
  [
    ["Ada", "output.txt", boards(8)],
    ["Bo", "output.txt", boards(4)],
    ["Cy", "output.txt", "92"],
    ["Dée", "work.zip", zipOf({ "output.txt": Buffer.from(`\ufeff${boards(8)}`, "utf16le") })],
    ["Eli", "output.docx", zipOf({ "word/document.xml": "<w:t>92</w:t>" })],
    ["Fay", "output.pdf", Buffer.from("%PDF-1.7\n%\xe2\xe3\xcf\xd3\n\0", "latin1")],
    ["Gus", "Queens.java", "class Queens {}"],
    ["Hal", "queens.py", solver.replace("abs(c - col)", "c - col").replaceAll("\n", "\r\n")],
    ["Ivy", "queens.py", solver],
    ["Jo", "queens.py", ownSize],
  ].map(([student, name, data], id) => [`${student}_${id}_assignsubmission_file/${name}`, data]),
);

export const LITTER = { "__MACOSX/Ada/._output.txt": "x", ".DS_Store": "x", "Ada/.git/HEAD": "x" };
