import type { JSX } from "preact";
import { withWholeSquares } from "../../ui/Spoken.tsx";
import { scrolledTo, useScroller } from "../../ui/scroll.ts";
import { shownCause } from "../stepping/position.ts";

export function Cause(): JSX.Element | null {
  const cause = shownCause.value?.cause;
  return cause ? <Sentence cause={cause} /> : null;
}

function reveal(sentence: HTMLElement): void {
  const box = sentence.closest(".card, .elsewhere") ?? sentence.closest(".verdict");
  if (!box) return;
  const [{ top, bottom }, view] = [sentence.getBoundingClientRect(), box.getBoundingClientRect()];
  box.scrollTop += scrolledTo(0, box.clientHeight, top - view.top, bottom - view.top + 6);
}

function Sentence({ cause }: { cause: string }): JSX.Element {
  const sentence = useScroller<HTMLParagraphElement>(reveal, cause, false);
  const end = cause.indexOf(":") + 1;
  return (
    <p ref={sentence} class="cause" role="status" aria-label="Cause" tabIndex={0}>
      <b>{cause.slice(0, end)}</b>
      {withWholeSquares(cause.slice(end))}
    </p>
  );
}
