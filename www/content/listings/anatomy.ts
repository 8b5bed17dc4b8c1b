// What a listing's tags say of its shape: the recursive function, its parts, and the steps that run each line.

import type { Listing, ListingLine } from "./listing.ts";
import { textOf } from "./listing.ts";
import { type Reach, reachesOf } from "./reach.ts";

/** The first line with each of these tags names a part. */
const PARTS = { base: "base case", check: "check", place: "choose", explore: "explore", remove: "undo" };
export const TAB_WIDTH = 4;

export type AnatomyLine = ListingLine &
  Reach & {
    /** Without its indent. */
    text: string;
    /** In characters. */
    indent: number;
    length: number;
    part?: string;
  };

/** `first` and `last` are the lines of the recursive function, from 0. */
export type Anatomy = { lines: AnatomyLine[]; first: number; last: number };

export function anatomyOf(listing: Listing): Anatomy {
  const marked = (tag: string): number => listing.findIndex(({ tags }) => tags.includes(tag));
  const lines = listing.map((line, index) => {
    const text = textOf(line).replaceAll("\t", " ".repeat(TAB_WIDTH));
    return {
      ...line,
      text: text.trimStart(),
      indent: text.length - text.trimStart().length,
      length: text.length,
      part: Object.entries(PARTS).find(([tag]) => marked(tag) === index)?.[1],
    };
  });
  const reaches = reachesOf(lines);
  return {
    lines: lines.map((line, index) => ({ ...line, cues: [], ...reaches[index] })),
    first: marked("start"),
    last: marked("exhausted"),
  };
}
