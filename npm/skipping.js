// What is in a class's download that no student handed in, and whose work each file is.

/**
 * `at` is the path up to the file or folder that is skipped.
 * @typedef {{ kind: "hidden" | "tool" | "build" | "readme" | "receipt", at: string }} Skip
 */

/** Blackboard and Canvas put all files in one folder, and begin each name with its student. */
const BLACKBOARD = /^.*_attempt_\d{4}(-\d\d){5}/;
const CANVAS = /^[^_]+_(LATE_)?\d+(?=_\d+_)/;

/** Moodle names a student's folder ". Surname" if there is no first name, so a dot alone does not hide a folder. */
const HIDDEN_FOLDER = /^(\.(?!.*assignsubmission)[a-z][\w.-]*|\.Trash.*|\.Spotlight.*|__MACOSX|__pycache__)$/;
const HIDDEN_FILE = /^(\._.*|\.[^ ].*(?<!\.(py|txt|zip))|Thumbs\.db|desktop\.ini)$/;
const TOOL_FOLDER = /^(venv|node_modules|site-packages|CMakeFiles|cmake-build-.*|.*\.(egg-info|dSYM))$/i;
/** A virtual environment may have any name with "env" in it, and is known by what is inside. */
const ENVIRONMENT = /env[\w.-]*\/(bin|scripts|lib|lib64|include|share|pyvenv\.cfg)$/i;
const BUILD_FOLDER = /^(build|dist|target|bin|obj|out|Debug|Release|x64)$/;
/** A program writes its output where it was built, so these are kept at the top of such a folder. */
const WORK = /^(?!CMake).*\.(txt|py|zip|pdf|docx)$/i;
const TOOL_FILE =
  /\.(class|o|obj|pyc|exe|dll|so|pdb|iml|sln|vcxproj)$|^(a\.out|pyvenv\.cfg|requirements\.txt|CMake\w+\.txt|Makefile|LICENSE(\.\w+)?)$/i;

/** @type {(name: string) => string} */
export const withoutStudent = (name) =>
  BLACKBOARD.test(name) ? name.replace(BLACKBOARD, "").slice(1) : name.replace(/^[^_]+_(LATE_)?\d+_\d+_/, "");

/** @type {(name: string) => string} */
export const studentIn = (name) => (BLACKBOARD.exec(name) ?? CANVAS.exec(name))?.[0] ?? "";

/**
 * Null for a file that gets a row.
 * @param {string} root The folder or zip that was opened, with its slash. Its own name is never a reason.
 * @param {string} path
 * @returns {Skip | null}
 */
export function skipOf(root, path) {
  const parts = path.slice(root.length).split("/");
  const name = parts.at(-1) ?? "";
  /** @type {(kind: Skip["kind"], depth: number) => Skip} */
  const skip = (kind, depth) => ({ kind, at: root + parts.slice(0, depth + 1).join("/") });
  for (const [depth, folder] of parts.slice(0, -1).entries()) {
    if (HIDDEN_FOLDER.test(folder)) return skip("hidden", depth);
    if (TOOL_FOLDER.test(folder) || ENVIRONMENT.test(`${folder}/${parts[depth + 1]}`)) return skip("tool", depth);
    if (BUILD_FOLDER.test(folder) && !(depth === parts.length - 2 && WORK.test(name))) return skip("build", depth);
  }
  const [own, last] = [withoutStudent(name), parts.length - 1];
  if (HIDDEN_FILE.test(name)) return skip("hidden", last);
  if (name === `${BLACKBOARD.exec(name)?.[0]}.txt`) return skip("receipt", last);
  if (/^read_?me(\.(md|markdown|txt|rst))?$/i.test(own)) return skip("readme", last);
  return TOOL_FILE.test(own) ? skip("tool", last) : null;
}

/**
 * The folders that every path starts with, which tell nobody apart.
 * @param {Iterable<string>} paths
 * @returns {string}
 */
export function sharedFolder(paths) {
  let shared;
  for (const path of paths) {
    shared ??= path.replace(/[^/]*$/, "");
    while (!path.startsWith(shared)) shared = shared.replace(/[^/]*\/$/, "");
  }
  return shared ?? "";
}

/**
 * The students who would have no row, because all that they handed in is skipped. Each comes with what that was.
 * @param {string[]} kept
 * @param {Skip[]} skips
 * @returns {Map<string, string>}
 */
export function studentsLeftOut(kept, skips) {
  const shown = skips.filter(({ kind }) => kind !== "hidden");
  const shared = sharedFolder([...kept, ...shown.map(({ at }) => at)]);
  /** @type {(path: string) => string} */
  function studentOf(path) {
    const [first = ""] = path.slice(shared.length).split("/");
    return shared + (studentIn(first) || first);
  }
  const [present, leftOut] = [new Set(kept.map(studentOf)), new Map()];
  for (const { kind, at } of shown) {
    const student = studentOf(at);
    // A README or a venv beside the students is the class's own. A folder named "bin" may be a student's.
    const isNobody = student === at && kind !== "build" && kept.length > 0;
    const what = kind === "receipt" ? "Blackboard's receipt" : at.slice(at.lastIndexOf("/") + 1);
    if (!isNobody && !present.has(student) && !leftOut.has(student)) leftOut.set(student, what);
  }
  return leftOut;
}
