// The files that the command's arguments name: paths, folders and globs.
import { createReadStream, existsSync, openAsBlob, statSync } from "node:fs";
import { isAbsolute, sep } from "node:path";
import { byPath, failing, largerThan } from "../npm/submissions.js";
import { glob } from "../pkg/decode.js";

/** @typedef {import("../npm/submissions.js").Submission} Submission */
/** @typedef {import("../npm/submissions.js").Listed} Listed */

/** @type {Record<string, string>} */
const CAUSES = { ENOENT: "there is no such file", EACCES: "reading it is not allowed" };

/** @type {(error: unknown) => string} */
function causeOf(error) {
  const { code = "", message } = /** @type {NodeJS.ErrnoException} */ (error);
  return CAUSES[code] ?? message;
}

/**
 * A pipe has no size, so the limit is held while reading too.
 * @type {(path: string, limit: number) => ReturnType<Submission["read"]>}
 */
async function read(path, limit) {
  const chunks = [];
  let size = 0;
  try {
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      if (size > limit) throw new Error(largerThan(limit));
      chunks.push(chunk);
    }
  } catch (error) {
    throw new Error(causeOf(error));
  }
  return Buffer.concat(chunks);
}

/** @type {(root: string, path: string, maxBytes: number) => Listed} */
const listed = (root, path, maxBytes) => ({
  root,
  path,
  open() {
    try {
      const size = path === "-" ? 0 : statSync(path).size;
      return { path, size, read: () => read(path, maxBytes), blob: () => openAsBlob(path) };
    } catch (error) {
      return failing(path, causeOf(error));
    }
  },
});

/**
 * An argument that names no file is taken as a glob, which Windows leaves to the program.
 * @param {string[]} args
 * @param {number} maxBytes
 * @returns {AsyncGenerator<Listed>}
 */
export async function* filesNamed(args, maxBytes) {
  for (const arg of args.map((arg) => arg.replaceAll(sep, "/"))) {
    const isGlob = arg !== "-" && !existsSync(arg);
    const options = { onlyFiles: false, expandDirectories: false, absolute: isAbsolute(arg) };
    const matches = isGlob ? (await glob(arg, options)).sort(byPath) : [];
    // What a glob matches is within the folder that it starts from.
    const start = matches.length > 0 ? arg.replace(/^\.\//, "").replace(/[^/]*[*?[{].*/, "") : null;
    // `**` matches a folder and its files alike.
    const paths = new Set();
    for (const path of matches.length > 0 ? matches : [arg]) {
      if (/(^|\/)__MACOSX(\/|$)/.test(path)) continue;
      const folder = existsSync(path) && statSync(path).isDirectory() ? path.replace(/\/?$/, "/") : null;
      const names = folder ? (await glob("**", { cwd: path, dot: true })).sort(byPath) : [];
      if (folder && names.length === 0) yield { root: folder, path, open: () => failing(path, "it holds no files") };
      const root = start ?? folder ?? path.replace(/[^/]*$/, "");
      for (const file of folder ? names.map((name) => folder + name) : [path]) {
        if (!paths.has(file)) yield listed(root, file, maxBytes);
        paths.add(file);
      }
    }
  }
}
