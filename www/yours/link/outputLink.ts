// The pasted text as a link carries it, with the step of its trace.

import { batch } from "@preact/signals";
import { MAX_SIZES } from "../../engine/engine.ts";
import { goToStep } from "../../state/playback/moves.ts";
import { view } from "../../state/read.ts";
import { REPLACED_BY_LINK } from "../output/outputNews.ts";
import { pastedText, replacePastedText, setGivenSize } from "../output/pasted.ts";
import { owedOutputStep, packedOutput, pastedRun } from "../store.ts";
import { pack, unpack } from "./packing.ts";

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
    if (packed === packedOutput.value && view.value === "check" && pastedRun.value?.showing) goToStep(step);
    return;
  }
  met.add(packed);
  [packedOutput.value, owedOutputStep.value] = [packed, step];
  unpack("output", packed, MAX_SIZES.bytes).then((text) =>
    batch(() => {
      if (packedOutput.value !== packed) return;
      if (text === null) {
        [packedOutput.value, owedOutputStep.value] = [null, null];
        return;
      }
      replacePastedText(text, REPLACED_BY_LINK);
      setGivenSize(size);
      [packedOutput.value, owedOutputStep.value] = [packed, step];
    }),
  );
}
