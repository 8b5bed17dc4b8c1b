import "./present.css";
import "./presented.css";
import type { ComponentProps, JSX } from "preact";
import { LESSONS } from "../../content/lessons/catalogue.ts";
import { TreeView } from "../../engine/engine.ts";
import { SceneBoard } from "../../panels/board/SceneBoard.tsx";
import { CodeLines } from "../../panels/code/CodeLines.tsx";
import { LessonButtons, LessonCaption } from "../../panels/lesson/Lesson.tsx";
import { hasFigure, LessonFigure } from "../../panels/lesson/LessonFigure.tsx";
import { Narration } from "../../panels/Narration.tsx";
import { Notice } from "../../panels/Notice.tsx";
import { CallStack, Frames } from "../../panels/stack/CallStack.tsx";
import { SeekProgress } from "../../panels/transport/Timeline.tsx";
import { PlayButton } from "../../panels/transport/Transport.tsx";
import { cameraMode, lazyTreeView, paintTree, treeInputs } from "../../panels/tree/camera.ts";
import { canReturnToLesson, pointOnScreen, returnToLesson } from "../../state/modes/lessons.ts";
import { presentBeside, stopPresenting } from "../../state/modes/presenting.ts";
import { nextSolution } from "../../state/playback/moves.ts";
import { back, step } from "../../state/playback/playback.ts";
import { board, lesson, present, recorded, run, textScene, view } from "../../state/read.ts";
import { Button } from "../../ui/Button.tsx";
import { Canvas } from "../../ui/Canvas.tsx";
import { count } from "../../ui/format.ts";
import type { Surface } from "../../ui/surface.ts";
import { ProgramEditor } from "../../yours/editor/ProgramEditor.tsx";
import { RunButton } from "../../yours/running/ProgramVerdict.tsx";
import { awaitsFirstRun, runFailure } from "../../yours/running/runProgram.ts";
import { TopicQuestion } from "../../yours/running/Topic.tsx";
import { CallTree } from "../../yours/stepping/CallTree.tsx";
import { Depth } from "../../yours/stepping/Depth.tsx";
import { ProgramState } from "../../yours/stepping/ProgramState.tsx";
import { roomFor } from "../../yours/stepping/paintCalls.ts";
import { shownCalls } from "../../yours/stepping/shownCalls.ts";
import { Cause } from "../../yours/verdict/Cause.tsx";

/** The most brings the tree's 11 px numbers up to 24 px. Less is better than losing them. */
const MAGNIFICATION = { most: 2.2, least: 1 };

const MIN_LEVEL_HEIGHT = 24;

const treeView = lazyTreeView();

const levelsOfCalls = (): number =>
  Math.max(0, ...(shownCalls.value?.calls.slice(0, 500) ?? []).map(({ depth }) => depth)) + 1;

function LargeTree(): JSX.Element {
  treeInputs();
  function paint(surface: Surface): void {
    const { most, least } = MAGNIFICATION;
    const [leaves, room] = [run.value.leaves() ?? 1, shownCalls.value && roomFor(shownCalls.value, surface.width)];
    const needed = room ? TreeView.widthToLabel(0) + room.gutter + leaves * room.least : TreeView.widthToLabel(leaves);
    const labelled = cameraMode.value === "fit" ? surface.width / needed : most;
    const tallest =
      surface.height / (room ? 2 * MIN_LEVEL_HEIGHT * levelsOfCalls() : MIN_LEVEL_HEIGHT * (board.value.n + 1));
    const scale =
      surface.width < 500
        ? least
        : Math.max(least, Math.min(labelled < least && !room ? most : labelled, most, tallest));
    surface.context.scale(scale, scale);
    paintTree({ ...surface, width: surface.width / scale, height: surface.height / scale }, treeView.value);
  }
  return (
    <div class="panel" role="img" aria-label={shownCalls.value ? "Call tree view" : "Search tree view"}>
      <Canvas paint={paint} />
    </div>
  );
}

function LargeBoard(): JSX.Element {
  if (shownCalls.value)
    return (
      <CallTree calls={shownCalls.value} above={<TopicQuestion />}>
        <LargeTree />
      </CallTree>
    );
  return hasFigure.value ? <LessonFigure /> : <SceneBoard />;
}

