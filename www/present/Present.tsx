import "./present.css";
import "./presented.css";
import type { JSX } from "preact";
import { Board } from "../board/Board.tsx";
import { TreeView } from "../engine/engine.ts";
import { LESSONS } from "../lessons/catalogue.ts";
import { LessonButtons, LessonCaption } from "../lessons/Lessons.tsx";
import { back, nextSolution, step } from "../state/moves.ts";
import { togglePlay } from "../state/player.ts";
import { lesson, playing, present, scene } from "../state/store.ts";
import { paintTree, treeInputs } from "../tree/camera.ts";
import { Button } from "../ui/Button.tsx";
import { Canvas } from "../ui/Canvas.tsx";
import { count } from "../ui/format.ts";
import { PlayButton } from "../ui/playback.tsx";
import type { Surface } from "../ui/surface.ts";
import { AlgorithmState } from "../watch/AlgorithmState.tsx";
import { CodeLines } from "../watch/Code.tsx";
import { Narration } from "../watch/Narration.tsx";
import { SeekProgress } from "../watch/Timeline.tsx";
import { watchPicture } from "../watch/WatchBoard.tsx";
import { stopPresenting } from "./presenting.ts";

/** Brings the tree's 11 px numbers up to 24 px. */
const TREE_MAGNIFICATION = 2.2;

const treeView = new TreeView();

function LargeTree(): JSX.Element {
  treeInputs();
  function paint(surface: Surface): void {
    const scale = surface.width < 500 ? 1 : TREE_MAGNIFICATION;
    surface.context.scale(scale, scale);
    paintTree({ ...surface, width: surface.width / scale, height: surface.height / scale }, treeView);
  }
  return (
    <div class="panel" role="img" aria-label="Search tree view">
      <Canvas paint={paint} />
    </div>
  );
}

function LargeBoard(): JSX.Element {
  return <Board picture={watchPicture.value} busy={playing.value} />;
}

function SideButton({ side, label }: { side: "code" | "tree"; label: string }): JSX.Element {
  const isOn = present.value === side;
  return (
    <Button
      label={label}
      pressed={isOn}
      onClick={() => {
        present.value = isOn ? "board" : side;
      }}
    />
  );
}

export function ExitButton(): JSX.Element {
  return <Button label="Exit" class="exit" onClick={() => stopPresenting()} />;
}

const SIDES = {
  code: () => (
    <div class="panel">
      <CodeLines />
    </div>
  ),
  tree: LargeTree,
  sets: AlgorithmState,
  narration: Narration,
};

/** Unless the lecturer has chosen, a lesson shows what it is about. */
function chosenSide(): keyof typeof SIDES | null {
  if (present.value !== "board") return present.value;
  return lesson.value && (LESSONS[lesson.value.name]?.beside ?? "narration");
}

export function Present(): JSX.Element {
  const side = chosenSide();
  const Side = side && SIDES[side];
  const { index, counts } = scene.value.state;
  return (
    <div class="present">
      <LargeBoard />
      <div class={`present-side with-${side ?? "nothing"}`}>
        {lesson.value ? <LessonCaption /> : <Narration />}
        {Side && <Side />}
        <p class="present-counts">
          Step {count(index)} · Placed {count(counts.placements)} · Solutions {count(counts.solutions)}
        </p>
        <div class="present-controls row wrap">
          {lesson.value ? (
            <LessonButtons />
          ) : (
            <>
              <Button label="Back" icon="back" class="icon-only" onClick={back} />
              <PlayButton playing={playing.value} onClick={togglePlay} />
              <Button label="Step" icon="step" class="icon-only" onClick={step} />
              <Button label="Next solution" icon="nextSolution" class="icon-only" onClick={nextSolution} />
            </>
          )}
          <span class="spacer" />
          <SideButton side="code" label="Code" />
          <SideButton side="tree" label="Tree" />
          <ExitButton />
          <SeekProgress />
        </div>
      </div>
    </div>
  );
}
