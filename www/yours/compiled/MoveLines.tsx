// The lines where a traced copy reports a queen's move, and the choice of others.
import type { JSX } from "preact";
import { closeDialog, openDialog } from "../../state/settings.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { chosenMarks, correctDraft, draft } from "../editor/draft.ts";
import { linesOf } from "../editor/sourceLines.ts";
import type { Copy } from "./copy/copy.ts";
import { copy, toggleMark } from "./judgeCopy.ts";

const named = (lines: number[]): string =>
  lines.length === 0 ? "no line" : `${lines.length === 1 ? "line" : "lines"} ${lines.join(", ")}`;

export function ChoiceOfLines(): JSX.Element | null {
  if (!copy.value) return null;
  const { candidates, marks, problem } = copy.value;
  const lines = linesOf(draft.value);
  return (
    <Dialog title="Which lines place and lift a queen?" class="move-lines" onClose={closeDialog}>
      <ul>
        {candidates.map((line) => (
          <li key={line} class="row">
            {(["place", "lift"] as const).map((part) => (
              <button
                key={part}
                type="button"
                aria-label={`${part} on line ${line}`}
                aria-pressed={marks[part].includes(line)}
                onClick={() => toggleMark(line, part)}
              >
                {part}
              </button>
            ))}
            <span class="muted">{line}</span>
            <code>{lines[line - 1]?.trim()}</code>
          </li>
        ))}
      </ul>
      <p aria-live="polite">{problem}</p>
      <div class="row">
        <Button label="Done" class="primary" onClick={closeDialog} />
        <Button label="Find them for me" idle={!chosenMarks.value} onClick={() => correctDraft({ marks: undefined })} />
      </div>
    </Dialog>
  );
}

export function MoveLines({ problem, marks, candidates }: Copy): JSX.Element {
  return (
    <div class="ways">
      <p>{problem ?? `A queen is placed on ${named(marks.place)}, and lifted on ${named(marks.lift)}.`}</p>
      {candidates.length > 0 && (
        <div>
          <Button label="Choose lines" class={problem ? "primary" : undefined} onClick={() => openDialog("lines")} />
        </div>
      )}
    </div>
  );
}
