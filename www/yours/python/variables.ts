// The variables that a call can see at one place in the recording.

import type { Journal } from "./journal.ts";
import type { Frame, Playhead } from "./playhead.ts";
import { type Value, valueAt } from "./value.ts";
import { SET } from "./wire.ts";

export type Variable = Value & { name: string };

/** With `only`, no other is worked out. The fields of `self` stand in its place, as `self.board`. */
export function variablesOf(journal: Journal, playhead: Playhead, { scope, values }: Frame, only?: string): Variable[] {
  const { names, shared } = journal.outline;
  return scope.visible.flatMap((slot): Variable[] => {
    const name = names[slot] ?? "";
    // The slot `self.key` holds the last value that any object got, which is only good for finding a board.
    if (name.startsWith("self.") || (only && name !== (only.startsWith("self.") ? "self" : only))) return [];
    const isOwn = scope.parameters.includes(slot) || (name === "self" && values.has(slot));
    const value = valueAt(
      journal,
      playhead,
      shared.has(slot) && !isOwn ? journal.latest(SET, slot, playhead) : values.get(slot),
    );
    if (name !== "self" || only === name) return value ? [{ ...value, name }] : [];
    const fields = (value?.fields ?? []).map(([field, it]) => ({ ...it, name: `self.${field}` }));
    return fields.filter((it) => !only || it.name === only);
  });
}

/** The variable of this name in the running call, or else in the nearest one that waits. */
export function variableAt(journal: Journal, moment: number, name: string): Variable | undefined {
  const playhead = journal.seek(moment);
  const tried = new Set<Frame["scope"]>();
  for (let frame: Frame | null = playhead.frame; frame; frame = frame.caller) {
    if (tried.has(frame.scope)) continue;
    const [found] = variablesOf(journal, playhead, frame, name);
    if (found) return found;
    tried.add(frame.scope);
  }
  return undefined;
}
