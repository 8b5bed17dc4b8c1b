// What stands in place of Run for a language that the page cannot run.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { changeView } from "../../state/link/navigation.ts";
import { flipped, recorded } from "../../state/read.ts";
import { setFlipped } from "../../state/settings.ts";
import { Button } from "../../ui/Button.tsx";
import { CopyButton } from "../../ui/CopyButton.tsx";
import { isRoomy } from "../../ui/display.ts";
import { download } from "../../ui/download.ts";
import { OutputBox } from "../output/OutputBox.tsx";
import { Depth } from "../stepping/Depth.tsx";
import { DownloadTrace } from "../stepping/TraceTree.tsx";
import { Verdict } from "../verdict/Verdict.tsx";
import type { Copy } from "./copy/copy.ts";
import { chooseCopyReading, copy, copySize, isCopyOutdated, judgingProgress } from "./judgeCopy.ts";
import { MoveLines } from "./MoveLines.tsx";
import { isPrintedSaved, printed, replacePrinted, setPrinted } from "./printed.ts";

function CopyVerdict(): JSX.Element {
  const progress = judgingProgress.value;
  const { ruling, checked } = (progress ? null : recorded.value) ?? {};
  const waiting =
    progress instanceof Error
      ? `The check could not run: ${progress.message}.`
      : progress
        ? "Checking…"
        : "Run it with your own compiler, in three steps.";
  const lacksSize = ruling?.word === "unreadable" && checked?.trace && checked.report.n === null;
  const n = copySize.value;
  return (
    <Verdict
      word={ruling?.word ?? null}
      at={ruling?.word === "unreadable" ? null : ruling?.at}
      text={ruling?.message ?? waiting}
      outdatedBy={ruling && isCopyOutdated.value ? "program" : null}
      remedy="Run the new traced program"
      checked={checked}
      onChooseReading={chooseCopyReading}
      offers={lacksSize && <Button label={`Judge it at n = ${n}`} onClick={() => setPrinted(printed.value.text, n)} />}
    />
  );
}

function Steps({ text, fileName, command, addsMain }: Copy & { text: string }): JSX.Element {
  const output = printed.value.text;
  return (
    <ol>
      <li>
        Take your program with trace lines added{addsMain && `, and a main for n = ${copySize.value}`}.
        <div class="row wrap">
          <CopyButton label="Copy traced program" text={() => text} />
          <Button label="Download traced program" onClick={() => download(fileName, text)} />
        </div>
      </li>
      <li>
        Run it as usual: <code>{command}</code>
      </li>
      <li>
        Paste what it printed.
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
        {output && (
          <div class="row wrap">
            <Button label="Clear" onClick={() => replacePrinted("", 0, "Cleared.")} />
            <Button label="Flip" pressed={flipped.value} onClick={() => setFlipped(!flipped.value)} />
            {!isRoomy.value && <DownloadTrace />}
          </div>
        )}
      </li>
    </ol>
  );
}

export function RunElsewhere(): JSX.Element {
  const [made, box] = [copy.value, useRef<HTMLDivElement>(null)];
  // The verdict stands above the text area that brought it.
  useLayoutEffect(() => void box.current?.scrollTo(0, 0), [recorded.value]);
  return (
    <div ref={box} class="panel elsewhere">
      {made ? (
        <>
          <CopyVerdict />
          <Depth />
          <div class="steps">
            {made.text !== null && <Steps {...made} text={made.text} />}
            <MoveLines {...made} />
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
