import { effect } from "@preact/signals";
import { lastDownload } from "../ui/download.ts";
import { extension, startExtension } from "./extension.ts";
import { followAddress } from "./link/address.ts";
import { followHome, makeThisHome } from "./link/embedding.ts";
import { needsExtension, parseLink } from "./link/link.ts";
import { openFragment } from "./link/navigation.ts";
import { beginVisit } from "./link/visit.ts";
import { endEditsOnLeaving } from "./modes/editing.ts";
import { followLesson } from "./modes/lessons.ts";
import { followNumbering } from "./modes/notation.ts";
import { keepPractice } from "./modes/practiceMemory.ts";
import { followFullScreen } from "./modes/presenting.ts";
import { inform } from "./notices.ts";
import { runPlayback } from "./playback/playback.ts";
import { countTotals } from "./playback/run.ts";

/** A sandboxed frame drops downloads unless it allows them, and cannot tell which it does. */
function explainDownload(): void {
  if (!lastDownload.value || top === self || origin !== "null") return;
  inform(`If ${lastDownload.value.name} was not saved, this frame forbids it: its sandbox needs allow-downloads.`);
}

/** Fills the store from the page's address, or else from `fragment`, and keeps it going. */
export async function startState(fragment: string): Promise<void> {
  beginVisit(extension()?.privateNames ?? []);
  // The first link must open before anything reads the store.
  if (needsExtension(parseLink(location.hash || fragment).link)) await startExtension();
  followAddress((address, arrival) => openFragment(address || fragment, arrival, makeThisHome));
  effect(followHome);
  effect(followLesson);
  effect(keepPractice);
  effect(followNumbering);
  effect(explainDownload);
  runPlayback();
  countTotals();
  endEditsOnLeaving();
  followFullScreen();
}
