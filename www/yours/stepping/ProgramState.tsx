// A user's program at one moment: the check under way, its calls, and their variables.
import "./programState.css";
import type { ComponentChildren, JSX } from "preact";
import { at } from "../../engine/square.ts";
import { playing } from "../../state/read.ts";
import { resetting } from "../../ui/resetting.ts";
import { useKeepInView } from "../../ui/scroll.ts";
import type { Moment } from "../python/moment.ts";
import { pythonRun, shownTrace } from "../read.ts";
import { shownCause } from "../verdict/cause.ts";
import { shownGrid } from "./callLabel.ts";
import { linePosition } from "./position.ts";
import { Variables } from "./Variables.tsx";

/** Null follows the running call. */
const chosenDepth = resetting<number | null>(null, () => linePosition.value);

type SectionProps = {
  title: string;
  class: string;
  /** Selects what must stay in view. */
  keeps: string;
  /** Follows the title. */
  of?: string;
  children: ComponentChildren;
};

function Section({ title, class: className, keeps, of, children }: SectionProps): JSX.Element {
  const box = useKeepInView<HTMLElement>(keeps, linePosition.value, playing.value);
  return (
    <div class={`state-section ${className}`}>
      <h2>
        {title} {of && <span>of {of}</span>}
      </h2>
      <section ref={box} class="scrolls" aria-label={title} tabIndex={0}>
        {children}
      </section>
    </div>
  );
}

function Check({ moment }: { moment: number }): JSX.Element | null {
  const check = pythonRun.value?.calls ? null : pythonRun.value?.watched.checkAt(moment);
  if (!check?.tests.length) return null;
  const red = shownCause.value?.red.map(({ line }) => line) ?? [];
  const keeps = check.tests.some(({ line }) => red.includes(line)) ? ".to-change" : "li:last-child";
  return (
    <Section title={check.square ? `The check of ${at(check.square)}` : "The check"} class="tests" keeps={keeps}>
      <ol>
        {check.tests.map(({ line, text, value, isDeciding }, index) => (
          <li key={index} class={`${isDeciding ? "deciding" : ""} ${red.includes(line) ? "to-change" : ""}`}>
            <span class="muted">{line} </span>
            <span>{text} </span>
            <span>{value}</span>
          </li>
        ))}
      </ol>
    </Section>
  );
}

function Calls({ stack }: Pick<Moment, "stack">): JSX.Element {
  const chosen = chosenDepth.value ?? stack.length - 1;
  function choose(depth: number): void {
    chosenDepth.value = depth;
  }
  return (
    <Section title="Call stack" class="calls" keeps="[aria-pressed=true]">
      <ol>
        {stack.map(({ call, loop }, depth) => (
          <li key={depth}>
            <button type="button" aria-pressed={depth === chosen} onClick={() => choose(depth)}>
              <span>{call}</span> <span>{loop}</span>
            </button>
          </li>
        ))}
      </ol>
    </Section>
  );
}

/** The variables, and above them whichever of the other two is asked for. */
export function StateSections({ check, calls }: { check?: boolean; calls?: boolean }): JSX.Element {
  const [position, depth] = [linePosition.value, chosenDepth.value];
  const moment =
    position && depth !== null ? pythonRun.value?.watched.momentAt(position.number, depth) : position?.moment;
  const stack = moment?.stack ?? [];
  const variables = moment?.variables.filter(({ name }) => name !== shownGrid.value) ?? [];
  const stressed = shownCause.value ? shownTrace.value?.fault?.names : undefined;
  return (
    <div class="state-sections">
      <div>
        {check && position && <Check moment={position.number} />}
        {calls && stack.length > 0 && <Calls stack={stack} />}
        <Section title="Variables" class="values" keeps=".stressed" of={stack[depth ?? -1]?.call}>
          <Variables variables={variables} stressed={stressed} />
          {!moment?.variables.length && <p class="muted">None yet.</p>}
        </Section>
      </div>
    </div>
  );
}

export function ProgramState(): JSX.Element {
  return (
    <div class="panel program-state">
      <StateSections check calls />
    </div>
  );
}
