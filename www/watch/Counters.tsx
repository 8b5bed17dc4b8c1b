import type { JSX } from "preact";
import { scene } from "../state/store.ts";
import { count } from "../ui/format.ts";

export function Counters(): JSX.Element {
  const { tests, placements, backtracks, solutions } = scene.value.state.counts;
  const counters = { Tested: tests, Placed: placements, Removed: backtracks, Solutions: solutions };
  return (
    <dl class="counters">
      {Object.entries(counters).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt> <dd>{count(value)}</dd>
        </div>
      ))}
    </dl>
  );
}
