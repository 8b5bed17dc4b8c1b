import type { JSX } from "preact";
import { SizeChoice } from "../panels/setup/SizeField.tsx";
import { extension, isExtensionView } from "../state/extension.ts";
import { titleOf } from "../state/link/link.ts";
import { changeView } from "../state/link/navigation.ts";
import type { View } from "../state/link/shape.ts";
import { startPresenting } from "../state/modes/presenting.ts";
import { view } from "../state/read.ts";
import { openDialog } from "../state/settings.ts";
import { Button } from "../ui/Button.tsx";
import { isRoomy, mediaSignal } from "../ui/display.ts";
import { Menu } from "../ui/Menu.tsx";
import { Tabs } from "../ui/Tabs.tsx";

const hasRoomForAll = mediaSignal("(--laptop-up)");
const hasRoomForTabs = mediaSignal("(--tablet-up)");

export function Header(): JSX.Element {
  const added = extension()?.views.slice(0, 1) ?? [];
  const tabViews: View[] = ["watch", "compare", "practice", ...added, "count"];
  const tabs = (
    <Tabs
      label="Views"
      tabs={tabViews.map((id) => [id, titleOf(id)])}
      prefix="view"
      selected={isExtensionView(view.value) ? (added[0] ?? view.value) : view.value}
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
        <Menu label={titleOf(view.value)} worded>
          {tabs}
        </Menu>
      )}
      {view.value === "watch" && !isRoomy.value && <SizeChoice />}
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
