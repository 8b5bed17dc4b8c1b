import "./bug.css";
import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { BUGS, describeBug } from "../../content/bugs.ts";
import { searchSubject } from "../../content/subject.ts";
import { firstWrongStep, Run } from "../../engine/engine.ts";
import { pictureOf, queensOn } from "../../panels/board/picture.ts";
import { Thumbnail } from "../../panels/board/Thumbnail.tsx";
import { watchBug } from "../../state/link/navigation.ts";
import { inform } from "../../state/notices.ts";
import { goToStep } from "../../state/playback/moves.ts";
import { pursueFor } from "../../state/playback/transport.ts";
import { bug, run, setup, textScene } from "../../state/read.ts";
import { Button } from "../../ui/Button.tsx";
import { plural } from "../../ui/format.ts";
import { isMystery, MarkFault } from "./MarkFault.tsx";

const firstWrong = computed(() =>
  bug.value ? firstWrongStep(bug.value.name, setup.value.n, bug.value.mirrored) : undefined,
);
const flaw = computed(() => bug.value && BUGS[bug.value.name].flaw);

/** What a correct search does in place of that step. */
const instead = computed(() => {
  if (flaw.value === "stored") return "A correct search stores a copy.";
  const correct = new Run(setup.value);
  correct.aimAt("steps", (firstWrong.value ?? 0) + (flaw.value === "end" ? 1 : 0));
  pursueFor(correct, Number.POSITIVE_INFINITY);
  correct.arrive();
  const { lead } = searchSubject(setup.value).narrate(correct.scene());
  correct.free();
  return `A correct search says: “${lead}”`;
});

/** The run answers for where it stands, so this is asked only when the text moves there. */
const lastStored = computed(() => run.value.boards(Uint32Array.of(textScene.value.state.counts.solutions))[0]);

function goToFirstWrong(): void {
  if (firstWrong.value === undefined)
    inform(`At n = ${setup.value.n} this program runs exactly like the correct one. Try a larger board.`);
  else goToStep(firstWrong.value);
}

export function BugPanel(): JSX.Element {
  const { name = "no-copy", hidden = false, mirrored } = bug.value ?? {};
  const [{ state }, stored] = [textScene.value, lastStored.value];
  return (
    <>
      <div class="tools">
        <Button label="Leave the bug" onClick={() => watchBug(null, setup.value.n)} />
      </div>
      <div class="bug scrolls" tabIndex={0}>
        <div>
          <h2>{isMystery.value ? "Find the bug" : BUGS[name].label}</h2>
          {hidden && <MarkFault onFound={goToFirstWrong} />}
          <Button label="Go to where it first goes wrong" onClick={goToFirstWrong} />
          <p aria-live="polite">
            {state.index === firstWrong.value &&
              (isMystery.value
                ? "This is the first wrong step. Which line causes it?"
                : `${describeBug({ name, mirrored }).cause} ${instead.value}`)}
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
