import type { JSX } from "preact";
import { TreePanel } from "../../panels/tree/TreePanel.tsx";
import type { PanelTab } from "../../panels/Workbench.tsx";
import { Button } from "../../ui/Button.tsx";
import { mediaSignal } from "../../ui/display.ts";
import { downloadTrace, examined } from "./examined.ts";

export function DownloadTrace(): JSX.Element {
  return <Button label="Download trace" class="quiet" idle={!examined.value?.checked.trace} onClick={downloadTrace} />;
}

const hasRoomForDownload = mediaSignal("(--desktop-up), (not (--laptop-up))");

function TraceTree(): JSX.Element {
  return hasRoomForDownload.value ? <TreePanel tools={<DownloadTrace />} /> : <TreePanel options={<DownloadTrace />} />;
}

export const TREE_TAB: PanelTab = { id: "tree", title: "Search tree", short: "Tree", Panel: TraceTree };
