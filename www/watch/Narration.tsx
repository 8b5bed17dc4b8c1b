import type { JSX } from "preact";
import { isAsking } from "../lessons/progress.ts";
import { bug, isRushing, playing, setup } from "../state/store.ts";
import { sceneFor } from "../state/turns.ts";
import { Spoken } from "../ui/Spoken.tsx";
import { narrate } from "./narrate.ts";

const scene = sceneFor("narration");

export function Narration(): JSX.Element {
  const { lead, rest, tone } = narrate(setup.value, scene.value, bug.value !== null);
  // Playback would flood a screen reader, so only manual steps, pauses and the end are announced.
  return (
    <Spoken
      tone={isRushing.value ? "path" : tone}
      lead={lead}
      rest={isAsking.value ? "" : rest}
      silent={playing.value}
    />
  );
}