function SideButton({ side, label }: { side: keyof typeof SIDES; label: string }): JSX.Element {
  const isOn = present.value === side;
  return <Button label={label} class="quiet" pressed={isOn} onClick={() => presentBeside(isOn ? "board" : side)} />;
}

export function ExitButton(): JSX.Element {
  return <Button label="Exit" class="exit quiet" onClick={() => stopPresenting()} />;
}

/** A lesson about the code has the call stack under it. */
function LargeCode(): JSX.Element {
  const hasFrames = LESSONS[lesson.value?.name ?? ""]?.panel === "code" && !pointOnScreen.value?.listing;
  return (
    <div class="panel">
      {view.value === "code" ? <ProgramEditor /> : <CodeLines />}
      {hasFrames && <Frames />}
    </div>
  );
}

const SIDES = {
  code: LargeCode,
  stack: () => (view.value !== "code" ? <CallStack /> : recorded.value ? <Depth /> : <ProgramState />),
  tree: LargeTree,
};

/** Unless the lecturer has chosen, a lesson shows what it is about. */
function chosenSide(): keyof typeof SIDES | null | undefined {
  if (pointOnScreen.value?.listing) return "code";
  if (view.value === "check" && present.value === "code") return null;
  if (shownCalls.value && present.value === "tree") return null;
  return present.value === "board" ? lesson.value && LESSONS[lesson.value.name]?.panel : present.value;
}

function Counts(): JSX.Element {
  const {
    state: { index, counts },
    invalid,
  } = textScene.value;
  return (
    <p class="present-counts">
      Step {count(index)} ·{" "}
      {shownCalls.value
        ? `Calls ${count(counts.placements)}`
        : `Placed ${count(counts.placements)} · Solutions ${count(counts.solutions - invalid)}`}
      {invalid > 0 && ` · Invalid ${count(invalid)}`}
    </p>
  );
}

function BackToLesson(look: Pick<ComponentProps<typeof Button>, "class" | "icon">): JSX.Element | null {
  if (!canReturnToLesson.value) return null;
  return <Button label="Back to the lesson" {...look} onClick={returnToLesson} />;
}

/** Until it has run, nothing says whether it has a board or a tree of calls. */
function UnrunProgram(): JSX.Element {
  return (
    <div class="present unrun">
      <div class="present-side">
        <LargeCode />
        {runFailure.value && <p role="alert">{runFailure.value}</p>}
        <Notice />
      </div>
      <div class="present-controls row">
        <RunButton />
        <BackToLesson icon="back" />
        <span class="spacer" />
        <ExitButton />
      </div>
    </div>
  );
}

export function Present(): JSX.Element {
  if (awaitsFirstRun.value) return <UnrunProgram />;
  const side = chosenSide();
  const Side = side && SIDES[side];
  return (
    <div
      class={`present ${Side ? "with-panel" : ""} ${lesson.value ? "in-lesson" : ""} ${shownCalls.value ? "of-calls" : ""}`}
    >
      <LargeBoard />
      <div class="present-words">{pointOnScreen.value ? <LessonCaption /> : <Narration />}</div>
      <div class="present-side">
        {view.value === "code" && <Cause />}
        {Side && <Side />}
        <Notice />
        {!pointOnScreen.value?.listing && <Counts />}
      </div>
      <div class="present-controls row">
        {lesson.value ? (
          <LessonButtons />
        ) : (
          <>
            <Button label="Back" icon="back" class="icon-only" onClick={back} />
            <PlayButton />
            <Button label="Step" icon="step" class="icon-only" onClick={step} />
            <Button label="Next solution" icon="nextSolution" class="icon-only quiet" onClick={nextSolution} />
            <BackToLesson icon="close" class="icon-only quiet" />
          </>
        )}
        <span class="spacer">
          <SeekProgress />
        </span>
        <div class="row">
          {view.value !== "check" && <SideButton side="code" label="Code" />}
          <SideButton side="stack" label="Stack" />
          {!shownCalls.value && <SideButton side="tree" label="Tree" />}
          <ExitButton />
        </div>
      </div>
    </div>
  );
}
