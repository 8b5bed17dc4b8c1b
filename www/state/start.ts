import { effect } from "@preact/signals";
import { lastDownload } from "../ui/download.ts";
import { dropPythonRun, judgePrinted } from "../yours/compiled/judgeCopy.ts";
import { guardMarks, keepTable, recallTable } from "../yours/marking/marking.ts";
import { checkPasted } from "../yours/output/pasted.ts";
import { followTask } from "../yours/running/runProgram.ts";
import { followAddress } from "./link/address.ts";
import { followHome, makeThisHome } from "./link/embedding.ts";
import { openFragment } from "./link/navigation.ts";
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
