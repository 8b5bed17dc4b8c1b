import type { JSX } from "preact";
import { isAsking } from "../lessons/progress.ts";
import { bug, isRushing, playing, setup } from "../state/store.ts";
import { sceneFor } from "../state/turns.ts";
import { Spoken } from "../ui/Spoken.tsx";
import { narrate, type Narration as Words } from "./narrate.ts";

const scene = sceneFor("narration");

/** The usual words would give a lesson's answer away, or be taken for it. */
const WHILE_ASKING: Words = { lead: "Your turn.", rest: "The next point gives the answer.", tone: "ink" };

export function Narration(): JSX.Element {
  const { lead, rest, tone } = isAsking.value ? WHILE_ASKING : narrate(setup.value, scene.value, bug.value !== null);
  // Playback would flood a screen reader, so only manual steps, pauses and the end are announced.
  return <Spoken tone={isRushing.value ? "path" : tone} lead={lead} rest={rest} silent={playing.value} />;
}
