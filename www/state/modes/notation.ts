// Which listing is on screen, and what the reader therefore counts from.

import { computed } from "@preact/signals";
import type { Language } from "../../content/listings/listing.ts";
import { hasListing, LANGUAGES } from "../../content/listings/listing.ts";
import { firstNumber } from "../../engine/square.ts";
import { keysOf } from "../../ui/collections.ts";
import { isExtensionView } from "../extension.ts";
import { language, lesson, subject, view } from "../store.ts";
import { pointOnScreen } from "./lessons.ts";

export const listingName = computed(() => pointOnScreen.value?.listing ?? subject.value.listing);

/** A lesson's captions count from 0, so it has no pseudocode. */
export const languages = computed(() =>
  keysOf(LANGUAGES).filter((name) => hasListing(listingName.value, name) && !(lesson.value && name === "pseudocode")),
);

export const shownLanguage = computed<Language>(() =>
  languages.value.includes(language.value) ? language.value : "python",
);

/** An effect that has rows and columns counted as the code on screen counts them. */
export function followNumbering(): void {
  const notation = view.value === "watch" ? shownLanguage.value : language.value;
  firstNumber.value = isExtensionView(view.value) ? (subject.value.base ?? 0) : notation === "pseudocode" ? 1 : 0;
}
