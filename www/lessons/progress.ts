// Moving through a lesson.
import { batch, computed, effect } from "@preact/signals";
import { navigate, openLink } from "../state/address.ts";
import { parseLink } from "../state/link.ts";
import { sameSetup } from "../state/setup.ts";
import { currentLink, lesson, overlay, setup } from "../state/store.ts";
import { LESSONS } from "./catalogue.ts";

export const currentPoint = computed(() => lesson.value && LESSONS[lesson.value.name]?.points[lesson.value.point - 1]);

/** A question is open, so nothing may show what comes next. */
export const isAsking = computed(() => Boolean(currentPoint.value?.question));

effect(() => {
  if (!currentPoint.value) return;
  overlay.value = currentPoint.value.labels ?? "none";
  return () => {
    overlay.value = "none";
  };
});

export function goToPoint(name: string, point: number): void {
  if (!LESSONS[name]?.points[point - 1] || point < 1) return;
  const { link } = parseLink(`lesson=${name}&point=${point}`);
  const { lang, present, embed } = currentLink.value;
  const open = (): void => openLink({ ...link, lang, present, embed });
  if (name === lesson.value?.name && sameSetup(link.setup, setup.value)) batch(open);
  else navigate(open);
}

/** Past its last point a lesson leads on to the next, so that a clicker can give them all. */
export function movePoint(by: 1 | -1): void {
  if (!lesson.value) return;
  const { name, point } = lesson.value;
  const names = Object.keys(LESSONS);
  const neighbour = names[names.indexOf(name) + by];
  if (LESSONS[name]?.points[point + by - 1]) goToPoint(name, point + by);
  else if (neighbour) goToPoint(neighbour, by === 1 ? 1 : (LESSONS[neighbour]?.points.length ?? 1));
}

export function leaveLesson(): void {
  lesson.value = null;
}
