import type { Bug } from "../engine/engine.ts";
import { navigate, openLink } from "../state/address.ts";
import { currentLink } from "../state/store.ts";
import { chosenPanel } from "../watch/panels.ts";

/** Opens Watch on a faulty program, or with null on the correct one. */
export function watchBug(name: Bug | null, n: number): void {
  const plain = { n, algorithm: "sets" as const, given: [], blocked: [] };
  if (name) chosenPanel.value = "bug";
  navigate(() =>
    openLink({
      ...currentLink.value,
      setup: plain,
      step: 0,
      view: "watch",
      lesson: null,
      bug: name && { name, hidden: false },
    }),
  );
}
