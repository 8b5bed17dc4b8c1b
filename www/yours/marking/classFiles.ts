// Reads a class's files: an output as text, and a Python program with the files beside it that it imports.

import { isPython } from "../../../npm/marks.js";
import { studentIn, withoutStudent } from "../../../npm/skipping.js";
import { largerThan, type Submission } from "../../../npm/submissions.js";
import { MAX_SIZES } from "../../engine/engine.ts";
import { textOfFile } from "../editor/textOfFile.ts";

/** `modules` are by their paths from the program's folder. */
export type ProgramFiles = { source: string; modules: Record<string, string> };

const MOST_MODULES = 50;

export const decode = (bytes: Uint8Array<ArrayBuffer>): Promise<string> => textOfFile(new Blob([bytes]));

export async function textOf(file: Submission): Promise<string> {
  if (file.size > MAX_SIZES.bytes) throw new Error(largerThan(MAX_SIZES.bytes));
  return decode(await file.read());
}

/** Where a file was on its student's computer: what its path shares with that student's others, and its own name. */
function placeOf(path: string): [folder: string, name: string] {
  const name = path.slice(path.lastIndexOf("/") + 1);
  const student = studentIn(name);
  return [path.slice(0, -name.length) + (student && `${student}/`), withoutStudent(name)];
}

/** The paths of the files that its import statements could mean, from the program's folder. */
function importedPaths(source: string, ownPath: string): string[] {
  const statements = source.matchAll(/^[ \t]*(?:from +([\w.]+) +)?import +(\([^)]*|.*)/gm);
  const names = [...statements].flatMap(([, from = "", list = ""]) => {
    const base = from.replace(/^\./, ownPath.replace(/[^/]*$/, ""));
    const items = list.split(",").map((item) => /[\w.]+/.exec(item)?.[0] ?? "");
    return [base, ...items.map((item) => `${base}.${item}`)];
  });
  return names.flatMap((name) => {
    const parts = name.split(/[./]/).filter(Boolean);
    const packages = parts.map((_, at) => parts.slice(0, at + 1).join("/"));
    return packages.flatMap((path) => [`${path}.py`, `${path}/__init__.py`]);
  });
}

/** The Python files of one class. Each is read once. */
export class PythonFiles {
  readonly #byPlace = new Map<string, Submission>();
  /** By path, for those that have been read. */
  readonly sources = new Map<string, string>();

  constructor(files: Submission[]) {
    for (const file of files) if (isPython(file.path)) this.#byPlace.set(placeOf(file.path).join(""), file);
  }

  async #sourceOf(file: Submission): Promise<string> {
    const source = this.sources.get(file.path) ?? (await textOf(file)).replace(/\r\n?/g, "\n");
    this.sources.set(file.path, source);
    return source;
  }

  async program(file: Submission): Promise<ProgramFiles> {
    const [[folder, name], source] = [placeOf(file.path), await this.#sourceOf(file)];
    const texts = new Map([[name, source]]);
    for (const [ownPath, text] of texts) {
      for (const path of importedPaths(text, ownPath)) {
        const module = this.#byPlace.get(folder + path);
        if (module && !texts.has(path) && texts.size <= MOST_MODULES) texts.set(path, await this.#sourceOf(module));
      }
    }
    texts.delete(name);
    return { source, modules: Object.fromEntries(texts) };
  }

  /** Whether a `main.py` beside or above it imports it. */
  async isPartOfMain(file: Submission): Promise<boolean> {
    const place = placeOf(file.path).join("");
    for (const { index } of `/${place}`.matchAll(/\//g)) {
      const main = this.#byPlace.get(`${place.slice(0, index)}main.py`);
      const program = main && main !== file && (await this.program(main).catch(() => null));
      if (program && place.slice(index) in program.modules) return true;
    }
    return false;
  }
}
