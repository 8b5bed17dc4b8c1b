// The files of a class, as a course site gives them, for the page and for the command.

/** @typedef {{ path: string, size: number, read: () => Promise<Uint8Array<ArrayBuffer>> }} Submission */
/** @typedef {Pick<typeof import("@zip.js/zip.js"), "ZipReader" | "Uint8ArrayReader">} ZipLibrary */

/** `bytes` is for all the zips together, packed or unpacked. `depth` is for zips in zips. */
export const CLASS_LIMITS = { files: 5000, bytes: 256 * 2 ** 20, depth: 3 };

/** The whole class is refused, where any other error is one row's. */
class PastLimit extends Error {}

/** @type {(path: string) => boolean} */
export const isZip = (path) => /\.zip$/i.test(path);

/**
 * What systems and editors leave beside a student's work.
 * @type {(path: string) => boolean}
 */
export const isLitter = (path) => /(^|\/)(\.(?!\.?\/)|(__MACOSX|__pycache__)(\/|$))/.test(path);

/** @type {(a: string, b: string) => number} */
export const byPath = new Intl.Collator("en", { numeric: true }).compare;

/** @type {(bytes: number) => string} */
export const largerThan = (bytes) => `it is larger than the limit of ${bytes / 2 ** 20} MB`;

/** @param {number} files */
export function limitCount(files) {
  if (files <= CLASS_LIMITS.files) return;
  throw new PastLimit(`there are more than the limit of ${CLASS_LIMITS.files.toLocaleString("en")} files`);
}

/** @param {number} bytes */
function limitBytes(bytes) {
  if (bytes <= CLASS_LIMITS.bytes) return;
  throw new PastLimit(`the zips hold more than the limit of ${CLASS_LIMITS.bytes / 2 ** 20} MB`);
}

/** @type {(path: string, cause: string) => Submission} */
export const failing = (path, cause) => ({ path, size: 0, read: () => Promise.reject(new Error(cause)) });

/** Names are only shown, so none is unsafe. The checksum keeps a damaged file from being marked as the student's. */
const ZIP_OPTIONS = /** @type {const} */ ({ useWebWorkers: false, filenameValidation: "tolerant", checkCrc32: true });

/** @type {(cause: string) => () => never} */
const failWith = (cause) => () => {
  throw new Error(cause);
};

/**
 * Puts each zip's files in its place. Its own list is held to the limits, and a file is inflated only when it is read.
 * @param {Submission[]} given
 * @param {ZipLibrary} library
 * @param {number} maxFileBytes A larger file is never read, so it does not count.
 * @returns {Promise<Submission[]>}
 */
export async function unpacked(given, { ZipReader, Uint8ArrayReader }, maxFileBytes) {
  const total = { files: given.length, packed: 0, unpacked: 0 };
  limitCount(total.files);

  /** @type {(zip: Submission) => Promise<Submission[]>} */
  async function filesOf(zip) {
    total.packed += zip.size;
    limitBytes(total.packed);
    const reader = new ZipReader(new Uint8ArrayReader(await zip.read()), ZIP_OPTIONS);
    const files = [];
    for (const entry of await reader.getEntries().catch(failWith("it is damaged, or is not a zip"))) {
      // PowerShell writes backslashes.
      const name = entry.filename.replaceAll("\\", "/");
      if (entry.directory || name.endsWith("/") || isLitter(name)) continue;
      const cause = entry.encrypted ? "it has a password" : "it is damaged in its zip";
      const read = async () => new Uint8Array(await entry.arrayBuffer().catch(failWith(cause)));
      files.push({ path: `${zip.path}/${name}`, size: entry.uncompressedSize, read });
      if (isZip(name) || entry.uncompressedSize <= maxFileBytes) total.unpacked += entry.uncompressedSize;
    }
    if (files.length === 0) throw new Error("it holds no files");
    total.files += files.length - 1;
    limitCount(total.files);
    limitBytes(total.unpacked);
    return files.sort((a, b) => byPath(a.path, b.path));
  }

  /** @type {Submission[]} */
  const found = [];
  /** @type {(file: Submission, depth: number) => Promise<unknown>} */
  async function add(file, depth) {
    if (!isZip(file.path)) return found.push(file);
    if (depth === CLASS_LIMITS.depth) return found.push(failing(file.path, `it is inside ${depth} other zips`));
    try {
      for (const inner of await filesOf(file)) await add(inner, depth + 1);
    } catch (error) {
      if (error instanceof PastLimit) throw error;
      found.push(failing(file.path, /** @type {Error} */ (error).message));
    }
  }
  for (const file of given) await add(file, 0);
  return found;
}
