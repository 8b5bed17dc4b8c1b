// A listing is a source file whose lines carry marks, written as trailing comments: `# @place`.
// docs/extending.md lists the marks.
import type { Step } from "../../pkg/queenstep.js";

export type Span = [text: string, className?: string];
export type ListingLine = { spans: Span[]; marks: string[] };
export type Listing = ListingLine[];

export const LANGUAGES = {
  python: { label: "Python", extension: "py" },
  java: { label: "Java", extension: "java" },
  go: { label: "Go", extension: "go" },
  cpp: { label: "C++", extension: "cpp" },
  javascript: { label: "JavaScript", extension: "js" },
  rust: { label: "Rust", extension: "rs" },
};
export type Language = keyof typeof LANGUAGES;

const files = import.meta.glob<Listing>("./*/*", { query: "?listing", import: "default", eager: true });

export function findListing(folder: string, language: Language): Listing | undefined {
  return files[`./${folder}/solution.${LANGUAGES[language].extension}`];
}

/** The lines to show. A puzzle adds one. */
export function visibleLines(listing: Listing, hasPuzzle: boolean): Listing {
  return listing.filter(({ marks }) => !marks.includes("grid") && (hasPuzzle || !marks.includes("puzzle")));
}

/** The program as text. With a puzzle it also defines `blocked` as `grid`, so that it runs as it is. */
export function programText(listing: Listing, grid: string[] | null): string {
  const lines = grid ? listing : visibleLines(listing, false);
  const text = lines.map(({ spans }) => `${spans.map(([text]) => text).join("")}\n`).join("");
  return grid ? text.replace('"GRID"', grid.map((row) => `"${row}"`).join(", ")) : text;
}

/** The mark of the lines that take this step. */
export function markOf(step: Step | null): string {
  if (!step) return "start";
  if (!step.conflict) return step.kind;
  return step.conflict.line === "blocked" ? "puzzle" : step.conflict.line;
}
