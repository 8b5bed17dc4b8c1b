import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { closeDialog, openDialog } from "../app/dialog.ts";
import { Board } from "../board/Board.tsx";
import { pictureOf, strokeOf } from "../board/picture.ts";
import { elementOf } from "../board/Squares.tsx";
import { hasPuzzle } from "../state/setup.ts";
import { run, setup } from "../state/store.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { clearPuzzle, editing, pasteGrid, refused, setPuzzle, toggleSquare, tool, undo, undoable } from "./editor.ts";
import { PRESETS } from "./presets.ts";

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

export function PasteGrid(): JSX.Element {
  const [text, setText] = useState("");
  const [refusal, setRefusal] = useState<string | null>(null);
  function use(): void {
    const refusal = pasteGrid(text);
    if (refusal) setRefusal(refusal);
    else closeDialog();
  }
  return (
    <Dialog title="Paste a grid" onClose={closeDialog}>
      <p>
        One line for each row: <code>.</code> is free, <code>*</code> or <code>#</code> is blocked, and <code>Q</code>{" "}
        is a given queen. A first line with the size is fine.
      </p>
      <textarea
        aria-label="Grid"
        rows={9}
        autofocus
        spellcheck={false}
        placeholder={".Q..\n....\n..*.\n...."}
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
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

/** Takes the place of the set-up bar, the board and the narration. */
export function Editor(): JSX.Element {
  const square = refused.value;
  const picture = pictureOf(setup.value, square ? [{ ...square, tone: "conflict", hollow: true }] : []);
  const attacks =
    square && tool.value === "given"
      ? run.value.explain(square.row, square.col).attacks.filter(({ given }) => given)
      : [];

  // The menu that opened the editor is gone, and so is this bar after Done. The focus must not be lost with them.
  useLayoutEffect(() => {
    elementOf({ row: 0, col: 0 })?.focus();
    return () =>
      queueMicrotask(
        () =>
          document.activeElement === document.body &&
          document.querySelector<HTMLElement>(".setup [aria-expanded]")?.focus(),
      );
  }, []);

  return (
    <>
      <div class="setup editor row">
        <Button
          label="Queen"
          pressed={tool.value === "given"}
          onClick={() => {
            tool.value = "given";
          }}
        />
        <Button
          label="Block"
          pressed={tool.value === "blocked"}
          onClick={() => {
            tool.value = "blocked";
          }}
        />
        <Button label="Undo" idle={undoable.value.length === 0} onClick={undo} />
        <Button label="Clear" idle={!hasPuzzle(setup.value)} onClick={clearPuzzle} />
        <Button
          label="Done"
          class="primary"
          onClick={() => {
            editing.value = false;
          }}
        />
      </div>
      <Board picture={{ ...picture, attacks: attacks.map(strokeOf) }} onActivate={toggleSquare} />
      <p class="narration tone-ink">
        <strong>Edit the puzzle.</strong> Choose a square to {tool.value === "given" ? "pin a queen there" : "block it"}
        , and again to clear it. The arrow keys and Enter work too.
      </p>
    </>
  );
}
