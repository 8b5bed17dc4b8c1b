// What the editor's program has printed by the position on screen.
import type { JSX } from "preact";
import { playing } from "../../state/read.ts";
import { Button } from "../../ui/Button.tsx";
import { CopyButton } from "../../ui/CopyButton.tsx";
import { download } from "../../ui/download.ts";
import { count } from "../../ui/format.ts";
import { useScroller } from "../../ui/scroll.ts";
import type { Execution } from "../python/execution.ts";
import { pythonRun } from "../read.ts";
import { goToEnd, linePosition } from "../stepping/position.ts";

/** Characters. The browser is slow to lay out a longer text. */
const SHOWN_AT_EACH_END = 5000;

function shortened(text: string): string {
  const hidden = text.length - 2 * SHOWN_AT_EACH_END;
  if (hidden <= 0) return text;
  const gap = `… ${count(hidden)} more characters. Copy and Download have them all. …`;
  return `${text.slice(0, SHOWN_AT_EACH_END)}\n${gap}\n${text.slice(-SHOWN_AT_EACH_END)}`;
}

/** What to hand in. As in its verdict, a value that was returned stands in place of what was printed. */
const answerOf = ({ output, returned }: Execution): string => (returned === null ? output : `${returned}\n`);

export function Output(): JSX.Element {
  const [program, position] = [pythonRun.value, linePosition.value];
  const { output = "", returned = null } = program?.plain ?? {};
  const text = position?.ending
    ? output + (returned === null ? "" : `Returned: ${returned}`)
    : (program?.watched.output.slice(0, position?.moment.printed) ?? "");
  const box = useScroller<HTMLElement>((box) => box.scrollTo(0, box.scrollHeight), text, playing.value);
  const whole = program && answerOf(program.plain);
  return (
    <>
      {whole && (
        <div class="tools">
          <CopyButton label="Copy output" text={() => whole} />
          <Button
            label="Download output"
            class="quiet"
            onClick={() => download(`output-n${program.plain.n}.txt`, whole)}
          />
        </div>
      )}
      <section ref={box} class="output scrolls" aria-label="Printed so far" tabIndex={0}>
        <pre>{shortened(text)}</pre>
        {!text && <p class="muted">Nothing has been printed{position?.ending ? "" : " yet"}.</p>}
        {position && !position.ending && <Button label="Go to the end" onClick={goToEnd} />}
      </section>
    </>
  );
}
