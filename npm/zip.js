// The files in a zip, one at a time, so that a long list is never held whole.

/** @typedef {Pick<typeof import("@zip.js/zip.js"), "ZipReader" | "BlobReader">} ZipLibrary */
/** @typedef {{ name: string, size: number, read: () => Promise<Uint8Array<ArrayBuffer>> }} ZippedFile */

/** Names are only shown, so none is unsafe. The checksum keeps a damaged file from being marked as the student's. */
const OPTIONS = /** @type {const} */ ({ useWebWorkers: false, filenameValidation: "tolerant", checkCrc32: true });

const [STORED, DEFLATED] = [0, 8];
/** @type {Record<number, string>} */
const OTHER_METHODS = { 9: "Deflate64", 12: "bzip2", 14: "LZMA", 93: "Zstandard", 95: "xz", 98: "PPMd" };

/**
 * Windows writes names in the code page of its language, and does not say which. It reads them in its own, as here.
 * @type {Record<string, string>}
 */
const CODE_PAGES = { Jpan: "shift_jis", Hant: "big5", Hans: "gbk", Kore: "euc-kr", Cyrl: "ibm866" };

/** @type {(locale: string) => (bytes: Uint8Array, encoding: string) => string | undefined} */
function nameDecoder(locale) {
  const codePage = CODE_PAGES[new Intl.Locale(locale).maximize().script ?? ""];
  return (bytes, encoding) => (codePage && encoding === "cp437" ? new TextDecoder(codePage).decode(bytes) : undefined);
}

/**
 * PowerShell parts folders with backslashes. In Shift-JIS and Big5, one may also be the second half of a letter.
 * @type {(name: string, isUnicode: boolean) => string}
 */
function withSlashes(name, isUnicode) {
  if (name.includes("/")) return name;
  return name.replace(isUnicode ? /\\/g : /(?<![\u0080-\u2600])\\/g, "/");
}

/** @type {(entry: import("@zip.js/zip.js").FileEntry) => string} */
function whyUnreadable({ encrypted, compressionMethod: method }) {
  if (encrypted) return "it has a password";
  if (method === STORED || method === DEFLATED) return "it is damaged in its zip";
  return `its zip packs it with ${OTHER_METHODS[method] ?? `method ${method}`}, and only Deflate is supported`;
}

/**
 * A file is inflated only when it is read.
 * @param {Blob} zip
 * @param {ZipLibrary} library
 * @param {string} locale
 * @returns {AsyncGenerator<ZippedFile>}
 */
export async function* filesInZip(zip, { ZipReader, BlobReader }, locale) {
  const reader = new ZipReader(new BlobReader(zip), { ...OPTIONS, decodeText: nameDecoder(locale) });
  const entries = reader.getEntriesGenerator();
  for (;;) {
    const next = await entries.next().catch(() => Promise.reject(new Error("it is damaged, or is not a zip")));
    if (next.done) return;
    const entry = next.value;
    const name = withSlashes(entry.filename, entry.filenameUTF8);
    if (entry.directory || (/[/\\]$/.test(name) && entry.uncompressedSize === 0)) continue;
    const read = () =>
      entry.arrayBuffer().then(
        (buffer) => new Uint8Array(buffer),
        () => Promise.reject(new Error(whyUnreadable(entry))),
      );
    yield { name, size: entry.uncompressedSize, read };
  }
}
