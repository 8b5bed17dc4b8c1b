import type { JSX } from "preact";
import { VIEWS } from "../state/link/link.ts";
import { changeView } from "../state/link/navigation.ts";
import { startPresenting } from "../state/modes/presenting.ts";
import { view } from "../state/read.ts";
import { openDialog } from "../state/settings.ts";
import { Button } from "../ui/Button.tsx";
import { keysOf } from "../ui/collections.ts";
import { mediaSignal } from "../ui/display.ts";
import { Menu } from "../ui/Menu.tsx";
import { Tabs } from "../ui/Tabs.tsx";

const hasRoomForAll = mediaSignal("(--laptop-up)");
const hasRoomForTabs = mediaSignal("(--tablet-up)");

export function Header(): JSX.Element {
  const tabs = (
    <Tabs
      label="Views"
      tabs={keysOf(VIEWS)
        .filter((id) => id !== "check")
        .map((id) => [id, VIEWS[id]])}
      prefix="view"
      selected={view.value === "check" ? "code" : view.value}
      onSelect={changeView}
    />
  );
  const quiet = hasRoomForAll.value ? "quiet" : "";
  const buttons = (
    <>
      <Button label="Share" class={quiet} onClick={() => openDialog("share")} />
      <Button label="Present" class={quiet} onClick={startPresenting} />
      <Button
        label="Keys and symbols"
        icon="help"
        class={quiet && "icon-only quiet"}
        onClick={() => openDialog("help")}
      />
    </>
  );
  return (
    <header>
      <h1>Queenstep</h1>
      {hasRoomForTabs.value ? (
        tabs
      ) : (
        <Menu label={VIEWS[view.value]} worded>
          {tabs}
        </Menu>
      )}
      <span class="spacer" />
      <Button label="Lessons" onClick={() => openDialog("lessons")} />
      {hasRoomForAll.value ? (
        buttons
      ) : (
        <Menu label="Share, present and more" icon="menu">
          {buttons}
        </Menu>
      )}
    </header>
  );
}
