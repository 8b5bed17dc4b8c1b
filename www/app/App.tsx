import "./app.css";
import type { JSX } from "preact";
import { Compare } from "../compare/Compare.tsx";
import { Count } from "../count/Count.tsx";
import { PasteGrid } from "../puzzle/Editor.tsx";
import { changeView } from "../state/address.ts";
import { VIEWS, type View } from "../state/link.ts";
import { view } from "../state/store.ts";
import { Button } from "../ui/Button.tsx";
import { keysOf } from "../ui/format.ts";
import { panelOf, Tabs } from "../ui/Tabs.tsx";
import { Watch } from "../watch/Watch.tsx";
import { dialog } from "./dialog.ts";
import { Help } from "./Help.tsx";
import { Notice } from "./Notice.tsx";

const SCREENS: Record<View, () => JSX.Element> = { watch: Watch, compare: Compare, count: Count };

const DIALOGS = { help: Help, grid: PasteGrid };

export function App(): JSX.Element {
  const OpenDialog = dialog.value && DIALOGS[dialog.value];
  const Screen = SCREENS[view.value];
  return (
    <>
      <header>
        <h1>Queenstep</h1>
        <Tabs
          label="Views"
          tabs={keysOf(VIEWS).map((id) => [id, VIEWS[id]])}
          selected={view.value}
          onSelect={changeView}
        />
        <span class="spacer" />
        <Button
          label="Keys and symbols"
          icon="help"
          class="icon-only"
          onClick={() => {
            dialog.value = "help";
          }}
        />
      </header>
      <main>
        <Notice />
        <div class="view" {...panelOf(view.value)}>
          <Screen />
        </div>
      </main>
      {OpenDialog && <OpenDialog />}
    </>
  );
}
