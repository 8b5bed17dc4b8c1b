// Files with the paths that they have in the folders that were chosen or dropped.

/** A folder may hold many thousands, so each is opened only if it is wanted. */
export type Picked = { path: string; file: () => File | Promise<File> };

export const chosenFiles = (files: FileList | null): Picked[] =>
  Array.from(files ?? [], (file) => ({ path: file.webkitRelativePath || file.name, file: () => file }));

async function* walk(entry: FileSystemEntry): AsyncGenerator<Picked> {
  if (entry.isFile) {
    const file = (): Promise<File> =>
      new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    yield { path: entry.fullPath.slice(1), file };
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const more = (): Promise<FileSystemEntry[]> => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let some = await more(); some.length > 0; some = await more()) for (const one of some) yield* walk(one);
}

type Handle = FileSystemFileHandle | (FileSystemDirectoryHandle & { values(): AsyncIterable<Handle> });
type Item = DataTransferItem & { getAsFileSystemHandle?: () => Promise<Handle> };

/** Chrome cannot walk entries in a page that is opened from disk, and only Chrome has handles. */
async function* walkHandle(handle: Handle, path: string): AsyncGenerator<Picked> {
  if (handle.kind === "file") yield { path, file: () => handle.getFile() };
  else for await (const inner of handle.values()) yield* walkHandle(inner, `${path}/${inner.name}`);
}

/** Call it during the drop: the browser empties `items` afterwards. */
export function droppedFiles({ items }: DataTransfer): AsyncIterable<Picked> {
  const roots = Array.from(items, (item: Item) => {
    const entry = item.webkitGetAsEntry();
    const handle = entry?.isDirectory && location.protocol === "file:" ? item.getAsFileSystemHandle?.() : undefined;
    return { entry, handle, file: item.getAsFile() };
  });
  return (async function* () {
    for (const { entry, handle, file } of roots) {
      if (entry?.isDirectory) yield* handle ? walkHandle(await handle, entry.name) : walk(entry);
      else if (file) yield { path: file.name, file: () => file };
    }
  })();
}
