// Local search, the third mode of Practice.
import "./climb.css";
import type { ComponentChildren, JSX } from "preact";
import { climbWords, METHODS } from "../../content/localSearch.ts";
import type { ClimbScene } from "../../engine/engine.ts";
import { sameSquare } from "../../engine/square.ts";
import { Board } from "../../panels/board/Board.tsx";
import type { Picture, Queen } from "../../panels/board/picture.ts";
import { LessonBar, LessonCaption } from "../../panels/lesson/Lesson.tsx";
import { WHILE_ASKING } from "../../panels/Narration.tsx";
import { Notice } from "../../panels/Notice.tsx";
import { SizeField } from "../../panels/setup/SizeField.tsx";
import { FinishButton, Transport } from "../../panels/transport/Transport.tsx";
import { navigate } from "../../state/link/address.ts";
import { type ClimbLink, firstClimbOf } from "../../state/link/shape.ts";
import { isAsking, pointOnScreen } from "../../state/modes/lessons.ts";
import { changeClimb, climbScene, climbStep, hValues, moveByHand } from "../../state/playback/climb.ts";
import { isRushing } from "../../state/playback/playback.ts";
import { climb, lesson, playing, present } from "../../state/read.ts";
import { Button } from "../../ui/Button.tsx";
import { keysOf } from "../../ui/collections.ts";
import { isWide } from "../../ui/display.ts";
import { Select } from "../../ui/fields.tsx";
import { Spoken } from "../../ui/Spoken.tsx";
import { HeightPlot } from "./HeightPlot.tsx";
import { Trials } from "./Trials.tsx";

function pictureOf({ queens, h, heights, best, moved, ending }: ClimbScene): Picture {
  const toned = queens.map(
    (queen): Queen => ({
      ...queen,
      tone: h === 0 ? "solution" : moved && sameSquare(moved[1], queen) ? "path" : "ink",
    }),
  );
  // The lit squares would answer a lesson's question, and would flash in fast playback.
  const lit = isAsking.value || isRushing.value || ending === "solved" ? [] : best;
  return { n: queens.length, queens: toned, blocked: [], solved: h === 0, heights: { values: heights, best: lit } };
}

const change = (part: Partial<ClimbLink>): void => navigate(() => changeClimb(part));

function NewBoard(): JSX.Element {
  return (
    <Button
      label="New board"
      class="quiet"
      onClick={() => change({ queens: [], seed: (climb.value.seed + 1) % 2 ** 32 })}
    />
  );
}

function Setup(): JSX.Element {
  const { n, method } = climb.value;
  return (
    <div class="setup row">
      <SizeField n={n} onResize={(n) => change({ ...firstClimbOf(n), method })} />
      <Select
        label="Method"
        value={method}
        options={keysOf(METHODS).map((it) => [it, METHODS[it]])}
        onChange={(method) => change({ method })}
      />
      {isWide.value && <NewBoard />}
    </div>
  );
}

function Words(): JSX.Element {
  const step = climbStep.value;
  const said = isAsking.value
    ? WHILE_ASKING
    : climbWords(climbScene.value, climb.value.method, step, hValues.value[step - 1] ?? 0);
  const hasCaption = pointOnScreen.value && (!isWide.value || present.value);
  return (
    <div class={hasCaption ? "words of-lesson" : "words"}>
      {hasCaption ? <LessonCaption /> : <Spoken {...said} silent={playing.value} />}
    </div>
  );
}

/** `modes` are the buttons that lead to the other modes of Practice. */
export function Climb({ modes }: { modes: ComponentChildren }): JSX.Element {
  const isLessonOnly = lesson.value !== null && (!isWide.value || present.value !== null);
  return (
    <>
      <div class="climb">
        {!isLessonOnly && <div class="setup practice-modes row">{modes}</div>}
        {!isLessonOnly && <Setup />}
        <Board picture={pictureOf(climbScene.value)} busy={playing.value} onActivate={moveByHand} />
        <Words />
        <section class="figures" aria-label="Figures" tabIndex={0}>
          {!pointOnScreen.value?.trials && <HeightPlot />}
          <Trials key={climb.value.n} n={climb.value.n} />
        </section>
      </div>
      <Notice />
      {!isLessonOnly && (
        <Transport marks={null} note="" jump={<FinishButton />}>
          {!isWide.value && <NewBoard />}
        </Transport>
      )}
      <LessonBar />
    </>
  );
}
