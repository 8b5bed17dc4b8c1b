// What Present shows of a user's program.
import "./presented.css";
import type { ComponentChildren, JSX } from "preact";
import { SceneBoard } from "../../panels/board/SceneBoard.tsx";
import { CallStack } from "../../panels/stack/CallStack.tsx";
import type { Presented } from "../../state/extension.ts";
import { view } from "../../state/read.ts";
import { ProgramEditor } from "../editor/ProgramEditor.tsx";
import { copyRun, shownCalls } from "../read.ts";
import { RunButton } from "../running/ProgramVerdict.tsx";
import { awaitsFirstRun, runFailure } from "../running/runProgram.ts";
import { TopicQuestion } from "../running/Topic.tsx";
import { CallTreePanel } from "../stepping/CallTreePanel.tsx";
import { shownGrid } from "../stepping/callLabel.ts";
import { Depth } from "../stepping/Depth.tsx";
import { Grid } from "../stepping/Grid.tsx";
import { ProgramState } from "../stepping/ProgramState.tsx";
import { CauseSentence } from "../verdict/FaultActions.tsx";

function Picture({ children }: { children: ComponentChildren }): JSX.Element {
  if (!shownCalls.value) return <SceneBoard />;
  if (shownGrid.value) return <Grid grids={shownCalls.value.grids} name={shownGrid.value} />;
  return (
    <CallTreePanel calls={shownCalls.value} above={<TopicQuestion />}>
      {children}
    </CallTreePanel>
  );
}

function Code(): JSX.Element {
  return (
    <>
      <div class="panel">
        <ProgramEditor />
      </div>
      {runFailure.value && <p role="alert">{runFailure.value}</p>}
    </>
  );
}

export function present(): Presented {
  if (view.value === "check") return { Picture, Code: null, Stack: CallStack };
  const StartButton = awaitsFirstRun.value ? RunButton : undefined;
  const Note = shownGrid.value ? TopicQuestion : CauseSentence;
  return { Picture, Code, Stack: copyRun.value ? Depth : ProgramState, Note, StartButton };
}
