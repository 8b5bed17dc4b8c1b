import "./share.css";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { hasFigure } from "../../panels/lesson/LessonFigure.tsx";
import { isExtensionView, startedExtension } from "../../state/extension.ts";
import { formatLink } from "../../state/link/link.ts";
import { kept } from "../../state/link/visit.ts";
import { isStill } from "../../state/modes/lessons.ts";
import { pause } from "../../state/playback/transport.ts";
import { bug, callTree, currentLink, hasRun, view } from "../../state/read.ts";
import { closeDialog, openDialog } from "../../state/settings.ts";
import { Button } from "../../ui/Button.tsx";
import { CopyButton } from "../../ui/CopyButton.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { download } from "../../ui/download.ts";
import { Checkbox } from "../../ui/fields.tsx";
import { hostedAt, hostText, isLocal, opensElsewhere, pageAddress, setHostText } from "./host.ts";
import { pageOpeningAt } from "./offline.ts";
import { fileName, saveBoard, saveTree } from "./pictures.ts";
import { QrCode } from "./QrCode.tsx";

/** The browser writes the markup, so that no address can break out of its attribute. */
function iframeSnippet(src: string): string {
  const frame = document.createElement("iframe");
  const attributes = {
    src,
    title: "Queenstep: N-Queens backtracking",
    sandbox: "allow-scripts allow-downloads",
    width: "100%",
    height: "540",
    style: "border:0",
  };
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  return frame.outerHTML;
}

function Copyable({ label, button, text }: { label: string; button: string; text: string }): JSX.Element {
  return (
    <div>
      <h3>{label}</h3>
      <div class="row">
        <input
          class="text-field spacer"
          aria-label={label}
          readOnly
          value={text}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <CopyButton label={button} text={() => text} />
      </div>
    </div>
  );
}

function Hosting(): JSX.Element {
  const isWrong = hostText.value.trim() !== "" && !hostedAt.value;
  return (
    <div>
      <p>
        This page's address is local, so it opens only on this computer. If you have put the page on the web, enter
        where it is hosted, to get a link and a QR code for others.
      </p>
      <input
        class="text-field"
        type="url"
        aria-label="Hosted address"
        aria-invalid={isWrong}
        placeholder="https://example.edu/queenstep.html"
        value={hostText.value}
        onInput={({ currentTarget }) => setHostText(currentTarget.value)}
      />
      {isWrong && (
        <p role="alert" class="tone-conflict field-error">
          That is not a web address. It looks like https://example.edu/queenstep.html, with no spaces.
        </p>
      )}
    </div>
  );
}

/** Mail, chat and course sites cut a longer one, and some browsers refuse it. */
const LONGEST_LINK = 32_000;

/** It outlasts the dialog and a reload, so that a second look at the link does not give the answer away. */
const hidesBug = kept("hides-bug", false);

export function Share(): JSX.Element | null {
  // The moment must hold still while it is being shared.
  useLayoutEffect(pause, []);
  const [shared] = useState(() => (isExtensionView(view.value) ? startedExtension.value?.share() : undefined));
  const [isReady, setReady] = useState(!shared);
  useLayoutEffect(() => void shared?.ready.then(() => setReady(true)), []);
  const [withPython, setWithPython] = useState(shared?.needsAttachment ?? false);
  const extra = shared?.extra() ?? currentLink.value.extra;
  const [failure, setFailure] = useState("");
  const sharedBug = bug.value && { ...bug.value, hidden: bug.value.hidden || hidesBug.value };
  const panel = sharedBug?.hidden && view.value === "watch" ? "bug" : currentLink.value.panel;
  const fragment = (embed: boolean): string =>
    formatLink({ ...currentLink.value, extra, bug: sharedBug, panel, present: null, embed });
  function downloadPage(): void {
    setFailure("");
    pageOpeningAt(fragment(false), withPython).then(
      (page) => download(fileName(".html"), page),
      (error: Error) => setFailure(`Nothing was saved. ${error.message}`),
    );
  }
  const link = pageAddress.value + fragment(false);
  const tooLong = shared?.refusal;
  const fits = !tooLong && link.length <= LONGEST_LINK;
  if (!isReady) return null;
  return (
    <Dialog title="Share this moment" class="share" onClose={closeDialog}>
      <div class="share-body">
        <div class="share-options">
          {fits && isLocal(location) && <Hosting />}
          {bug.value && !bug.value.hidden && (
            <Checkbox
              label="Hide the bug's name, as an exercise"
              checked={hidesBug.value}
              onChange={(hides) => {
                hidesBug.value = hides;
              }}
            />
          )}
          {tooLong ? (
            <p role="alert">{tooLong}</p>
          ) : fits ? (
            <>
              <Copyable label="Link" button="Copy link" text={link} />
              <Copyable
                label="Embed in a course page"
                button="Copy snippet"
                text={iframeSnippet(pageAddress.value + fragment(true))}
              />
            </>
          ) : (
            <p role="alert">
              This is too long for a link. Download the page instead: it opens at this moment, with all of it.
            </p>
          )}
          <div>
            <h3>Take it with you</h3>
            <div class="row wrap">
              <Button label="Download page" idle={Boolean(tooLong)} onClick={downloadPage} />
              {!callTree.value && <Button label="Worksheet" onClick={() => openDialog("worksheet")} />}
              {((hasRun.value && !callTree.value && !hasFigure.value) || view.value === "practice") && (
                <Button label="Board PNG" onClick={saveBoard} />
              )}
              {hasRun.value && !isStill.value && <Button label="Tree PNG" onClick={saveTree} />}
            </div>
            <Checkbox label="Include Python in the page" checked={withPython} onChange={setWithPython} />
            {failure && (
              <p role="alert" class="tone-conflict field-error">
                {failure}
              </p>
            )}
          </div>
        </div>
        {fits && opensElsewhere.value && <QrCode text={link} />}
      </div>
    </Dialog>
  );
}
