import type { JSX } from "preact";
import { MAX_SIZES } from "../engine/engine.ts";
import { PuzzleSources } from "../puzzle/Editor.tsx";
import { startEditing } from "../puzzle/editor.ts";
import { changeSetup } from "../state/address.ts";
import { overlay, setup } from "../state/store.ts";
import { Button } from "../ui/Button.tsx";
import { Captioned, NumberField, Select } from "../ui/fields.tsx";
import { Menu } from "../ui/Menu.tsx";
import { AlgorithmField } from "./AlgorithmField.tsx";

export function SizeField(): JSX.Element {
  const { n } = setup.value;
  const resize = (n: number): void => changeSetup({ n });
  return (
    <Captioned caption="Board size">
      <div class="stepper">
        <Button label="Smaller" icon="minus" class="icon-only" idle={n === 1} onClick={() => resize(n - 1)} />
        <NumberField label="Board size" value={n} min={1} max={MAX_SIZES.search} onCommit={resize} />
        <Button
          label="Larger"
          icon="plus"
          class="icon-only"
          idle={n === MAX_SIZES.search}
          onClick={() => resize(n + 1)}
        />
      </div>
    </Captioned>
  );
}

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
