// The pasted text as a link carries it, with the step of its trace.

import { batch } from "@preact/signals";
import { MAX_SIZES } from "../../engine/engine.ts";
import { warn } from "../../state/notices.ts";
import { goToStep } from "../../state/playback/moves.ts";
import { owedOutputStep, packedOutput, pasted, view } from "../../state/store.ts";
import { pack, unpack } from "../link/packing.ts";
import { pastedText, replacePastedText, setGivenSize } from "./pasted.ts";

/** The texts that this tab's history holds. Going back to one must not undo what was pasted since. */
const met = new Set<string>();

/** Puts the pasted text into the link. */
export async function packOutput(): Promise<void> {
  const text = pastedText.value;
  const packed = text ? await pack(text) : null;
  if (packed) met.add(packed);
  if (pastedText.value === text) packedOutput.value = packed;
}

export function openOutput(packed: string, size: number, step: number): void {
  if (met.has(packed) && pastedText.value) {
    if (packed === packedOutput.value && view.value === "check" && pasted.value?.showing) goToStep(step);
    return;
  }
  met.add(packed);
  [packedOutput.value, owedOutputStep.value] = [packed, step];
  unpack(packed, MAX_SIZES.bytes).then(
    (text) =>
      packedOutput.value === packed &&
      batch(() => {
        replacePastedText(text, "The link's output has taken the place of the text that was pasted.");
        setGivenSize(size);
        [packedOutput.value, owedOutputStep.value] = [packed, step];
      }),
    (error: Error) => {
      [packedOutput.value, owedOutputStep.value] = [null, null];
      warn(
        `The link's output was ignored: ${error instanceof RangeError ? error.message : "it is damaged or cut short"}.`,
      );
    },
  );
}
