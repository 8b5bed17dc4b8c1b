import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Board } from "../board/Board.tsx";
import { pictureOf, strokeOf } from "../board/picture.ts";
import { elementOf } from "../board/Squares.tsx";
import { hasPuzzle } from "../state/setup.ts";
import { run, setup } from "../state/store.ts";
import { Button } from "../ui/Button.tsx";
import { clearPuzzle, editing, refused, toggleSquare, tool, undo, undoable } from "./edits.ts";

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
