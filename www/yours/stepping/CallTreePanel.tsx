// A recursion's calls: in the place of the board, or in a tab if a grid stands there.
import "./callTree.css";
import type { ComponentChildren, JSX } from "preact";
import { ExpandButton } from "../../panels/ExpandButton.tsx";
import { Tree } from "../../panels/tree/Tree.tsx";
import { CameraButtons } from "../../panels/tree/TreePanel.tsx";
import type { PanelTab } from "../../panels/Workbench.tsx";
import { isRoomy } from "../../ui/display.ts";
import { Captioned, Select } from "../../ui/fields.tsx";
import type { Calls } from "../python/callLabels.ts";
import { pythonRun } from "../read.ts";
import { setChosenLabel } from "../settings.ts";
import { callLabel } from "./callLabel.ts";

export function LabelField({ calls: { labels } }: { calls: Calls }): JSX.Element | null {
  if (labels.length < 2) return null;
  return (
    <Captioned caption="Label">
      <Select
        label="Label"
        value={callLabel.value}
        options={labels.map((name) => [name, name])}
        onChange={setChosenLabel}
      />
    </Captioned>
  );
}

function whyNoTree(): string {
  const { plain, judgement, recording, isFinal } = pythonRun.value ?? {};
  if (plain?.ending.kind !== "finished") return "No recursive call was recorded, so there is no tree.";
  if (plain.uncalled && !plain.output) return judgement?.verdict.message ?? "";
  if (!recording) return isFinal ? "The run was not recorded, so there is no tree." : "Recording the run…";
  return "No function called itself in this run, so there is no tree. Step goes line by line.";
}

function DrawnTree(): JSX.Element {
  return (
    <div class="tree-frame">
      <Tree />
      <CameraButtons />
    </div>
  );
}

type Props = { calls: Calls; above?: ComponentChildren; children?: ComponentChildren };

/** `children` stand in for the tree that is drawn, where that is another size. */
export function CallTreePanel({ calls, above, children }: Props): JSX.Element {
  return (
    <div class="call-tree panel">
      {above}
      {calls.calls.length === 0 ? <p class="panel-note">{whyNoTree()}</p> : (children ?? <DrawnTree />)}
    </div>
  );
}

function TreeTab(): JSX.Element {
  return (
    <>
      {isRoomy.value && (
        <div class="tools">
          <ExpandButton />
        </div>
      )}
      <DrawnTree />
    </>
  );
}

export const CALL_TREE_TAB: PanelTab = { id: "tree", title: "Call tree", short: "Tree", Panel: TreeTab };
