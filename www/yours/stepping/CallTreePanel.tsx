// A recursion's calls, in the place of the board.
import "./callTree.css";
import type { ComponentChildren, JSX } from "preact";
import { Tree } from "../../panels/tree/Tree.tsx";
import { CameraButtons } from "../../panels/tree/TreePanel.tsx";
import { Captioned, Select } from "../../ui/fields.tsx";
import type { Calls } from "../python/callLabels.ts";
import { setChosenLabel } from "../settings.ts";
import { ARGUMENTS, callLabel } from "./callLabel.ts";

export function LabelField({ calls: { variables } }: { calls: Calls }): JSX.Element | null {
  if (variables.length === 0) return null;
  const options = [ARGUMENTS, ...variables].map((name) => [name, name] as const);
  return (
    <Captioned caption="Label">
      <Select label="Label" value={callLabel.value ?? ARGUMENTS} options={options} onChange={setChosenLabel} />
    </Captioned>
  );
}

type Props = { calls: Calls; above?: ComponentChildren; children?: ComponentChildren };

/** `children` stand in for the tree that is drawn, where that is another size. */
export function CallTreePanel({ calls, above, children }: Props): JSX.Element {
  return (
    <div class="call-tree panel">
      {above}
      {calls.calls.length === 0 ? (
        <p class="panel-note">No function calls itself, so there is no tree. Step goes line by line.</p>
      ) : (
        (children ?? (
          <div class="tree-frame">
            <Tree />
            <CameraButtons />
          </div>
        ))
      )}
    </div>
  );
}
