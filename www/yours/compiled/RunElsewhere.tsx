// What stands in place of Run for a language that the page cannot run.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { changeView } from "../../state/link/navigation.ts";
import { warn } from "../../state/notices.ts";
import { Button } from "../../ui/Button.tsx";
import { CopyButton } from "../../ui/CopyButton.tsx";
import { download } from "../../ui/download.ts";
import { FileButton } from "../../ui/FileButton.tsx";
import { correctDraft, draftLanguage } from "../editor/draft.ts";
import { OutputBox } from "../output/OutputBox.tsx";
import { copyRun } from "../read.ts";
import { Depth } from "../stepping/Depth.tsx";
import { Parts } from "../verdict/Parts.tsx";
import { Verdict } from "../verdict/Verdict.tsx";
import { MoveLineSummary } from "./ChooseLines.tsx";
import type { Copy } from "./copy/copy.ts";
import { chooseCopyReading, copyWaiting, isCopyOutdated } from "./judgeCopy.ts";
import { isPrintedSaved, openPrintedFile, printed, replacePrinted, setPrinted } from "./printed.ts";
import { awaitedCopy, copy, copyRequest, copySize } from "./tracedCopy.ts";

function CopyVerdict(): JSX.Element {
  const judgement = copyWaiting.value ? undefined : copyRun.value?.judgement;
  const waiting = copyWaiting.value ?? "Run it with your own compiler, in three steps.";
  const verdict = judgement?.verdict;
  const lacksSize = judgement?.trace && judgement.report.n === null;
  const n = copySize.value;
  return (
    <Verdict
      word={verdict?.word ?? null}
      at={verdict?.word === "unreadable" ? null : verdict?.at}
      text={verdict?.message ?? waiting}
      outdatedBy={verdict && isCopyOutdated.value ? "program" : null}
      remedy="Run the new traced program"
      judgement={judgement}
      onChooseReading={chooseCopyReading}
      offers={
        <>
          {lacksSize && <Button label={`Judge it at n = ${n}`} onClick={() => setPrinted(printed.value.text, n)} />}
          {verdict?.crash?.isCompileError && draftLanguage.value === "c" && (
            <Button label="Compile it as C++" onClick={() => correctDraft({ language: "cpp" })} />
          )}
        </>
      }
    />
  );
}

function downloadCopy(): void {
  awaitedCopy().then(
    ({ fileName, text }) => download(fileName, text),
    ({ message }: Error) => warn(`Nothing was downloaded: ${message}.`),
  );
}

function onDrop(event: DragEvent): void {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  if (event.type === "drop") openPrintedFile(event.dataTransfer.files[0]);
}

function Steps({ fileName, compile, run, runOnWindows, mainCall }: Copy): JSX.Element {
  const output = printed.value.text;
  return (
    <ol>
      <li>
        Take your program with trace lines added
        {mainCall && (
          <>
            , and a main that calls <code>{mainCall}</code>
          </>
        )}
        .
        <div class="row wrap">
          <CopyButton label="Copy traced program" text={() => awaitedCopy().then(({ text }) => text)} />
          <Button label="Download traced program" onClick={downloadCopy} />
        </div>
      </li>
      <li>
        Run it in your IDE, in any online compiler, or as {fileName} with:
        <code class="command">{compile}</code>
        <code class="command">{run}</code>
        {runOnWindows && (
          <p class="muted">
            On Windows, the second is <code>{runOnWindows}</code>
          </p>
        )}
      </li>
      <li onDragOver={onDrop} onDrop={onDrop}>
        Paste what it printed, errors too.
        <OutputBox
          label="What it printed"
          rows={3}
          placeholder="All of it"
          text={output}
          isSaved={isPrintedSaved.value}
          onChange={setPrinted}
          onReplace={replacePrinted}
          isWhole={(pasted) => pasted.includes("@source")}
        />
        <div class="row wrap">
          <FileButton label="Open an output file" onPick={(files) => openPrintedFile(files[0])} />
          {output && <Button label="Clear" onClick={() => replacePrinted("", 0, "Cleared.")} />}
        </div>
      </li>
    </ol>
  );
}

export function RunElsewhere(): JSX.Element {
  const [made, box] = [copy.value, useRef<HTMLDivElement>(null)];
  // The verdict stands above the text area that brought it.
  useLayoutEffect(() => void box.current?.scrollTo(0, 0), [copyRun.value]);
  return (
    <div ref={box} class="panel elsewhere">
      {copyRequest.value ? (
        <>
          <CopyVerdict />
          {!copyWaiting.value && <Parts />}
          <Depth />
          <div class="steps">
            {made?.text && <Steps {...made} />}
            {made ? <MoveLineSummary {...made} /> : <p class="muted">Reading your program…</p>}
          </div>
        </>
      ) : (
        <div class="steps">
          <p>
            This tab takes Python, Java, C and C++. In any other language, add one print line where a queen is placed,
            and paste the output.
          </p>
          <Button label="Get the print line" class="primary" onClick={() => changeView("check")} />
        </div>
      )}
    </div>
  );
}
