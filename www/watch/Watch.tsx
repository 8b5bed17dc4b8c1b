import "./watch.css";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { BugPanel } from "../bugs/BugPanel.tsx";
import { Cost } from "../cost/Cost.tsx";
import { Editor } from "../puzzle/Editor.tsx";
import { editing } from "../puzzle/edits.ts";
import { Solutions } from "../solutions/Solutions.tsx";
import { bug } from "../state/store.ts";
import { TreePanel } from "../tree/TreePanel.tsx";
import { keysOf } from "../ui/collections.ts";
import { isPhone, isWide } from "../ui/display.ts";
import { panelOf, Tabs } from "../ui/Tabs.tsx";
import { CallStack } from "./CallStack.tsx";
import { Code, CurrentLine } from "./Code.tsx";
import { Counters } from "./Counters.tsx";
import { Narration } from "./Narration.tsx";
import { chosenPanel, expanded, PANEL_TITLES, type PanelId } from "./panels.ts";
import { SetupBar } from "./SetupBar.tsx";
import { Transport } from "./Transport.tsx";
import { WatchBoard } from "./WatchBoard.tsx";

const PANELS: Record<PanelId, () => JSX.Element> = {
  code: Code,
  stack: CallStack,
  bug: BugPanel,
  tree: TreePanel,
  solutions: Solutions,
  cost: Cost,
};

/** The page's first frame leaves the panels empty, so that a slow device can take a step sooner. */
const isStarted = signal(false);
requestAnimationFrame(() =>
  setTimeout(() => {
    isStarted.value = true;
  }),
);

/** On a wide screen the code and the call stack have places of their own. */
function TabbedPanels(): JSX.Element {
  const absent = [...(isWide.value ? ["code", "stack"] : []), ...(bug.value ? ["solutions", "cost"] : ["bug"])];
  const ids = keysOf(PANELS).filter((id) => !absent.includes(id));
  const selected = ids.find((id) => id === chosenPanel.value) ?? (bug.value ? "bug" : isWide.value ? "tree" : "code");
  const Panel = PANELS[selected];
  return (
    <div class="tabbed panel">
      <Tabs
        label="Panels"
        tabs={ids.map((id) => [id, PANEL_TITLES[id]])}
        selected={selected}
        onSelect={(id) => {
          chosenPanel.value = id;
          if (id === "code" || id === "stack") expanded.value = false;
          // On a small screen the panel lies below the board.
          if (!isWide.value) document.querySelector(".tabbed")?.scrollIntoView({ block: "nearest" });
        }}
      />
      <div class="tab-panel" {...panelOf(selected)}>
        {isStarted.value && <Panel />}
      </div>
      <Counters />
    </div>
  );
}

export function Watch(): JSX.Element {
  return (
    <>
      <div class={expanded.value ? "watch workspace expanded" : "watch workspace"}>
        <div class="stage">
          {editing.value ? (
            <Editor />
          ) : (
            <>
              <SetupBar />
              <WatchBoard />
              <Narration />
              {isPhone.value && <CurrentLine />}
            </>
          )}
        </div>
        {isWide.value && (isStarted.value ? <Code /> : <div class="panel" />)}
        {isWide.value && (isStarted.value ? <CallStack /> : <div class="panel" />)}
        <TabbedPanels />
      </div>
      <Transport />
    </>
  );
}
