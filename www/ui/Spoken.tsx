import type { JSX } from "preact";
import type { Tone } from "../board/picture.ts";

type Props = {
  tone: Tone;
  lead: string;
  rest: string;
  /** Keeps it from screen readers. They read it again when this ends. */
  silent?: boolean;
};

/** A narration: what has happened, in its colour, and then why. */
export function Spoken({ tone, lead, rest, silent = false }: Props): JSX.Element {
  return (
    <p class={`narration tone-${tone}`} role="status" aria-label="Narration" aria-live={silent ? "off" : "polite"}>
      <strong key={silent}>{lead}</strong> {rest}
    </p>
  );
}
