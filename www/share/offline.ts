// The page as a file. This module runs before anything is rendered, so the copy is of the page as built.
const pristine = document.documentElement.cloneNode(true) as HTMLElement;

/** The fragment that a downloaded page opens at when its address has none. */
export const startFragment = pristine.dataset.start ?? "";

export function pageOpeningAt(fragment: string): Blob {
  pristine.dataset.start = fragment;
  return new Blob([`<!doctype html>\n${pristine.outerHTML}`], { type: "text/html" });
}
