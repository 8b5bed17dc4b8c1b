import type { JSX } from "preact";
import { Counters } from "../../panels/Counters.tsx";
import { CodeTools } from "../../panels/code/Code.tsx";
import { AlgorithmField } from "../../panels/setup/AlgorithmField.tsx";
import { SizeField } from "../../panels/setup/SizeField.tsx";
import { TreeOptions } from "../../panels/tree/TreePanel.tsx";
import { changeSetup } from "../../state/link/navigation.ts";
import { startEditing } from "../../state/modes/editing.ts";
import { embed, labels, setup } from "../../state/read.ts";
import { setLabels } from "../../state/settings.ts";
import { Button } from "../../ui/Button.tsx";
import { isRoomy } from "../../ui/display.ts";
import { Captioned, Select } from "../../ui/fields.tsx";
import { Menu } from "../../ui/Menu.tsx";
import { PuzzleSources } from "./PuzzleSources.tsx";

function SearchFields(): JSX.Element {
  return (
    <>
      {/* A small screen has the size in the header, which an embed lacks. */}
      {(isRoomy.value || embed.value) && <SizeField />}
      <AlgorithmField
        label="Algorithm"
        value={setup.value.algorithm}
        onChange={(algorithm) => changeSetup({ algorithm })}
      />
    </>
  );
}

function BoardOptions(): JSX.Element {
  return (
    <>
      <Captioned caption="Label squares">
        <Select
          label="Label squares"
          value={labels.value}
          options={[
            ["none", "No labels"],
            ["sum", "row + col"],
            ["difference", "row − col"],
          ]}
          onChange={setLabels}
        />
      </Captioned>
      <Button label="Edit puzzle" onClick={startEditing} />
      <PuzzleSources />
    </>
  );
}

export function SetupBar(): JSX.Element {
  return (
    <div class="setup row">
      <SearchFields />
      <Menu label="Board options" icon="board">
        <BoardOptions />
      </Menu>
    </div>
  );
}

/** What a small screen has no room for beside the board and in the panels' own bars. */
export function SetupPanel(): JSX.Element {
  return (
    <div class="setup-panel scrolls">
      <div class="setup row">
        <SearchFields />
      </div>
      <div class="row">
        <CodeTools />
      </div>
      <Counters />
      <BoardOptions />
      <TreeOptions />
    </div>
  );
}
