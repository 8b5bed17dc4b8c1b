// The verdict on a Python program, and below it the parts of its search or its state at this moment.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { panelOf, Tabs } from "../../ui/Tabs.tsx";
import { ProgramVerdict } from "../running/ProgramVerdict.tsx";
import { hasEarlyVerdict, runStage } from "../running/runProgram.ts";
import { StateSections } from "../stepping/ProgramState.tsx";
import { Parts, shownParts } from "../verdict/Parts.tsx";

const TABS = [
  ["parts", "Parts"],
  ["calls", "Stack"],
  ["values", "Variables"],
] as const;

const chosenTab = signal<(typeof TABS)[number][0]>("parts");

function choose(tab: typeof chosenTab.value): void {
  chosenTab.value = tab;
}

/** The last run's parts must not stand under a Run that is under way. */
const areCurrent = (): boolean => runStage.value === null || hasEarlyVerdict.value;

export function VerdictColumn(): JSX.Element {
  const tab = shownParts.value.length > 0 ? chosenTab.value : null;
  return (
    <div class="panel program-state">
      <ProgramVerdict hasParts={tab === "parts"} />
      {tab === null ? (
        <StateSections check calls />
      ) : (
        <>
          <Tabs label="About the run" tabs={[...TABS]} selected={tab} onSelect={choose} />
          <div class="state-tab" {...panelOf(tab)}>
            {tab === "parts" ? (
              <div class="scrolls" tabIndex={0}>
                {areCurrent() && <Parts />}
              </div>
            ) : (
              <StateSections calls={tab === "calls"} check={tab === "values"} />
            )}
          </div>
        </>
      )}
    </div>
  );
}

/** On a narrow screen, where the state has a tab of its own. */
export function VerdictAndParts(): JSX.Element {
  return (
    <div class="verdict-panel" tabIndex={0}>
      <ProgramVerdict hasParts={false} />
      {areCurrent() && <Parts hasActions={false} />}
    </div>
  );
}
