import "./setup.css";
import type { JSX } from "preact";
import { startEditing } from "../puzzle/edits.ts";
import { PuzzleSources } from "../puzzle/PuzzleSources.tsx";
import { changeSetup } from "../state/address.ts";
import { overlay, setup } from "../state/store.ts";
import { Button } from "../ui/Button.tsx";
import { Captioned, Select } from "../ui/fields.tsx";
import { Menu } from "../ui/Menu.tsx";
import { AlgorithmField } from "./AlgorithmField.tsx";
import { SizeField } from "./SizeField.tsx";

export function SetupBar(): JSX.Element {
  return (
    <div class="setup row">
      <SizeField />
      <AlgorithmField
        label="Algorithm"
        value={setup.value.algorithm}
        onChange={(algorithm) => changeSetup({ algorithm })}
      />
      <Menu label="Board options">
        <Captioned caption="Label squares">
          <Select
            label="Label squares"
            value={overlay.value}
            options={[
              ["none", "No labels"],
              ["sum", "row + col"],
              ["difference", "row − col"],
            ]}
            onChange={(key) => {
              overlay.value = key;
            }}
          />
        </Captioned>
        <Button label="Edit puzzle" onClick={startEditing} />
        <PuzzleSources />
      </Menu>
    </div>
  );
}
