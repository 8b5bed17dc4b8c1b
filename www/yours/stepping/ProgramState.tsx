// A user's program at one moment: the check under way, its calls, and their variables.
import "./programState.css";
import type { ComponentChildren, JSX } from "preact";
import { at } from "../../engine/square.ts";
import { playing } from "../../state/read.ts";
import { resetting } from "../../ui/resetting.ts";
import { useKeepInView } from "../../ui/scroll.ts";
import type { Moment } from "../python/moment.ts";
import { pythonRun } from "../read.ts";
import { linePosition, shownCause } from "./position.ts";
import { Variables } from "./Variables.tsx";

/** Null follows the running call. */
const chosenDepth = resetting<number | null>(null, () => linePosition.value);

type PartProps = {
  title: string;
  class: string;
  /** Selects what must stay in view. */
  keeps: string;
  /** Follows the title. */
  of?: string;
  children: ComponentChildren;
};

function Part({ title, class: className, keeps, of, children }: PartProps): JSX.Element {
  const box = useKeepInView<HTMLElement>(keeps, linePosition.value, playing.value);
  return (
    <div class={`part ${className}`}>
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
  const causes = shownCause.value?.lines ?? [];
  const keeps = check.tests.some(({ line }) => line === causes[0]) ? ".likeliest" : "li:last-child";
  return (
    <Part title={check.square ? `The check of ${at(check.square)}` : "The check"} class="tests" keeps={keeps}>
      <ol>
        {check.tests.map(({ line, text, value, isDeciding }, index) => (
          <li key={index} class={`${isDeciding ? "deciding" : ""} ${line === causes[0] ? "likeliest" : ""}`}>
            <span class="muted">{line} </span>
            <span>{text} </span>
            <span>{value}</span>
          </li>
        ))}
      </ol>
    </Part>
  );
}

function Calls({ stack }: Pick<Moment, "stack">): JSX.Element {
  const chosen = chosenDepth.value ?? stack.length - 1;
  function choose(depth: number): void {
    chosenDepth.value = depth;
  }
  return (
    <Part title="Call stack" class="calls" keeps="[aria-pressed=true]">
      <ol>
        {stack.map(({ call, loop }, depth) => (
          <li key={depth}>
            <button type="button" aria-pressed={depth === chosen} onClick={() => choose(depth)}>
              <span>{call}</span> <span>{loop}</span>
            </button>
          </li>
        ))}
      </ol>
    </Part>
  );
}

/** `children` stand above it. */
export function ProgramState({ children }: { children?: ComponentChildren }): JSX.Element {
  const [position, depth] = [linePosition.value, chosenDepth.value];
  const moment =
    position && depth !== null ? pythonRun.value?.watched.momentAt(position.number, depth) : position?.moment;
  const { stack = [], variables = [] } = moment ?? {};
  return (
    <div class="panel program-state">
      {children}
      <div class="parts">
        <div>
          {position && <Check moment={position.number} />}
          {stack.length > 0 && <Calls stack={stack} />}
          <Part title="Variables" class="values" keeps=".stressed" of={stack[depth ?? -1]?.call}>
            <Variables variables={variables} stressed={shownCause.value?.names ?? []} />
            {variables.length === 0 && <p class="muted">None yet.</p>}
          </Part>
        </div>
      </div>
    </div>
  );
}
