// The listing of the program on screen.

import { computed } from "@preact/signals";
import { anatomyOf } from "../../content/listings/anatomy.ts";
import { findListing, programText, visibleLines } from "../../content/listings/listing.ts";
import { hasPuzzle } from "../../engine/setup.ts";
import { isStill } from "../../state/modes/lessons.ts";
import { listingName, shownLanguage } from "../../state/modes/notation.ts";
import { goToLine } from "../../state/playback/moves.ts";
import { run, setup, textScene } from "../../state/read.ts";

const listing = computed(() => findListing(listingName.value, shownLanguage.value));

export const shownAnatomy = computed(() => anatomyOf(visibleLines(listing.value, hasPuzzle(setup.value))));

/** The first of the lines that take the step on screen, from 0. */
export const currentLine = computed(() =>
  shownAnatomy.value.lines.findIndex(({ tags }) => tags.includes(textScene.value.cue)),
);

export const shownProgram = (): string =>
  programText(listing.value, hasPuzzle(setup.value) ? run.value.closedSquares() : null);

export function runToLine(index: number): void {
  if (!isStill.value) goToLine(index + 1, shownAnatomy.value.lines[index] ?? { cues: [] });
}
