// The editor's program as a link carries it, with what its traced copy printed.

import { batch } from "@preact/signals";
import { isAboutQueens, MAX_SIZES } from "../../engine/engine.ts";
import type { Arrival } from "../../state/link/shape.ts";
import { goToStep } from "../../state/playback/moves.ts";
import { printed, replacePrinted } from "../compiled/printed.ts";
import { chosenLanguage, chosenMoveLines, draft, draftLanguage, hadDraft, openLinkedDraft } from "../editor/draft.ts";
import {
  applySettings,
  NO_SETTINGS,
  type ProgramSettings,
  programSettings,
  setUnclaimed,
} from "../editor/programSettings.ts";
import { isCompiled } from "../editor/sourceLanguages.ts";
import { REPLACED_BY_LINK } from "../output/outputNews.ts";
import { PYTHON_LIMITS } from "../python/limits.ts";
import {
  besideProgram,
  copyRun,
  isLabWork,
  owedProgramStep,
  packedProgram,
  pythonRun,
  replaceResult,
} from "../store.ts";
import type { LinkKeys } from "./keys.ts";
import { pack, unpack } from "./packing.ts";

/** Puts the editor's text into the link. */
export async function packProgram(): Promise<void> {
  const now = (): unknown[] => [draft.value, draftLanguage.value, chosenMoveLines.value, printed.value];
  const [before, language, paste] = [now(), draftLanguage.value, printed.value];
  const packed = await pack(draft.value);
  const output = isCompiled(language) && paste.text ? await pack(paste.text) : null;
  if (now().some((part, at) => part !== before[at])) return;
  batch(() => {
    packedProgram.value = packed;
    besideProgram.value = {
      language: language === "python" ? (chosenLanguage.value ?? null) : language,
      moveLines: chosenMoveLines.value ?? null,
      output,
      size: paste.size,
    };
  });
}

/** The link's input, flip, topic and label. Its topic holds for what a student pastes over its program. */
function settingsOf({ input, flip, about, label, grid }: LinkKeys, arrival: Arrival, source?: string): ProgramSettings {
  const isQueens = about ? about === "queens" : source !== undefined && isAboutQueens(source);
  return {
    ...NO_SETTINGS,
    input,
    flip,
    about,
    label,
    grid,
    isLabWork: arrival === "link" ? isQueens : isLabWork.value,
  };
}

/** Shows a link's program, unless the tab only came back to that link. Once it has a run, that goes to `step`. */
export function openProgram(keys: LinkKeys, step: number, arrival: Arrival): void {
  const { program: packed, language, moveLines, output, size } = keys;
  const isSame = packed === packedProgram.value && (packed === null || output === besideProgram.value.output);
  const settingsBefore = programSettings();
  if (arrival !== "history") {
    applySettings(settingsOf(keys, arrival, isSame && packed ? draft.value : undefined));
    setUnclaimed(arrival === "link" && packed === null);
  }
  if (isSame && (copyRun.value ?? pythonRun.value?.request)?.source === draft.value) {
    goToStep(step);
    return;
  }
  if (arrival === "history" && !isSame) return;
  const keepsText = arrival === "history" || (arrival === "reload" && hadDraft());
  [packedProgram.value, owedProgramStep.value] = [packed, step];
  if (packed === null) return;
  besideProgram.value = { language, moveLines, output, size };

  function show(source: string, printedText: string | null): void {
    const [settings, owedStep] = [settingsOf(keys, arrival, source), owedProgramStep.value];
    // The program that is left keeps its own settings, for Undo.
    applySettings(settingsBefore);
    openLinkedDraft(source, { language: language ?? undefined, moveLines: moveLines ?? undefined });
    applySettings(settings);
    if (printedText !== null) {
      replacePrinted(printedText, size, REPLACED_BY_LINK);
      replaceResult(copyRun, null);
    }
    replaceResult(pythonRun, null);
    [packedProgram.value, owedProgramStep.value] = [packed, owedStep];
  }

  Promise.all([
    unpack("program", packed, PYTHON_LIMITS.source),
    output && unpack("output", output, MAX_SIZES.bytes),
  ]).then(([source, printedText]) =>
    batch(() => {
      if (packedProgram.value !== packed) return;
      if (source === null || (keepsText && source !== draft.value))
        [packedProgram.value, owedProgramStep.value] = [null, null];
      else if (arrival !== "history") show(source, printedText);
    }),
  );
}
