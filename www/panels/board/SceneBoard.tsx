import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { describeAttack } from "../../content/narrate.ts";
import { diagonalKeys, type Explanation, type Square } from "../../engine/engine.ts";
import { at, numberedKey, sameSquare } from "../../engine/square.ts";
import { isAsking, isNearQuestion } from "../../state/modes/lessons.ts";
import { isRushing } from "../../state/playback/playback.ts";
import { board, labels, playing, run, scene, subject, tween } from "../../state/read.ts";
import { Tooltip } from "../../ui/floating.tsx";
import { resetting } from "../../ui/resetting.ts";
import { Board } from "./Board.tsx";
import { calmed, type Picture, strokeOf, withoutHints } from "./picture.ts";
import { EXPLANATION_ID, type SquareHandlers } from "./Squares.tsx";
import { scenePicture } from "./scenePicture.ts";

// A pointer left on the board must not cover the next step.
const pointed = resetting<{ square: Square; element?: Element } | null>(null, () => scene.value);

function point(square: Square | null, element?: Element): void {
  if (playing.value || (square && pointed.value && sameSquare(square, pointed.value.square))) return;
  pointed.value = square && { square, element };
}

/** The position as the board shows it, with the chosen labels. `progress` is that of the last step's motion. */
export function pictureAt(progress: number): Picture {
  const exact = scenePicture(board.value, subject.value, scene.value, progress);
  const picture = isAsking.value ? withoutHints(exact) : isRushing.value ? calmed(exact) : exact;
  if (isNearQuestion.value) picture.marks = picture.marks?.filter(({ kind }) => kind !== "attacked");
  const key = labels.value;
  if (key === "none") return picture;
  const shown = (value: number): number => numberedKey(key === "sum" ? "anti-diagonal" : "diagonal", value);
  return {
    ...picture,
    labels: {
      values: diagonalKeys(picture.n, key === "sum").map(shown),
      stressed: scene.value.taken.map((keys) => shown(keys[key])),
    },
  };
}

const shownPicture = computed(() => pictureAt(tween.value));

function Why({ square, keys, blocked, attacks }: Explanation): JSX.Element {
  const isRemoved = shownPicture.value.marks?.some((mark) => mark.kind === "removed" && sameSquare(mark, square));
  const unattacked = isRemoved ? "is not attacked, but arc consistency removed it" : "is not attacked";
  const verdict = blocked ? "is blocked" : attacks.length > 0 ? "is attacked" : unattacked;
  return (
    <Tooltip id={EXPLANATION_ID} anchor={() => pointed.value?.element?.getBoundingClientRect()}>
      <strong>
        {at(square)} {verdict}.
      </strong>{" "}
      <span class="muted">
        row + col = {numberedKey("anti-diagonal", keys.sum)}, row − col = {keys.difference}
      </span>
      {attacks.map((attack) => (
        <p key={at(attack.queen)}>{describeAttack(attack)}</p>
      ))}
    </Tooltip>
  );
}

export function SceneBoard({ onActivate }: Pick<SquareHandlers, "onActivate">): JSX.Element {
  const why = !isAsking.value && pointed.value && run.value.explain(pointed.value.square.row, pointed.value.square.col);
  const picture = why ? { ...shownPicture.value, attacks: why.attacks.map(strokeOf) } : shownPicture.value;
  return (
    <>
      <Board picture={picture} busy={playing.value} onPoint={point} onActivate={onActivate} />
      {why && <Why {...why} />}
    </>
  );
}
