import { useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { describeAttack } from "../../content/narrate.ts";
import type { Square } from "../../engine/engine.ts";
import { at, holds, sameSquare } from "../../engine/square.ts";
import { Board } from "../../panels/board/Board.tsx";
import { pictureOf, type Queen, strokeOf } from "../../panels/board/picture.ts";
import { canUndo, undoMove } from "../../state/modes/handBoard.ts";
import { setup } from "../../state/read.ts";
import { Button } from "../../ui/Button.tsx";
import { plural } from "../../ui/format.ts";
import { Spoken } from "../../ui/Spoken.tsx";
import type { Tone } from "../../ui/tone.ts";
import {
  advice,
  askForHint,
  askIfPossible,
  attacks,
  clearQueens,
  handOver,
  moveQueen,
  queens,
  stopThinking,
  thinking,
  thinkOfThisBoardOnly,
  toggleQueen,
} from "./byHand.ts";

export function SolveByHand(): JSX.Element {
  useSignalEffect(thinkOfThisBoardOnly);
  const [drag, setDrag] = useState<{ from: Square; to: Square } | null>(null);
  const attack = attacks.value.at(-1);
  const left = setup.value.n - setup.value.given.length - queens.value.length;
  const solved = left === 0 && !attack;
  const hinted = advice.value?.square;

  const shown = queens.value.map((queen): Queen => {
    const fights = attacks.value.some((each) => holds([each.queen, each.target], queen));
    const isDragged = drag && sameSquare(drag.from, queen);
    return { ...queen, tone: solved ? "solution" : fights ? "conflict" : "ink", opacity: isDragged ? 0.3 : 1 };
  });
  for (const square of [hinted, drag?.to]) if (square) shown.push({ ...square, tone: "path", hollow: true });

  function onDrag(from: Square, to: Square | null, dropped: boolean): void {
    setDrag(to && !dropped && holds(queens.value, from) ? { from, to } : null);
    if (to && dropped) moveQueen(from, to);
  }

  const [tone, lead, rest]: [Tone, string, string] = solved
    ? ["solution", "Solved!", "Every row has a queen, and none attacks another."]
    : attack
      ? ["conflict", `${at(attack.target)} is attacked.`, describeAttack(attack)]
      : ["ink", `${plural(left, "queen")} to place.`, "Choose a square to place or lift a queen, or drag her."];
  return (
    <>
      <Board
        picture={{ ...pictureOf(setup.value, shown), attacks: attacks.value.map(strokeOf), solved }}
        onActivate={toggleQueen}
        onDrag={onDrag}
      />
      <div class="card">
        <Spoken tone={tone} lead={lead} rest={advice.value?.text ?? rest} />
        <div class="row wrap">
          <Button label="Undo" idle={!canUndo.value} onClick={undoMove} />
          <Button label="Clear" idle={queens.value.length === 0} onClick={clearQueens} />
          <Button label="Hint" onClick={askForHint} />
          <Button label="Can it be completed?" onClick={askIfPossible} />
          <Button label="Hand to the search" onClick={handOver} />
        </div>
        {thinking.value && (
          <div class="row">
            <progress aria-label="Searching" />
            <Button label="Cancel" onClick={stopThinking} />
          </div>
        )}
      </div>
    </>
  );
}
