// What Share needs to know of the user's program or output.

import { isAboutQueens, MAX_SIZES, type Topic } from "../../engine/engine.ts";
import type { Shared } from "../../state/extension.ts";
import { view } from "../../state/read.ts";
import { count } from "../../ui/format.ts";
import { printed } from "../compiled/printed.ts";
import { draft, draftLanguage } from "../editor/draft.ts";
import { pastedText } from "../output/pasted.ts";
import { PYTHON_LIMITS } from "../python/limits.ts";
import { isEdited } from "../running/runProgram.ts";
import { knownTopic, pythonRun } from "../store.ts";
import { formatKeys } from "./keys.ts";
import { currentKeys } from "./link.ts";
import { packOutput } from "./outputLink.ts";
import { packProgram } from "./programLink.ts";

/** A link to a solver may be a lab's, and then whatever a student writes in its place is about queens too. */
function sharedTopic(): Topic | null {
  if (view.value !== "code" || draftLanguage.value !== "python") return null;
  const ranAsQueens = !isEdited.value && pythonRun.value?.judgement.verdict.topic === "queens";
  return knownTopic.value ?? (ranAsQueens || isAboutQueens(draft.value) ? "queens" : null);
}

/** Null unless the text is past the limit for opening a link or a downloaded page, however well it packs. */
function whyNoLinkOpens(): string | null {
  const refusal = (what: string, limit: number): string =>
    `This ${what} is too long for a link or a page to open: the limit is ${count(limit)} characters. Send it as a file.`;
  if (view.value === "code" && draft.value.length > PYTHON_LIMITS.source)
    return refusal("program", PYTHON_LIMITS.source);
  const output = view.value === "code" ? printed.value.text : view.value === "check" ? pastedText.value : "";
  return output.length > MAX_SIZES.bytes ? refusal("output", MAX_SIZES.bytes) : null;
}

export const share = (): Shared => ({
  ready: view.value === "code" ? packProgram() : packOutput(),
  extra: () => formatKeys({ ...currentKeys.value, about: sharedTopic() }, view.value),
  refusal: whyNoLinkOpens(),
  needsAttachment: view.value === "code" && draftLanguage.value === "python",
});
