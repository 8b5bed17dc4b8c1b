import type { JSX } from "preact";
import { traceText } from "../../engine/engine.ts";
import { TreePanel } from "../../panels/tree/TreePanel.tsx";
import type { PanelTab } from "../../panels/Workbench.tsx";
import { Button } from "../../ui/Button.tsx";
import { mediaSignal } from "../../ui/display.ts";
import { download } from "../../ui/download.ts";
import { shownTrace } from "../read.ts";

function downloadTrace(): void {
  const trace = shownTrace.value;
  if (trace) download(`queenstep-n${trace.n}-trace.txt`, traceText(trace.n, trace.events));
}

export function DownloadTrace(): JSX.Element {
  return <Button label="Download trace" class="quiet" idle={!shownTrace.value} onClick={downloadTrace} />;
}

const hasRoomForDownload = mediaSignal("(--desktop-up), (not (--laptop-up))");

function TraceTree(): JSX.Element {
  return hasRoomForDownload.value ? <TreePanel tools={<DownloadTrace />} /> : <TreePanel options={<DownloadTrace />} />;
}

export const TREE_TAB: PanelTab = { id: "tree", title: "Search tree", short: "Tree", Panel: TraceTree };
