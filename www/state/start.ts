import { effect } from "@preact/signals";
import { lastDownload } from "../ui/download.ts";
import { followAddress } from "./address.ts";
import { dropPythonRun, judgePrinted } from "./compiled.ts";
import { endEditsOnLeaving } from "./editing.ts";
import { followHome, makeThisHome } from "./embedding.ts";
import { followLesson } from "./lessons.ts";
import { guardMarks, keepTable, recallTable } from "./marking.ts";
import { openFragment } from "./navigation.ts";
import { followNumbering } from "./notation.ts";
import { inform } from "./notices.ts";
import { checkPasted } from "./pasted.ts";
import { runPlayback } from "./playback.ts";
import { keepPractice } from "./practiceMemory.ts";
import { followFullScreen } from "./presenting.ts";
import { followTask } from "./program.ts";
import { countTotals } from "./run.ts";

/** A sandboxed frame drops downloads unless it allows them, and cannot tell which it does. */
function explainDownload(): void {
  if (!lastDownload.value || top === self || origin !== "null") return;
  inform(`If ${lastDownload.value.name} was not saved, this frame forbids it: its sandbox needs allow-downloads.`);
}

/** Fills the store from the page's address, or else from `fragment`, and keeps it going. */
export function startState(fragment: string): void {
  followAddress((address, arrival) => {
    openFragment(address || fragment, arrival);
    makeThisHome();
  });
  recallTable();
  effect(keepTable);
  effect(guardMarks);
  effect(followHome);
  effect(followLesson);
  effect(keepPractice);
  effect(followNumbering);
  effect(checkPasted);
  effect(judgePrinted);
  effect(dropPythonRun);
  effect(followTask);
  effect(explainDownload);
  runPlayback();
  countTotals();
  endEditsOnLeaving();
  followFullScreen();
}
