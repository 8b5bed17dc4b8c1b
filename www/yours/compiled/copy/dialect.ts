// What differs from one compiled language to the next.
import type { Tree } from "@lezer/common";
import type { Piece, Range } from "./outline.ts";

/** Text to put around a piece of the source. */
export type Hook = Range & { before: string; after: string };

/** A function that takes n, in a source with no main. */
export type Entry = { piece: Piece; name: string; returns: string; className: string | null; n: number };

export type Dialect = {
  parse: (source: string) => Tree;
  /** What comes before the name of one of the tracer's functions, and before a value to make it true or false. */
  tracer: string;
  truth: string;
  /** The types of a text and of a truth value. */
  types: { text: string; truth: string };
  zeros(name: string, length: number): string;
  /** Defines qs_text, qs_number and qs_watch, which has qs_end called when the program ends, around the shared tracer. `code` is the source without comments. */
  host(tracer: string, code: string): string;
  /** What the source needs before its first hook, and wherever else. */
  extras(pieces: Piece[], first: Piece, signatures: string[]): Hook[];
  /** Null if the entry cannot be called. `head` goes before the source, and must leave its lines their numbers. */
  main(entry: Entry, code: string): { head: string; hooks: Hook[]; tail: string } | null;
  file(code: string): { fileName: string; command: string };
};

export const insertion = (at: number, text: string): Hook => ({ from: at, to: at, before: text, after: "" });
