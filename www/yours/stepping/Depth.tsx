import type { JSX } from "preact";
import { textScene } from "../../state/read.ts";
import { plural } from "../../ui/format.ts";
import { copyRun } from "../read.ts";

/** All that a traced copy tells of its call stack. */
export function Depth(): JSX.Element | null {
  const depths = copyRun.value?.judgement.trace?.depths;
  if (!depths?.some(Boolean)) return null;
  const depth = depths[textScene.value.state.index - 1] ?? 0;
  return (
    <section class="depth" aria-label="Call stack">
      Recursion: <b>{plural(depth, "call")}</b> deep
    </section>
  );
}
