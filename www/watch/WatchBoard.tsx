import { computed, effect, signal } from "@preact/signals";
import type { JSX } from "preact";
import { Board } from "../board/Board.tsx";
import { calmed, type Picture, strokeOf } from "../board/picture.ts";
import { EXPLANATION_ID, elementOf } from "../board/Squares.tsx";
import { scenePicture } from "../board/scenePicture.ts";
import { at } from "../board/square.ts";
import { diagonalKeys, type Explanation, type Square } from "../engine/engine.ts";
import { isAsking } from "../lessons/progress.ts";
import { tween } from "../state/motion.ts";
import { isRushing, overlay, playing, run, scene, setup } from "../state/store.ts";
import { Tooltip } from "../ui/floating.tsx";
import { describeAttack } from "./narrate.ts";

const pointed = signal<Square | null>(null);

// A pointer left on the board must not cover the next step.
effect(() => {
  scene.value;
  pointed.value = null;
});

function point(square: Square | null): void {
  if (playing.value || (square && pointed.value && at(square) === at(pointed.value))) return;
  pointed.value = square;
}

/** The position as the board shows it, with the chosen labels. */
export const watchPicture = computed<Picture>(() => {
  const exact = scenePicture(setup.value, scene.value, tween.value);
  const picture = isRushing.value ? calmed(exact) : exact;
  if (isAsking.value) picture.marks = picture.marks?.filter(({ kind }) => kind !== "attacked");
  const key = overlay.value;
  if (key === "none") return picture;
  return {
    ...picture,
    labels: { values: diagonalKeys(picture.n, key === "sum"), stressed: scene.value.taken.map((keys) => keys[key]) },
  };
});

function Why({ square, keys, blocked, attacks }: Explanation): JSX.Element {
  const verdict = blocked ? "is blocked" : attacks.length > 0 ? "is attacked" : "is not attacked";
  return (
    <Tooltip id={EXPLANATION_ID} anchor={() => elementOf(square)?.getBoundingClientRect()}>
      <strong>
        {at(square)} {verdict}.
      </strong>{" "}
      <span class="muted">
        row + col = {keys.sum}, row − col = {keys.difference}
      </span>
      {attacks.map((attack) => (
        <p key={at(attack.queen)}>{describeAttack(attack)}</p>
      ))}
    </Tooltip>
  );
}

export function WatchBoard(): JSX.Element {
  const why = pointed.value && run.value.explain(pointed.value.row, pointed.value.col);
  const picture = why ? { ...watchPicture.value, attacks: why.attacks.map(strokeOf) } : watchPicture.value;
  return (
    <>
      <Board picture={picture} busy={playing.value} onPoint={point} />
      {why && <Why {...why} />}
    </>
  );
}
