// What is seldom needed: the variable that is shown as the board, Flip, and the trace as a file.
import type { JSX } from "preact";
import { traceText } from "../../engine/engine.ts";
import { view } from "../../state/read.ts";
import { Button } from "../../ui/Button.tsx";
import { download } from "../../ui/download.ts";
import { Captioned, Select } from "../../ui/fields.tsx";
import { Menu } from "../../ui/Menu.tsx";
import { flipped, pythonRun, shownCalls, shownTrace } from "../read.ts";
import { runProgram } from "../running/runProgram.ts";
import { setChosenGrid, setFlipped } from "../settings.ts";
import { NO_GRID, shownGrid } from "../stepping/callLabel.ts";

function BoardVariable({
  names,
  value,
  onChange,
}: {
  names: string[];
  value: string;
  onChange: (name: string) => void;
}): JSX.Element {
  return (
    <Captioned caption="Board variable">
      <Select label="Board variable" value={value} options={names.map((name) => [name, name])} onChange={onChange} />
    </Captioned>
  );
}

export function BoardOptions(): JSX.Element | null {
  const [trace, grids = [], isOfProgram] = [shownTrace.value, shownCalls.value?.grids.names, view.value === "code"];
  const { candidates = [], board = null } = (isOfProgram && !shownCalls.value && pythonRun.value?.watched.found) || {};
  if (!trace && grids.length + candidates.length === 0) return null;
  return (
    <Menu label="Board options" icon="options">
      {grids.length > 0 && (
        <BoardVariable names={[...grids, NO_GRID]} value={shownGrid.value ?? NO_GRID} onChange={setChosenGrid} />
      )}
      {candidates.length > 0 && <BoardVariable names={candidates} value={board ?? ""} onChange={runProgram} />}
      {trace && isOfProgram && (
        <Button label="Flip" pressed={flipped.value} onClick={() => setFlipped(!flipped.value)} />
      )}
      {trace && (
        <Button
          label="Download trace"
          onClick={() => download(`queenstep-n${trace.n}-trace.txt`, traceText(trace.n, trace.events))}
        />
      )}
    </Menu>
  );
}
