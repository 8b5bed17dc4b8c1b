// The way back, after a pasted output or a class has been replaced.

import { batch, computed } from "@preact/signals";
import { view } from "../../state/read.ts";
import { resetting } from "../../ui/resetting.ts";
import type { News } from "../editor/NewsLine.tsx";

export const REPLACED_BY_LINK = "The link's output has taken the place of the text that was pasted.";

const news = resetting<News | null>(null, () => view.value);

export const outputNews = computed(() => news.value);

export function dismissOutputNews(): void {
  news.value = null;
}

export function offerUndo(text: string, undo: () => void): void {
  const act = (): void =>
    batch(() => {
      undo();
      dismissOutputNews();
    });
  news.value = { text, actions: [{ label: "Undo", act }] };
}
