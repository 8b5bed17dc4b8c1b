// Your code's keys of a link, as docs/links.md describes them. Released links must open the same for good.

import type { Task, Topic } from "../../engine/engine.ts";
import { MAX_SIZES } from "../../engine/engine.ts";
import { between, keyReader, oneOf, type Reader } from "../../state/link/readers.ts";
import type { Link, View } from "../../state/link/shape.ts";
import { keysOf } from "../../ui/collections.ts";
import type { MoveLines } from "../compiled/copy/copy.ts";
import type { SourceLanguage } from "../compiled/language.ts";
import { SOURCE_LANGUAGES } from "../editor/sourceLanguages.ts";
import { PYTHON_LIMITS } from "../python/limits.ts";

export type LinkKeys = {
  /** The editor's text, packed. Null leaves its language, and the lines that move a queen, to be found. */
  program: string | null;
  language: SourceLanguage | null;
  moveLines: MoveLines | null;
  /** The pasted text, packed, and the size that it is judged at, or 0. */
  output: string | null;
  size: number;
  task: Task;
  input: string;
  seed: number | null;
  /** The program's board is drawn transposed. */
  flip: boolean;
  /** What the user says that the program is about, what labels its calls, and which grid is shown. */
  about: Topic | null;
  label: string;
  grid: string;
};

const packed: Reader<string> = { allowed: "base64url text", read: (text) => text.match(/^([\w-]+)=*$/)?.[1] };

const lineNumbers: Reader<number[]> = {
  allowed: "a list of line numbers, such as 12,14",
  read: (text) => (/^[1-9]\d{0,5}(,[1-9]\d{0,5})*$/.test(text) ? text.split(",").map(Number) : undefined),
};

const shortText: Reader<string> = {
  allowed: `at most ${PYTHON_LIMITS.input} characters`,
  read: (text) => (text.length <= PYTHON_LIMITS.input ? text : undefined),
};

/** A bad value gets its default and a line in `problems`; the other keys still apply. */
export function parseKeys(texts: Link["extra"]): { keys: LinkKeys; problems: string[] } {
  const problems: string[] = [];
  const key = keyReader(new URLSearchParams(texts), problems);
  const moveLines = { place: key("place", lineNumbers, []), lift: key("lift", lineNumbers, []) };
  const keys: LinkKeys = {
    program: key<string | null>("program", packed, null),
    language: key<LinkKeys["language"]>("language", oneOf(keysOf(SOURCE_LANGUAGES)), null),
    moveLines: moveLines.place.length + moveLines.lift.length > 0 ? moveLines : null,
    output: key<string | null>("output", packed, null),
    size: key("size", between(1, MAX_SIZES.check), 0),
    task: key<Task>("task", oneOf(["all", "boards", "one"]), "all"),
    input: key("input", shortText, ""),
    seed: key<number | null>("seed", between(1, 2 ** 31), null),
    flip: key("flip", between(0, 1), 0) === 1,
    about: key<Topic | null>("about", oneOf(["queens", "other"]), null),
    label: key("label", shortText, ""),
    grid: key("grid", shortText, ""),
  };
  return { keys, problems };
}

/** Only those that `view` uses. The shell leaves out an empty text. */
export function formatKeys(keys: LinkKeys, view: View): Link["extra"] {
  const { task, input, seed, about, label, grid, flip, language, moveLines, size, output, program } = keys;
  const hasProgram = view === "code" && Boolean(program);
  return {
    task: task === "all" ? "" : task,
    ...(view === "code" && { input, seed: String(seed ?? ""), about: about ?? "", label, grid, flip: flip ? "1" : "" }),
    ...(hasProgram && {
      language: language ?? "",
      place: moveLines?.place.join() ?? "",
      lift: moveLines?.lift.join() ?? "",
    }),
    ...((view === "check" || hasProgram) && output && { size: String(size || ""), output }),
    program: (hasProgram && program) || "",
  };
}
