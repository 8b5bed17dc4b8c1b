// Pyodide's files are kept in JavaScript, beyond the reach of both the memory limit and the reset.
import type { PyodideAPI } from "pyodide";

type Files = PyodideAPI["FS"];

const MOST_WRITTEN_BYTES = 50e6;
const NO_SPACE = 51;

/** Every path, with a folder before what is in it, and what would show a change to it. */
function listing(files: Files, path = ""): [string, string][] {
  const { mode, size, mtime } = files.lstat(path || "/");
  if (!files.isDir(mode)) return [[path, `${mode} ${size} ${Number(mtime)}`]];
  const names: string[] = files.readdir(path || "/");
  const inside = names.filter((name) => !/^\.\.?$/.test(name) && (path || !/^(proc|dev)$/.test(name)));
  return [[path, String(mode)], ...inside.flatMap((name) => listing(files, `${path}/${name}`))];
}

/** Gives a function that takes away what a program has made since now, and says whether all is then as it was. */
export function guardFiles(files: Files): () => boolean {
  const { write } = files;
  let written = 0;
  files.write = (stream: unknown, buffer: Uint8Array, offset: number, length: number, ...rest: unknown[]) => {
    written += length;
    if (written > MOST_WRITTEN_BYTES) throw new files.ErrnoError(NO_SPACE);
    return write(stream, buffer, offset, length, ...rest);
  };
  const streams = (): Parameters<Files["close"]>[0][] => Reflect.get(files, "streams").filter(Boolean);
  const [before, folder, open] = [new Map(listing(files)), files.cwd(), streams()];
  return () => {
    written = 0;
    for (const stream of streams()) if (!open.includes(stream)) files.close(stream);
    files.chdir(folder);
    for (const [path] of listing(files).reverse()) {
      if (!before.has(path)) files[files.isDir(files.lstat(path).mode) ? "rmdir" : "unlink"](path);
    }
    return streams().length === open.length && String(listing(files).sort()) === String([...before].sort());
  };
}
