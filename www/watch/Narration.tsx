import type { JSX } from "preact";
import { isAsking } from "../lessons/progress.ts";
import { bug, playing, scene, setup } from "../state/store.ts";
import { narrate } from "./narrate.ts";

export function Narration(): JSX.Element {
  const { lead, rest, tone } = narrate(setup.value, scene.value, bug.value !== null);
  // Playback would flood a screen reader, so only manual steps, pauses and the end are announced.
  return (
    <p
      class={`narration tone-${tone}`}
      role="status"
      aria-label="Narration"
      aria-live={playing.value ? "off" : "polite"}
    >
      <strong key={playing.value}>{lead}</strong> {!isAsking.value && rest}
    </p>
  );
}
