import "./watch.css";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { Board } from "../board/Board.tsx";
import { scenePicture } from "../board/scenePicture.ts";
import { tween } from "../state/motion.ts";
import { scene, setup } from "../state/store.ts";
import { isWide } from "../ui/display.ts";
import { keysOf } from "../ui/format.ts";
import { panelOf, Tabs } from "../ui/Tabs.tsx";
import { CallStack } from "./CallStack.tsx";
import { Code } from "./Code.tsx";
import { Counters } from "./Counters.tsx";
import { Narration } from "./Narration.tsx";
import { SetupBar } from "./SetupBar.tsx";
import { Transport } from "./Transport.tsx";

const PANELS = {
  code: { title: "Code", Panel: Code },
  stack: { title: "Call stack", Panel: CallStack },
};
const chosenPanel = signal<keyof typeof PANELS>("code");

function WatchBoard(): JSX.Element {
  return <Board picture={scenePicture(setup.value, scene.value, tween.value)} />;
}

function TabbedPanels(): JSX.Element {
  const { Panel } = PANELS[chosenPanel.value];
  return (
    <div class="tabbed">
      <Tabs
        label="Panels"
        tabs={keysOf(PANELS).map((id) => [id, PANELS[id].title])}
        selected={chosenPanel.value}
        onSelect={(id) => {
          chosenPanel.value = id;
        }}
      />
      <div class="tab-panel" {...panelOf(chosenPanel.value)}>
        <Panel />
      </div>
    </div>
  );
}

export function Watch(): JSX.Element {
  return (
    <>
      <div class="watch workspace">
        <div class="stage">
          <SetupBar />
          <WatchBoard />
          <Narration />
        </div>
        {isWide.value ? (
          <>
            <Code />
            <CallStack />
          </>
        ) : (
          <TabbedPanels />
        )}
        <Counters />
      </div>
      <Transport />
    </>
  );
}
