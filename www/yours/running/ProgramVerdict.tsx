// The verdict on the editor's program, with whatever would take the user further.
import type { JSX } from "preact";
import { changeSetup } from "../../state/link/navigation.ts";
import { Button } from "../../ui/Button.tsx";
import { isWide } from "../../ui/display.ts";
import { Captioned } from "../../ui/fields.tsx";
import { draft, repairDraft } from "../editor/draft.ts";
import { InferredRemovals, TraceLine } from "../output/TraceLine.tsx";
import { PYTHON_LIMITS } from "../python/limits.ts";
import { repaired } from "../python/repair.ts";
import { input, pythonRun } from "../read.ts";
import { setInput } from "../settings.ts";
import type { PythonRun } from "../shapes.ts";
import { repeatWords } from "../stepping/callSubject.ts";
import { Verdict } from "../verdict/Verdict.tsx";
import {
  canStop,
  changedSinceRun,
  hasEarlyVerdict,
  judgeAgain,
  runFailure,
  runProgram,
  runStage,
  stopProgram,
} from "./runProgram.ts";
import { TopicQuestion } from "./Topic.tsx";

const STAGES = {
  loading: "Loading Python…",
  starting: "Starting Python…",
  running: "Running…",
  checking: "Checking more sizes…",
  recording: "Recording…",
};
const QUESTION_LINES = 8;

export function RunButton(): JSX.Element {
  return (
    <Button
      label={canStop.value ? "Stop" : "Run"}
      class="primary run"
      onClick={canStop.value ? stopProgram : () => runProgram()}
    />
  );
}

function Answers(): JSX.Element | null {
  const plain = pythonRun.value?.plain;
  const asks = plain?.ending.kind === "asks";
  if (!input.value && !asks && !(plain?.facts.answersRead && pythonRun.value?.request.input)) return null;
  const questions = asks && plain.output.trimEnd().split("\n").slice(-QUESTION_LINES).join("\n").slice(-1000);
  return (
    <div class="answers">
      <Captioned caption="Input">
        <textarea
          aria-label="Input"
          rows={3}
          maxLength={PYTHON_LIMITS.input}
          spellcheck={false}
          autocapitalize="off"
          placeholder="One on each line"
          value={input.value}
          onInput={({ currentTarget }) => setInput(currentTarget.value)}
        />
      </Captioned>
      {questions && (
        <section aria-label="Questions so far">
          <pre>{questions}</pre>
        </section>
      )}
    </div>
  );
}

function Offers({ plain, judgement, request }: PythonRun): JSX.Element {
  const { smallest } = judgement.verdict;
  const clean = plain.facts.isMalformed ? repaired(request.source) : request.source;
  function runAfter(change: () => void): void {
    change();
    runProgram();
  }
  return (
    <>
      {clean !== request.source && request.source === draft.value && (
        <Button label="Repair the pasted text" class="primary" onClick={() => runAfter(() => repairDraft(clean))} />
      )}
      {smallest && (
        <Button label={`Show n = ${smallest}`} onClick={() => runAfter(() => changeSetup({ n: smallest }))} />
      )}
    </>
  );
}

export function ProgramVerdict({ hasParts }: { hasParts: boolean }): JSX.Element {
  const stage = runStage.value;
  const program = stage && !hasEarlyVerdict.value ? null : pythonRun.value;
  const waiting = stage
    ? STAGES[stage]
    : (runFailure.value ?? "The verdict appears here. The program runs on your device, and nothing leaves it.");
  const { word = null, at = null, message = waiting } = program?.judgement.verdict ?? {};
  const isJudged = program?.plain.ending.kind === "finished" && word !== "unreadable" && word !== "finished";
  return (
    <Verdict
      word={word}
      at={isJudged || (program?.evidence.takesN && at !== program.request.n) ? at : null}
      text={program?.calls && program.repeat ? `${message} ${repeatWords(program.calls, program.repeat)}` : message}
      outdatedBy={program && changedSinceRun.value}
      judgement={program?.judgement}
      onChooseReading={judgeAgain}
      hasParts={hasParts}
      offers={program && <Offers {...program} />}
    >
      {stage && (
        <div class="row">
          <progress aria-label="Progress" />
          {hasEarlyVerdict.value && <span class="muted">{STAGES[stage]}</span>}
        </div>
      )}
      {program && <TopicQuestion />}
      <Answers />
      {!isWide.value && (canStop.value || input.value) && <RunButton />}
      {isJudged && !stage && !program.judgement.trace && (
        <>
          <p>No variable was seen to hold a board. To show the search, add this line where a queen is placed:</p>
          <TraceLine only="python" />
        </>
      )}
      {program?.judgement.details.infersRemovals && <InferredRemovals only="python" />}
    </Verdict>
  );
}
