import type { JSX } from "preact";
import { hasPuzzle } from "../../engine/setup.ts";
import { Board } from "../../panels/board/Board.tsx";
import { pictureOf, strokeOf } from "../../panels/board/picture.ts";
import {
  canUndo,
  chooseTool,
  clearPuzzle,
  refused,
  stopEditing,
  toggleSquare,
  tool,
  undo,
} from "../../state/modes/editing.ts";
import { run, scene, setup } from "../../state/read.ts";
import { Button } from "../../ui/Button.tsx";
import { count } from "../../ui/format.ts";

/** Takes the place of the set-up bar, the board and the narration. */
export function Editor(): JSX.Element {
  const [square, step] = [refused.value, scene.value.state.index];
  const picture = pictureOf(setup.value, square ? [{ ...square, tone: "conflict", hollow: true }] : []);
  const attacks =
    square && tool.value === "given"
      ? run.value.explain(square.row, square.col).attacks.filter(({ given }) => given)
      : [];

  return (
    <>
      <div class="setup editor row">
        <Button label="Queen" pressed={tool.value === "given"} onClick={() => chooseTool("given")} />
        <Button label="Block" pressed={tool.value === "blocked"} onClick={() => chooseTool("blocked")} />
        <Button label="Undo" idle={!canUndo.value} onClick={undo} />
        <Button label="Clear" idle={!hasPuzzle(setup.value)} onClick={clearPuzzle} />
        <Button label="Done" class="primary" onClick={stopEditing} />
      </div>
      <Board picture={{ ...picture, attacks: attacks.map(strokeOf) }} onActivate={toggleSquare} takesFocus />
      <div class="words">
        <p class="narration tone-ink">
          <strong>Edit the puzzle.</strong> Choose a square to{" "}
          {tool.value === "given" ? "pin a queen there" : "block it"}, and again to clear it.{" "}
          {step > 0
            ? `The search waits at step ${count(step)}, and an edit restarts it.`
            : "With each edit the search starts again."}
        </p>
      </div>
    </>
  );
}
