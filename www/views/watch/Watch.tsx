import "./watch.css";
import type { JSX } from "preact";
import { SceneBoard } from "../../panels/board/SceneBoard.tsx";
import { Code } from "../../panels/code/Code.tsx";
import { Cost } from "../../panels/cost/Cost.tsx";
import { LessonBar, LessonCaption } from "../../panels/lesson/Lesson.tsx";
import { hasFigure, LessonFigure } from "../../panels/lesson/LessonFigure.tsx";
import { Narration } from "../../panels/Narration.tsx";
import { Solutions } from "../../panels/solutions/Solutions.tsx";
import { CallStack } from "../../panels/stack/CallStack.tsx";
import { RunTransport } from "../../panels/transport/RunTransport.tsx";
import { TreePanel } from "../../panels/tree/TreePanel.tsx";
import type { PanelTab } from "../../panels/Workbench.tsx";
import { Workbench } from "../../panels/Workbench.tsx";
import { editing } from "../../state/modes/editing.ts";
import { beginByHand } from "../../state/modes/handBoard.ts";
import { isStill, pointOnScreen } from "../../state/modes/lessons.ts";
import { bug, isAtEmptyBoard, lesson } from "../../state/read.ts";
import { isRoomy, isWide } from "../../ui/display.ts";
import { BugPanel } from "./BugPanel.tsx";
import { Editor } from "./Editor.tsx";
import { SetupBar, SetupPanel } from "./Setup.tsx";

function tabs(): PanelTab[] {
  const code: PanelTab = { id: "code", title: "Code", Panel: Code };
  if (isStill.value) return [code];
  const tree: PanelTab = { id: "tree", title: "Search tree", short: "Tree", Panel: TreePanel };
  const more: PanelTab[] = bug.value
    ? [{ id: "bug", title: "Bug", Panel: BugPanel }, tree]
    : [tree, { id: "solutions", title: "Solutions", Panel: Solutions }, { id: "cost", title: "Cost", Panel: Cost }];
  const rest: PanelTab[] = isRoomy.value ? [] : [{ id: "setup", title: "Set-up", Panel: SetupPanel }];
  return [code, { id: "stack", title: "Call stack", short: "Stack", Panel: CallStack }, ...more, ...rest];
}

/** Only a wide screen has room for both a lesson's words and controls and the search's own. */
export function Watch(): JSX.Element {
  const isLessonOnly = lesson.value !== null && !isWide.value;
  const hasControls = !isLessonOnly && !isStill.value;
  return (
    <>
      <Workbench tabs={tabs()} usual={bug.value ? "bug" : "code"}>
        {editing.value ? (
          <Editor />
        ) : (
          <>
            {isRoomy.value && hasControls && <SetupBar />}
            {hasFigure.value ? (
              <LessonFigure />
            ) : (
              <SceneBoard onActivate={isAtEmptyBoard.value ? beginByHand : undefined} />
            )}
            <div class={isLessonOnly ? "words of-lesson" : "words"}>
              {isLessonOnly && pointOnScreen.value ? <LessonCaption /> : <Narration />}
            </div>
          </>
        )}
      </Workbench>
      {hasControls && <RunTransport />}
      <LessonBar />
    </>
  );
}
