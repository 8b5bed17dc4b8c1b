// The files of a class, as a course site gives them, for the page and for the command.

import { skipOf, studentsLeftOut } from "./skipping.js";
import { filesInZip } from "./zip.js";

/**
 * `blob` is for a zip on disk, which is read in parts.
 * @typedef {{ path: string, size: number, read: () => Promise<Uint8Array<ArrayBuffer>>, blob?: () => Promise<Blob> }} Submission
 */
/**
 * A file that is not opened until it is known to be wanted. `root` is the folder that it was found in, with its slash.
 * @typedef {{ root: string, path: string, open: () => Submission | Promise<Submission> }} Listed
 */
/** @typedef {{ zipLibrary: import("./zip.js").ZipLibrary, locale: string, maxFileBytes: number }} Tools */

/** `bytes` is for what the zips hold, without what is skipped. `depth` is for zips in zips. */
export const CLASS_LIMITS = { files: 5000, skipped: 500_000, bytes: 256 * 2 ** 20, innerZipBytes: 2 ** 31, depth: 3 };
const FILES_BETWEEN_PAUSES = 1000;

/** The whole class is refused, where any other error is one row's. */
class PastLimit extends Error {}

/** @type {(path: string) => boolean} */
export const isZip = (path) => /\.zip$/i.test(path);

/** @type {(a: string, b: string) => number} */
export const byPath = new Intl.Collator("en", { numeric: true }).compare;

/** @type {(bytes: number) => string} */
const megabytes = (bytes) => `${Math.round(bytes / 2 ** 20).toLocaleString("en")} MB`;
/** @type {(count: number) => string} */
const files = (count) => `${count.toLocaleString("en")} files`;

/** @type {(bytes: number) => string} */
export const largerThan = (bytes) => `it is larger than the limit of ${megabytes(bytes)}`;

/** @type {(path: string, cause: string) => Submission} */
export const failing = (path, cause) => ({ path, size: 0, read: () => Promise.reject(new Error(cause)) });

/** A sum with a limit, which knows the folder or zip that has most to do with passing it. */
class Allowance {
  total = 0;
  /** @type {Map<string, number>} */
  #shares = new Map();

  /**
   * @param {number} limit
   * @param {(amount: number) => string} worded
   * @param {string} what Completes "the limit of 5,000 files …".
   */
  constructor(limit, worded, what) {
    this.limit = limit;
    this.worded = worded;
    this.what = what;
  }

  /** @type {(path: string, amount: number) => void} */
  use(path, amount) {
    this.#shares.set(path, (this.#shares.get(path) ?? 0) + amount);
    this.total += amount;
    if (this.total > this.limit) throw new PastLimit(this.#refusal());
  }

  /** The culprit is the innermost place with a fifth of the total. */
  #refusal() {
    /** @type {Map<string, number>} */
    const sums = new Map();
    for (const [path, amount] of this.#shares) {
      for (const { index } of `${path}/`.matchAll(/\//g))
        sums.set(path.slice(0, index), (sums.get(path.slice(0, index)) ?? 0) + amount);
    }
    const large = [...sums].filter(([, sum]) => sum > this.total / 5).sort((a, b) => b[1] - a[1]);
    let culprit = large[0];
    for (const each of large) if (each[0].startsWith(`${culprit?.[0]}/`)) culprit = each;
    const blame = culprit ? `, and ${culprit[0]} alone has ${this.worded(culprit[1])} or more` : "";
    return `the class is past the limit of ${this.worded(this.limit)}${this.what}${blame}`;
  }
}

/**
 * Read now, so that the zip around it need not be kept.
 * @type {(file: Submission) => Promise<Submission>}
 */
const readNow = (file) =>
  file.read().then(
    (bytes) => ({ ...file, read: async () => bytes }),
    (error) => failing(file.path, error.message),
  );

/**
 * Puts each zip's files in its place, and leaves out what no student handed in. It stops as soon as a limit is passed.
 * @param {Iterable<Listed> | AsyncIterable<Listed>} listed
 * @param {Tools} tools A file past `maxFileBytes` is never read, so its size does not count.
 * @returns {Promise<{ files: Submission[], skipped: number }>}
 */
export async function openClass(listed, { zipLibrary, locale, maxFileBytes }) {
  const rows = new Allowance(CLASS_LIMITS.files, files, "");
  const skipped = new Allowance(CLASS_LIMITS.skipped, files, " that are skipped");
  const bytes = new Allowance(CLASS_LIMITS.bytes, megabytes, " unpacked");
  const innerZipBytes = new Allowance(CLASS_LIMITS.innerZipBytes, megabytes, " of zips within zips");
  /** @type {Submission[]} */
  const found = [];
  /** @type {Map<string, import("./skipping.js").Skip>} */
  const skips = new Map();
  let seen = 0;

  /** @type {(file: Submission) => void} */
  function keep(file) {
    rows.use(file.path, 1);
    found.push(file);
  }

  /** @type {(zip: Submission, depth: number) => Promise<void>} */
  async function addZip(zip, depth) {
    if (depth === CLASS_LIMITS.depth) throw new Error(`it is inside ${depth} other zips`);
    if (!zip.blob && zip.size > CLASS_LIMITS.bytes) throw new Error(largerThan(CLASS_LIMITS.bytes));
    if (!zip.blob) innerZipBytes.use(zip.path, zip.size);
    const blob = zip.blob ? await zip.blob() : new Blob([await zip.read()]);
    const [root, first] = [`${zip.path}/`, found.length];
    let hasFiles = false;
    for await (const { name, size, read } of filesInZip(blob, zipLibrary, locale)) {
      const path = root + name;
      const skip = await add({ root, path, open: () => ({ path, size, read }) }, depth + 1);
      hasFiles ||= skip?.kind !== "hidden";
    }
    if (!hasFiles) throw new Error("it holds no files");
    const own = found.splice(first).sort((a, b) => byPath(a.path, b.path));
    for (const file of own) found.push(zip.blob || file.size > maxFileBytes ? file : await readNow(file));
  }

  /** @type {(item: Listed, depth: number) => Promise<import("./skipping.js").Skip | null>} */
  async function add({ root, path, open }, depth) {
    // Listing never waits for anything, and a page must go on drawing.
    if (++seen % FILES_BETWEEN_PAUSES === 0) await new Promise((resolve) => setTimeout(resolve));
    const skip = skipOf(root, path);
    if (skip) {
      skips.set(skip.at, skip);
      skipped.use(skip.at, 1);
      return skip;
    }
    try {
      const file = await open();
      if (isZip(path)) await addZip(file, depth);
      else {
        if (depth > 0 && file.size <= maxFileBytes) bytes.use(path, file.size);
        keep(file);
      }
    } catch (error) {
      if (error instanceof PastLimit) throw error;
      keep(failing(path, /** @type {Error} */ (error).message));
    }
    return null;
  }

  for await (const item of listed) await add(item, 0);
  const paths = found.map(({ path }) => path);
  for (const [student, what] of studentsLeftOut(paths, [...skips.values()]))
    found.push(failing(student, `all that was handed in is skipped, such as ${what}`));
  return { files: found, skipped: skipped.total };
}
