// A program's own grid, in the place of the board.
import "./grid.css";
import type { JSX } from "preact";
import { playing, textScene } from "../../state/read.ts";
import { unquoted } from "../python/differences.ts";
import type { Grids } from "../python/grids.ts";
import { linePosition } from "./position.ts";

const STATES = {
  start: undefined,
  waiting: "written by a call that is waiting",
  left: "left by a call that has returned",
  written: "just written",
  undone: "just undone",
};
const SHORT: Record<string, string> = { True: "●", False: "○" };

export function Grid({ grids, name }: { grids: Grids; name: string }): JSX.Element {
  const rows = grids.cellsAt(name, textScene.value.state.index, linePosition.value?.number ?? 0);
  const shown = (text: string): string => SHORT[text] ?? unquoted(text);
  const longest = Math.max(1, ...rows.flat().map(({ text, isEmpty }) => (isEmpty ? 0 : shown(text).length)));
  return (
    <div
      class="board own-grid"
      style={{ "--rows": rows.length, "--columns": rows[0]?.length ?? 1, "--letters": Math.max(2, longest) }}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a table is the native base of a grid */}
      <table role="grid" aria-label="Board" aria-readonly="true" aria-busy={playing.value}>
        <tbody>
          {rows.map((cells, row) => (
            <tr key={row}>
              {cells.map(({ text, state, isEmpty }, col) => (
                <td key={col} class={state} aria-label={`(${row}, ${col}) ${unquoted(text)}`} title={STATES[state]}>
                  {isEmpty ? "" : shown(text)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
