// Go to the fault, and the cause that it shows until the next Run.

import { batch, computed } from "@preact/signals";
import { dismiss } from "../../state/notices.ts";
import { halt } from "../../state/playback/transport.ts";
import { chosenPanel, present, ran, soughtFault, subject, textScene, view } from "../../state/store.ts";
import { isWide } from "../../ui/display.ts";
import { showPlace } from "./between.ts";
import { shownTrace } from "./examined.ts";
import { faultyRefusal, refusalAt } from "./refusals.ts";

export const isAtFault = computed(() => Boolean(subject.value.faultAt?.(textScene.value)));

/** Present has no button to ask for it, so there it comes with the fault. */
export const shownCause = computed(() => {
  const fault = shownTrace.value?.fault;
  return fault?.cause && (fault === soughtFault.value || (present.value && isAtFault.value)) ? fault : null;
});

export function goToFault(): void {
  const trace = shownTrace.value;
  if (!trace?.fault) return;
  const [fault, index] = [trace.fault, faultyRefusal(trace)];
  batch(() => {
    halt();
    dismiss();
    soughtFault.value = fault;
    if (index === undefined) showPlace({ step: fault.step, moment: ran.value?.moments[fault.step] ?? 0 });
    else {
      const refusal = refusalAt(trace, index);
      showPlace({
        step: fault.step,
        moment: ran.value?.momentOfSource(refusal.source) ?? 0,
        passed: index + 1,
        refusal,
      });
    }
    if (view.value === "code" && !isWide.value) chosenPanel.value = "code";
  });
}
