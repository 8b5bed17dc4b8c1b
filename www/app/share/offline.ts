// The page as a file.

import { startExtension } from "../../state/extension.ts";

/** The fragment that a downloaded page opens at when its address has none. */
export const startFragment = (): string => document.documentElement.dataset.start ?? "";

/** It holds what the build marked as ours, and nothing that a host or an extension has added. */
export async function pageOpeningAt(fragment: string, withPython: boolean): Promise<Blob> {
  const page = Object.assign(document.createElement("html"), { lang: "en" });
  page.dataset.start = fragment;
  for (const name of ["head", "body"]) {
    const own = [...document.querySelectorAll(`${name} > [data-own]`)];
    page.appendChild(document.createElement(name)).append(...own.map((part) => part.cloneNode(part.id !== "app")));
  }
  if (withPython) page.querySelector("body")?.append(await (await startExtension()).attachment());
  return new Blob([`<!doctype html>\n${page.outerHTML}`], { type: "text/html" });
}
