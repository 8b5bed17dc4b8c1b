// What a traced copy printed, as it was pasted. It outlasts edits and a reload.

import { batch, computed } from "@preact/signals";
import { owedProgramStep, packedProgram } from "./store.ts";
import { kept } from "./visit.ts";

/** `size` is 0 unless the user gave one. */
export type Printed = { text: string; size: number };

const paste = kept<Printed>("printed", { text: "", size: 0 });

export const printed = computed(() => paste.value);

export function setPrinted(text: string, size: number = 0): void {
  batch(() => {
    [paste.value, packedProgram.value, owedProgramStep.value] = [{ text, size }, null, null];
  });
}
