import type { JSX } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { MAX_SIZES } from "../../engine/engine.ts";
import { SceneBoard } from "../../panels/board/SceneBoard.tsx";
import { ExpandButton } from "../../panels/ExpandButton.tsx";
import { Narration } from "../../panels/Narration.tsx";
import { RunTransport } from "../../panels/transport/RunTransport.tsx";
import type { PanelTab } from "../../panels/Workbench.tsx";
import { Workbench } from "../../panels/Workbench.tsx";
import { changeSetup } from "../../state/link/navigation.ts";
import { setup } from "../../state/read.ts";
import { Button } from "../../ui/Button.tsx";
import { keysOf } from "../../ui/collections.ts";
import { isRoomy, isWide, mediaSignal } from "../../ui/display.ts";
import { NumberField, Select } from "../../ui/fields.tsx";
import { ChoiceOfLines } from "../compiled/ChooseLines.tsx";
import { RunElsewhere } from "../compiled/RunElsewhere.tsx";
import { DraftNews } from "../editor/DraftNews.tsx";
import { correctDraft, draft, draftLanguage } from "../editor/draft.ts";
import { ProgramEditor } from "../editor/ProgramEditor.tsx";
import { Programs } from "../editor/Programs.tsx";
import { SOURCE_LANGUAGES } from "../editor/sourceLanguages.ts";
import { copyRun, pythonRun, shownCalls, shownResult } from "../read.ts";
import { Output } from "../running/Output.tsx";
import { RunButton } from "../running/ProgramVerdict.tsx";
import { runProgram } from "../running/runProgram.ts";
import { TopicSwitch } from "../running/Topic.tsx";
import { CALL_TREE_TAB, CallTreePanel, LabelField } from "../stepping/CallTreePanel.tsx";
import { shownGrid } from "../stepping/callLabel.ts";
import { Grid } from "../stepping/Grid.tsx";
import { ProgramState } from "../stepping/ProgramState.tsx";
import { TREE_TAB } from "../stepping/treeTab.ts";
import { shownCause } from "../verdict/cause.ts";
import { CauseSentence, LineSearchNews } from "../verdict/FaultActions.tsx";
import { AllFindings } from "../verdict/Findings.tsx";
import { BoardOptions } from "./BoardOptions.tsx";
import { ModeTabs, TaskField } from "./ModeTabs.tsx";
import { VerdictAndParts, VerdictColumn } from "./VerdictColumn.tsx";

function LanguageField(): JSX.Element {
  return (
    <Select
      label="Language"
      value={draftLanguage.value}
      options={keysOf(SOURCE_LANGUAGES).map((name) => [name, SOURCE_LANGUAGES[name].label])}
      onChange={(language) => correctDraft({ language })}
    />
  );
}

function ProgramPanel(): JSX.Element {
  const [hasRoom, isJudged] = [hasRoomForTask.value, !shownCalls.value];
  return (
    <div class="panel program-panel">
      <div class="panel-bar">
        {isWide.value && <LanguageField />}
        <Programs>
          {isJudged && !hasRoom && <TaskField />}
          <TopicSwitch />
        </Programs>
        <span class="spacer" />
        {isJudged && hasRoom && <TaskField />}
        <span aria-hidden="true">n =</span>
        <NumberField
          label="Board size"
          value={setup.value.n}
          min={1}
          max={MAX_SIZES.check}
          onCommit={(n) => changeSetup({ n })}
        />
        {!isWide.value && <ExpandButton />}
        {draftLanguage.value === "python" ? (
          <RunButton />
        ) : (
          !isWide.value && <Button label="Trace" class="primary run" onClick={() => runProgram()} />
        )}
      </div>
      {!isWide.value && <CauseSentence />}
      {!isWide.value && shownCause.value && <LineSearchNews />}
      <ProgramEditor />
      <DraftNews />
    </div>
  );
}

const hasRoomForTask = mediaSignal("(--desktop-up) and (min-height: 560px)");

function Boards(): JSX.Element {
  return <div class="result scrolls">{shownResult.value && <AllFindings {...shownResult.value.judgement} />}</div>;
}

function tabs(): PanelTab[] {
  const { invalid = 0, duplicates = 0, missing = 0 } = shownResult.value?.judgement.report ?? {};
  const isFinished = copyRun.value
    ? ["wrong", "incomplete"].includes(copyRun.value.judgement.verdict.word)
    : pythonRun.value?.plain.ending.kind === "finished";
  const hasFindings = isRoomy.value && isFinished && invalid + duplicates + missing > 0;
  const first: PanelTab = { id: "code", title: "Program", Panel: ProgramPanel };
  const last: PanelTab[] = hasFindings ? [{ id: "solutions", title: "Boards", Panel: Boards }] : [];
  if (draftLanguage.value !== "python")
    return [first, { id: "verdict", title: "Verdict", Panel: RunElsewhere }, TREE_TAB, ...last];
  const middle: PanelTab[] = isWide.value
    ? [{ id: "stack", title: "Call stack", Panel: VerdictColumn }]
    : [
        { id: "verdict", title: "Verdict", Panel: VerdictAndParts },
        { id: "stack", title: "Call stack", short: "Stack", Panel: ProgramState },
      ];
  return [
    first,
    ...middle,
    ...(!shownCalls.value ? [TREE_TAB] : shownGrid.value ? [CALL_TREE_TAB] : []),
    { id: "output", title: "Output", Panel: Output },
    ...last,
  ];
}

/** Whatever goes wrong in showing one program, its text and the other drafts stay within reach. */
export function SourceCode(): JSX.Element {
  const [error, retry] = useErrorBoundary();
  const source = draft.value;
  useEffect(() => void (error && retry()), [source]);
  if (!error) return <Bench />;
  return (
    <div class="workspace sheet">
      <section class="card">
        <p role="alert">This program could not be shown ({String(error)}). Download it, or open another.</p>
        <Programs>{null}</Programs>
      </section>
    </div>
  );
}

function Bench(): JSX.Element {
  const [calls, grid] = [shownCalls.value, shownGrid.value];
  return (
    <>
      <Workbench
        class={`yours source${shownCause.value ? " at-cause" : ""}${grid ? " of-grid" : calls ? " of-calls" : ""}`}
        tabs={tabs()}
        usual={isWide.value && pythonRun.value && !pythonRun.value.judgement.trace && !grid ? "output" : "code"}
      >
        <div class="setup row modes">
          <ModeTabs />
          <div class="row">
            {calls ? <LabelField calls={calls} /> : !isWide.value && <LanguageField />}
            <BoardOptions />
          </div>
        </div>
        {!calls ? <SceneBoard /> : grid ? <Grid grids={calls.grids} name={grid} /> : <CallTreePanel calls={calls} />}
        <div class="words">
          <Narration />
        </div>
      </Workbench>
      <RunTransport />
      <ChoiceOfLines />
    </>
  );
}
