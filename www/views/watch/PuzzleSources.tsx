import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { PRESETS } from "../../content/presets.ts";
import { hasPuzzle } from "../../engine/setup.ts";
import { clearPuzzle, pasteGrid, setPuzzle } from "../../state/modes/editing.ts";
import { setup } from "../../state/read.ts";
import { closeDialog, openDialog } from "../../state/settings.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { count } from "../../ui/format.ts";

/** The entries of the board's menu that load a whole puzzle. */
export function PuzzleSources(): JSX.Element {
  return (
    <>
      <Button label="Paste a grid" onClick={() => openDialog("grid")} />
      <Button label="Clear puzzle" idle={!hasPuzzle(setup.value)} onClick={clearPuzzle} />
      <span class="muted">Presets</span>
      {Object.entries(PRESETS).map(([name, puzzle]) => (
        <Button key={name} label={name} onClick={() => setPuzzle(puzzle)} />
      ))}
    </>
  );
}

/** Several times the largest grid. A text box is slow to lay out much more. */
const MAX_GRID_LENGTH = 20_000;

export function PasteGrid(): JSX.Element {
  const [text, setText] = useState("");
  const [refusal, setRefusal] = useState<string | null>(null);
  function accepts({ length }: string): boolean {
    if (length > MAX_GRID_LENGTH)
      setRefusal(`it has ${count(length)} characters, and the limit is ${count(MAX_GRID_LENGTH)}`);
    return length <= MAX_GRID_LENGTH;
  }
  function use(): void {
    const refusal = pasteGrid(text);
    if (refusal) setRefusal(refusal);
    else closeDialog();
  }
  return (
    <Dialog title="Paste a grid" onClose={closeDialog}>
      <p>
        One line for each row: <code>.</code> is free, <code>*</code> or <code>#</code> is blocked, and <code>Q</code>{" "}
        is a given queen. A list of rows, or a first line with the size, is fine.
      </p>
      <textarea
        aria-label="Grid"
        rows={9}
        autofocus
        spellcheck={false}
        placeholder={".Q..\n....\n..*.\n...."}
        value={text}
        onBeforeInput={(event) => accepts(event.data ?? "") || event.preventDefault()}
        onInput={({ currentTarget }) => {
          if (accepts(currentTarget.value)) setText(currentTarget.value);
          else currentTarget.value = text;
        }}
      />
      {refusal && (
        <p role="alert" class="notice tone-conflict">
          The grid was not used: {refusal}.
        </p>
      )}
      <Button label="Use this grid" class="primary" onClick={use} />
    </Dialog>
  );
}
