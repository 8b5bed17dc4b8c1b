// The screen of one run: the board and its narration, and beside or below them, the panels.
import "./workbench.css";
import type { ComponentChildren, JSX } from "preact";
import type { PanelId } from "../state/link/shape.ts";
import { chosenPanel, expanded } from "../state/read.ts";
import { choosePanel, setExpanded } from "../state/settings.ts";
import { isRoomy, isWide } from "../ui/display.ts";
import { panelOf, Tabs } from "../ui/Tabs.tsx";
import { ExpandButton } from "./ExpandButton.tsx";
import { Notice } from "./Notice.tsx";

export type PanelTab = { id: PanelId; title: string; short?: string; Panel: (props: object) => JSX.Element };

function Tabbed({ tabs, usual }: { tabs: PanelTab[]; usual: PanelId }): JSX.Element | null {
  const selected = tabs.find(({ id }) => id === chosenPanel.value) ?? tabs.find(({ id }) => id === usual) ?? tabs[0];
  if (!selected) return null;
  function select(id: PanelId): void {
    choosePanel(id);
    // Not every panel has the button that would bring the board back.
    setExpanded(false);
  }
  return (
    <div class="tabbed panel">
      <Tabs
        label="Panels"
        tabs={tabs.map(({ id, title, short }) => [id, title, isRoomy.value && tabs.length < 6 ? undefined : short])}
        selected={selected.id}
        onSelect={select}
      />
      {expanded.value && (
        <div class="way-out">
          <ExpandButton />
        </div>
      )}
      <div class="tab-panel" {...panelOf(selected.id)}>
        <selected.Panel />
      </div>
    </div>
  );
}

type Props = {
  /** The board, and what stands above and below it. */
  children: ComponentChildren;
  /** A wide screen gives the first two places of their own. */
  tabs: PanelTab[];
  /** The tab that is open until the user chooses, if it has a tab on this screen. */
  usual: PanelId;
  class?: string;
};

export function Workbench({ children, tabs, usual, class: className = "" }: Props): JSX.Element {
  const placed = isWide.value ? tabs.slice(0, 2) : [];
  return (
    <div class={`workbench ${className}${expanded.value ? " expanded" : ""}`}>
      {children}
      <div class="side">
        <div class="panels">
          {placed.map(({ id, Panel }) => (
            <Panel key={id} />
          ))}
          <Tabbed tabs={tabs.slice(placed.length)} usual={usual} />
        </div>
        <Notice />
      </div>
    </div>
  );
}
