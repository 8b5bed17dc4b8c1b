import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CopyButton } from "../../ui/CopyButton.tsx";
import { keysOf } from "../../ui/collections.ts";
import { Select } from "../../ui/fields.tsx";
import { TRACE_LINES, type TraceLanguage } from "./traceLines.ts";

type Props = { only?: TraceLanguage; word?: "@place" | "@remove" };

/** The line that makes a program print a move of its search. `only` leaves out the choice of language. */
export function TraceLine({ only, word = "@place" }: Props): JSX.Element {
  const [chosen, choose] = useState(only ?? "java");
  const line = TRACE_LINES[chosen].line.replace("@place", word);
  return (
    <div class="trace-line">
      <code>{line}</code>
      <div class="row">
        {!only && (
          <Select
            label="Language"
            value={chosen}
            options={keysOf(TRACE_LINES).map((name) => [name, TRACE_LINES[name].label])}
            onChange={choose}
          />
        )}
        <CopyButton label="Copy line" text={() => line} />
      </div>
    </div>
  );
}

export function InferredRemovals({ only }: Pick<Props, "only">): JSX.Element {
  return (
    <section class="ways">
      <p>
        The trace has no removals, so the page infers them, and cannot see a missing undo. Add this line where your
        program lifts a queen:
      </p>
      <TraceLine only={only} word="@remove" />
    </section>
  );
}
