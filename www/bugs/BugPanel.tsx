import "./bug.css";
import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { pictureOf, queensOn } from "../board/picture.ts";
import { Thumbnail } from "../board/Thumbnail.tsx";
import { Run } from "../engine/engine.ts";
import { goToStep } from "../state/moves.ts";
import { bug, inform, run, scene, setup } from "../state/store.ts";
import { pursueFor } from "../state/travel.ts";
import { Button } from "../ui/Button.tsx";
import { Checkbox } from "../ui/fields.tsx";
import { plural } from "../ui/format.ts";
import { narrate } from "../watch/narrate.ts";
import { BUGS } from "./catalogue.ts";
import { watchBug } from "./watchBug.ts";

const firstWrong = computed(() => run.value.firstWrongStep());

/** What a correct search does in place of that step. */
const instead = computed(() => {
  const correct = new Run(setup.value);
  correct.aimAt("steps", (firstWrong.value ?? 0) + (bug.value?.name === "stops-early" ? 1 : 0));
  pursueFor(correct, Number.POSITIVE_INFINITY);
  correct.arrive();
  const { lead } = narrate(setup.value, correct.scene());
  correct.free();
  return bug.value?.name === "no-copy" ? "A correct search stores a copy." : `A correct search says: “${lead}”`;
});

function goToFirstWrong(): void {
  if (firstWrong.value === undefined)
    inform(`At n = ${setup.value.n} this program runs exactly like the correct one. Try a larger board.`);
  else goToStep(firstWrong.value);
}

export function BugPanel(): JSX.Element {
  const { name = "no-copy", hidden = false } = bug.value ?? {};
  const { stored, state } = scene.value;
  return (
    <>
      <div class="tools">
        <Checkbox
          label="Hide its name"
          checked={hidden}
          onChange={(hidden) => {
            bug.value = { name, hidden };
          }}
        />
        <Button label="Leave the bug" onClick={() => watchBug(null, setup.value.n)} />
      </div>
      <div class="bug scrolls" tabIndex={0}>
        <div>
          <h2>{hidden ? "Find the bug" : BUGS[name].label}</h2>
          <Button label="Go to where it first goes wrong" onClick={goToFirstWrong} />
          <p aria-live="polite">
            {state.index === firstWrong.value && !hidden && `${BUGS[name].cause} ${instead.value}`}
            {state.index === firstWrong.value &&
              hidden &&
              `This is the first wrong step. ${name === "no-copy" ? "Look at what is stored." : instead.value} Why?`}
          </p>
        </div>
        <figure>
          <Thumbnail picture={pictureOf(setup.value, queensOn(stored ?? []))} side={102} />
          <figcaption class="muted">
            {stored ? `The last of ${plural(state.counts.solutions, "stored board")}` : "Nothing is stored yet"}
          </figcaption>
        </figure>
      </div>
    </>
  );
}
