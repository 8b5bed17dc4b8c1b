import type { JSX } from "preact";
import { setExpanded } from "../../state/settings.ts";
import { Button } from "../../ui/Button.tsx";
import { isRoomy } from "../../ui/display.ts";
import { draft, replaceDraft } from "./draft.ts";
import { STARTERS } from "./starters/starters.ts";

/** Offered while the editor is empty. A finished solver would spoil the exercise, so it has to be asked for. */
export function WaysToBegin({ focusEditor }: { focusEditor: () => void }): JSX.Element | null {
  if (draft.value.trim() !== "") return null;
  const { blank, rows } = STARTERS;
  function makeRoomToPaste(): void {
    if (!isRoomy.value) setExpanded(true);
    focusEditor();
  }
  return (
    <div class="ways-to-begin row">
      <Button label="Write a solver" onClick={() => replaceDraft(blank.source, blank.task)} />
      <Button label="Paste a program" onClick={makeRoomToPaste} />
      <Button label="See an example" onClick={() => replaceDraft(rows.source, rows.task)} />
    </div>
  );
}
