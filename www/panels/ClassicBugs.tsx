import type { JSX } from "preact";
import { BUGS } from "../content/bugs.ts";
import { watchBug } from "../state/link/navigation.ts";
import { closeDialog } from "../state/settings.ts";
import { Button } from "../ui/Button.tsx";
import { keysOf } from "../ui/collections.ts";

/** The smallest board on which every bug shows. */
const BUG_SIZE = 5;

export function ClassicBugs(): JSX.Element {
  return (
    <div class="row wrap">
      {keysOf(BUGS).map((name) => (
        <Button
          key={name}
          label={BUGS[name].label}
          onClick={() => {
            closeDialog();
            watchBug(name, BUG_SIZE);
          }}
        />
      ))}
    </div>
  );
}
