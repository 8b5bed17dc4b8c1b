// An embed has no tabs and no history of its own, so it remembers the way back to what it was opened on.

import { computed, signal } from "@preact/signals";
import { currentLink, embed } from "../store.ts";
import { navigate } from "./address.ts";
import { titleOf } from "./link.ts";
import { openLink } from "./navigation.ts";
import type { Link } from "./shape.ts";

function placeOf({ view, lesson, bug }: Link): string {
  if (view !== "watch") return titleOf(view);
  return lesson ? "the lesson" : bug ? "the bug" : titleOf(view);
}

/** The last position in the place that the address opened. */
const home = signal<Link | null>(null);

export function makeThisHome(): void {
  home.value = currentLink.value;
}

/** That place's name, while the embed is elsewhere. */
export const wayBack = computed(() => {
  const place = embed.value && home.value && placeOf(home.value);
  return place && place !== placeOf(currentLink.value) ? place : null;
});

/** An effect that moves the way back along with the user, while they stay in the place that was embedded. */
export function followHome(): void {
  const [link, before] = [embed.value && currentLink.value, home.peek()];
  if (link && before && placeOf(link) === placeOf(before)) home.value = link;
}

export function goHome(): void {
  const link = home.value;
  if (link) navigate(() => openLink({ ...link, present: null }, "history"));
}
