import "./present.css";
import "./presented.css";
import type { ComponentProps, ComponentType, JSX } from "preact";
import { LESSONS } from "../../content/lessons/catalogue.ts";
import { TreeView } from "../../engine/engine.ts";
import { SceneBoard } from "../../panels/board/SceneBoard.tsx";
import { CodeLines } from "../../panels/code/CodeLines.tsx";
import { LessonButtons, LessonCaption } from "../../panels/lesson/Lesson.tsx";
import { hasFigure, LessonFigure } from "../../panels/lesson/LessonFigure.tsx";
import { Narration } from "../../panels/Narration.tsx";
import { Notice } from "../../panels/Notice.tsx";
import { CallStack, Frames } from "../../panels/stack/CallStack.tsx";
import { NextSolution } from "../../panels/transport/RunTransport.tsx";
import { SeekProgress } from "../../panels/transport/Timeline.tsx";
import { PlayButton } from "../../panels/transport/Transport.tsx";
import { cameraMode, lazyTreeView, noteRoom, paintTree, sizeToLabel, treeInputs } from "../../panels/tree/camera.ts";
import { isExtensionView, type Presented, startedExtension } from "../../state/extension.ts";
import { canReturnToLesson, pointOnScreen, returnToLesson } from "../../state/modes/lessons.ts";
import { presentBeside, stopPresenting } from "../../state/modes/presenting.ts";
import { back, step } from "../../state/playback/playback.ts";
import { board, callTree, lesson, present, run, textScene, view } from "../../state/read.ts";
import { Button } from "../../ui/Button.tsx";
import { Canvas } from "../../ui/Canvas.tsx";
import { count } from "../../ui/format.ts";
import type { Surface } from "../../ui/surface.ts";

/** The most brings the tree's 11 px numbers up to 24 px. Less is better than losing them. */
const MAGNIFICATION = { most: 2.2, following: 1.7, least: 1 };

const MIN_LEVEL_HEIGHT = 24;

const treeView = lazyTreeView();

function LargeTree(): JSX.Element {
  treeInputs();
  function paint(surface: Surface): void {
    const { most, least } = MAGNIFICATION;
    noteRoom(surface);
    const room = sizeToLabel(surface.width);
    const needed = room?.width ?? TreeView.widthToLabel(run.value.leaves() ?? 1);
    const isFitted = cameraMode.value === "fit";
    const labelled = isFitted ? surface.width / needed : room ? MAGNIFICATION.following : most;
    const levels = callTree.value ? (isFitted ? 2 * callTree.value.levels : 1) : board.value.n + 1;
    const tallest = surface.height / (MIN_LEVEL_HEIGHT * levels);
    const scale =
      surface.width < 500
        ? least
        : Math.max(least, Math.min(labelled < least && !room ? most : labelled, most, tallest));
    surface.context.scale(scale, scale);
    paintTree({ ...surface, width: surface.width / scale, height: surface.height / scale }, treeView.value);
  }
  return (
    <div class="panel" role="img" aria-label={callTree.value ? "Call tree view" : "Search tree view"}>
      <Canvas paint={paint} />
    </div>
  );
}

function SideButton({ side, label }: { side: Side; label: string }): JSX.Element {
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
      <CodeLines />
      {hasFrames && <Frames />}
    </div>
  );
}

const SEARCH: Presented = {
  Picture: () => (hasFigure.value ? <LessonFigure /> : <SceneBoard />),
  Code: LargeCode,
  Stack: CallStack,
};

type Side = "code" | "stack" | "tree";

/** Unless the lecturer has chosen, a lesson shows what it is about. */
function chosenSide(): Side | null | undefined {
  if (pointOnScreen.value?.listing) return "code";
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
      {callTree.value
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

/** Until a program has run, nothing says whether it has a board or a tree of calls. */
function CodeAlone({ Code, StartButton }: { Code: ComponentType; StartButton: ComponentType }): JSX.Element {
  return (
    <div class="present unrun">
      <div class="present-side">
        <Code />
        <Notice />
      </div>
      <div class="present-controls row">
        <StartButton />
        <BackToLesson icon="back" />
        <span class="spacer" />
        <ExitButton />
      </div>
    </div>
  );
}

export function Present(): JSX.Element {
  const { Picture, Code, Stack, Note, StartButton } =
    (isExtensionView(view.value) && startedExtension.value?.present()) || SEARCH;
  if (Code && StartButton) return <CodeAlone Code={Code} StartButton={StartButton} />;
  const treeIsBoard = callTree.value !== null && !callTree.value.isBesideGrid();
  const sides = { code: Code, stack: Stack, tree: treeIsBoard ? null : LargeTree };
  const side = chosenSide();
  const Side = side && sides[side];
  return (
    <div
      class={`present ${Side ? "with-panel" : ""} ${lesson.value ? "in-lesson" : ""} ${treeIsBoard ? "of-calls" : ""}`}
    >
      <Picture>
        <LargeTree />
      </Picture>
      <div class="present-words">{pointOnScreen.value ? <LessonCaption /> : <Narration />}</div>
      <div class="present-side">
        {Note && <Note />}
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
            <NextSolution class="icon-only quiet" />
            <BackToLesson icon="close" class="icon-only quiet" />
          </>
        )}
        <span class="spacer">
          <SeekProgress />
        </span>
        <div class="row">
          {sides.code && <SideButton side="code" label="Code" />}
          <SideButton side="stack" label="Stack" />
          {sides.tree && <SideButton side="tree" label="Tree" />}
          <ExitButton />
        </div>
      </div>
    </div>
  );
}
