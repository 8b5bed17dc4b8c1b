import type { Bug } from "../engine/engine.ts";
import { openInWatch } from "../state/address.ts";
import { chosenPanel } from "../watch/panels.ts";

/** Opens Watch on a faulty program, or with null on the correct one. */
export function watchBug(name: Bug | null, n: number): void {
  if (name) chosenPanel.value = "bug";
  openInWatch({ n, algorithm: "sets", given: [], blocked: [] }, 0, name && { name, hidden: false });
}
