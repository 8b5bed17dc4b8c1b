/** Plain text, or text with its class of www/panels/code/code.css. */
export type Span = string | [text: string, className: string];
export type ListingLine = { spans: Span[]; tags: string[] };
export type Listing = ListingLine[];
/** A line as the page carries it, without the names of its fields. */
export type PackedLine = [tags: string[], ...spans: Span[]];

export const LANGUAGES = {
  python: { label: "Python", extension: "py" },
  java: { label: "Java", extension: "java" },
  go: { label: "Go", extension: "go" },
  c: { label: "C", extension: "c" },
  cpp: { label: "C++", extension: "cpp" },
  javascript: { label: "JavaScript", extension: "js" },
  rust: { label: "Rust", extension: "rs" },
  pseudocode: { label: "Pseudocode", extension: "pseudo" },
};
export type Language = keyof typeof LANGUAGES;

/** JSON text, so that the page starts without parsing every listing. */
const files = import.meta.glob<string>("./*/*", { query: "?listing", import: "default", eager: true });

const fileOf = (folder: string, language: Language): string | undefined =>
  files[`./${folder}/solution.${LANGUAGES[language].extension}`];

export const hasListing = (folder: string, language: Language): boolean => fileOf(folder, language) !== undefined;

export function findListing(folder: string, language: Language): Listing {
  const lines: PackedLine[] = JSON.parse(fileOf(folder, language) ?? "[]");
  return lines.map(([tags, ...spans]) => ({ tags, spans }));
}

/** The lines to show. A puzzle adds one. */
export function visibleLines(listing: Listing, hasPuzzle: boolean): Listing {
  return listing.filter(({ tags }) => !tags.includes("grid") && (hasPuzzle || !tags.includes("puzzle")));
}

export const textOf = ({ spans }: ListingLine): string =>
  spans.map((span) => (typeof span === "string" ? span : span[0])).join("");

/** The program as text. With a puzzle it also defines `blocked` as `grid`, so that it runs as it is. */
export function programText(listing: Listing, grid: string[] | null): string {
  const lines = grid ? listing : visibleLines(listing, false);
  const text = lines.map((line) => `${textOf(line)}\n`).join("");
  return grid ? text.replace('"GRID"', grid.map((row) => `"${row}"`).join(", ")) : text;
}
