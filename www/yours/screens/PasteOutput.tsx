import "./yours.css";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { harmless } from "../../../npm/marks.js";
import { BUGS } from "../../content/bugs.ts";
import type { Judgement } from "../../engine/engine.ts";
import { MAX_SIZES } from "../../engine/engine.ts";
import { SceneBoard } from "../../panels/board/SceneBoard.tsx";
import { ClassicBugs } from "../../panels/ClassicBugs.tsx";
import { Narration } from "../../panels/Narration.tsx";
import { Notice } from "../../panels/Notice.tsx";
import { RunTransport } from "../../panels/transport/RunTransport.tsx";
import type { PanelTab } from "../../panels/Workbench.tsx";
import { Workbench } from "../../panels/Workbench.tsx";
import { changeView, watchBug } from "../../state/link/navigation.ts";
import { warn } from "../../state/notices.ts";
import { Button } from "../../ui/Button.tsx";
import { range } from "../../ui/collections.ts";
import { isRoomy } from "../../ui/display.ts";
import { FileButton } from "../../ui/FileButton.tsx";
import { Select } from "../../ui/fields.tsx";
import { count, plural } from "../../ui/format.ts";
import { recognise } from "../compiled/language.ts";
import { replaceDraft } from "../editor/draft.ts";
import { isCompiled } from "../editor/sourceLanguages.ts";
import { Marks } from "../marking/Marks.tsx";
import { classRows } from "../marking/marking.ts";
import { clearOutputs, openDropped, openedFile, openFiles } from "../marking/opening.ts";
import { chosenFiles } from "../marking/pickedFiles.ts";
import { OutputBox } from "../output/OutputBox.tsx";
import {
  chooseReading,
  givenSize,
  isPastedTextSaved,
  pastedText,
  pastedWaiting,
  replacePastedText,
  setGivenSize,
  setPastedText,
} from "../output/pasted.ts";
import { InferredRemovals, TraceLine } from "../output/TraceLine.tsx";
import { PYTHON_LIMITS } from "../python/limits.ts";
import { pastedRun } from "../read.ts";
import { TREE_TAB } from "../stepping/treeTab.ts";
import { AllFindings } from "../verdict/Findings.tsx";
import { Parts } from "../verdict/Parts.tsx";
import { Verdict } from "../verdict/Verdict.tsx";
import { BoardOptions } from "./BoardOptions.tsx";
import { ModeTabs, TaskField } from "./ModeTabs.tsx";

/** The box moves when a trace comes or goes, and typing must go on in it. */
let caretBefore: number | null = null;

function Input(): JSX.Element {
  const [box, hasClass] = [useRef<HTMLTextAreaElement>(null), classRows.value.length > 0];
  const text = pastedText.value;
  useLayoutEffect(() => {
    const element = box.current;
    if (caretBefore !== null && isRoomy.peek()) {
      element?.focus();
      element?.setSelectionRange(caretBefore, caretBefore);
    }
    return () => {
      caretBefore = element === document.activeElement ? (element?.selectionEnd ?? null) : null;
    };
  }, []);
  const sizes = range(MAX_SIZES.check + 1).map((n) => [n, n === 0 ? "n from the boards" : `n = ${n}`] as const);
  return (
    <section class="card paste">
      <h2>{hasClass ? "Mark a class" : "Check your program's output"}</h2>
      <Marks />
      <OutputBox
        box={box}
        label="Program output"
        rows={hasClass ? 2 : 10}
        placeholder={"Paste it here, or drop files or a zip.\nGrids, lists, pairs or a count will do."}
        text={text}
        isSaved={isPastedTextSaved.value}
        onChange={setPastedText}
        onReplace={replacePastedText}
      />
      <div class="row wrap">
        {!hasClass && <Select label="Board size" value={givenSize.value} options={sizes} onChange={setGivenSize} />}
        {!hasClass && <TaskField />}
        <FileButton label="Open files" onPick={(files) => openFiles(chosenFiles(files))} multiple />
        <FileButton label="Open folder" onPick={(files) => openFiles(chosenFiles(files))} webkitdirectory />
        <Button label="Clear" idle={!text && !hasClass && !openedFile.value} onClick={clearOutputs} />
      </div>
    </section>
  );
}

function WaysForward(): JSX.Element {
  return (
    <section class="ways">
      <h3>See where it goes wrong</h3>
      <p>Add this line where your program places a queen, and paste its output again:</p>
      <TraceLine />
      <div class="row wrap">
        Or, if it is in Python, Java, C or C++:{" "}
        <Button label="Step through it in Source code" onClick={() => changeView("code")} />
      </div>
    </section>
  );
}

function openAsProgram(): void {
  if (pastedText.value.length > PYTHON_LIMITS.source) {
    warn(`A program may have up to ${count(PYTHON_LIMITS.source)} characters.`);
    return;
  }
  replaceDraft(pastedText.value);
  changeView("code");
}

function Details({ report, details, trace }: Judgement): JSX.Element | null {
  const { readings, skipped, examples } = details;
  const n = report.n ?? 0;
  const mayBeSource = report.verdict === "unreadable" && !trace && pastedText.value.length <= PYTHON_LIMITS.source;
  if (details.isPython || (mayBeSource && isCompiled(recognise(pastedText.value))))
    return (
      <div>
        <Button label="Open it in Source code" class="primary" onClick={openAsProgram} />
      </div>
    );
  if (report.verdict === "unreadable") return null;
  return (
    <>
      <p class="muted">
        Read as {readings[0]}, for n = {n}.
        {skipped > 0 &&
          ` Passed over ${plural(skipped, "line")} with no board: ${examples.join(", ")}${skipped > examples.length ? "…" : "."}`}
      </p>
      <div class="row wrap">
        {report.bugs.map((name) => (
          <Button
            key={name}
            label={`Watch this bug: ${BUGS[name].label}`}
            onClick={() =>
              watchBug(
                name,
                Math.min(n, MAX_SIZES.bug),
                "mirrored" in BUGS[name] && details.uncheckedDiagonal === "anti-diagonal",
              )
            }
          />
        ))}
      </div>
      {!trace && report.verdict !== "correct" && <WaysForward />}
      <AllFindings report={report} details={details} />
    </>
  );
}

function Result(): JSX.Element {
  const judgement = pastedWaiting.value ? undefined : pastedRun.value?.judgement;
  const { file, mark } = openedFile.value ?? {};
  const waiting =
    pastedWaiting.value ?? "The verdict appears here, with the boards behind it. Nothing leaves your device.";
  return (
    <section class="card result">
      {file && <h2 class="file-name">{harmless(file.path)}</h2>}
      <Verdict
        word={judgement?.verdict.word ?? null}
        text={judgement?.verdict.message ?? mark?.message ?? waiting}
        judgement={judgement}
        onChooseReading={chooseReading}
      />
      {judgement && <Parts />}
      {judgement?.details.infersRemovals && <InferredRemovals />}
      {judgement && <Details {...judgement} />}
      {!pastedText.value && !file && <WaysForward />}
    </section>
  );
}

const TRACE_TABS: PanelTab[] = [
  { id: "output", title: "Output", Panel: Input },
  { id: "verdict", title: "Verdict", Panel: Result },
  TREE_TAB,
];

function PastedTrace(): JSX.Element {
  return (
    <>
      <Workbench class="yours" tabs={TRACE_TABS} usual="verdict">
        <div class="setup row modes">
          <ModeTabs />
          <BoardOptions />
        </div>
        <SceneBoard />
        <div class="words">
          <Narration />
        </div>
      </Workbench>
      <RunTransport />
    </>
  );
}

function onDrop(event: DragEvent): void {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  if (event.type === "drop") openDropped(event.dataTransfer);
}

export function PasteOutput(): JSX.Element {
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["dragover", "drop"] as const) addEventListener(type, onDrop, listening);
    return () => listening.abort();
  }, []);
  if (pastedRun.value?.showing) return <PastedTrace />;
  return (
    <>
      <div class="workspace sheet check yours">
        <div class="row modes">
          <ModeTabs />
        </div>
        <Input />
        <Result />
        <section class="card">
          <h2>Watch a classic bug run</h2>
          <ClassicBugs />
        </section>
      </div>
      <Notice />
    </>
  );
}
