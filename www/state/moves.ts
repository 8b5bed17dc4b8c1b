// The ways to move through the search.
import { computed } from "@preact/signals";
import { count, plural } from "../ui/format.ts";
import { inform, notice, scene, stepSize, warn } from "./store.ts";
import { travel } from "./travel.ts";

export function step(): void {
  const animated = !scene.value.state.done;
  travel({ what: "the next step", aim: (run) => run.aimAhead(stepSize.value, 1, false), animated });
}

export function back(): void {
  travel({ what: "the step before", aim: (run) => run.aimBack(stepSize.value) });
}

export function goToStep(target: number): void {
  const onEnd = (): void => {
    const end = `the search ends at step ${count(scene.value.state.index)}`;
    // A link's other problems must stay readable.
    const earlier = notice.value?.tone === "problem" ? `${notice.value.text} ` : "";
    warn(`${earlier}There is no step ${count(target)}: ${end}, which is shown.`);
  };
  travel({ what: `step ${count(target)}`, aim: (run) => run.aimAt("steps", target), target, onEnd });
}

export function reset(): void {
  goToStep(0);
}

/** Goes to just after the deepest queen's removal. */
export function skipBranch(): void {
  const columns = Uint8Array.from(scene.value.path, ({ col }) => col);
  if (columns.length > 0) travel({ what: "the end of this branch", aim: (run) => run.aimAtNode(columns, true) });
}

export function nextSolution(): void {
  const onEnd = (): void => {
    const { done, counts } = scene.value.state;
    if (!done) warn("The next solution lies past the last step that can be numbered, which is shown.");
    else if (counts.solutions > 0)
      inform(`No solution is left. The search found ${plural(counts.solutions, "solution")}.`);
  };
  travel({ what: "the next solution", aim: (run) => run.aimAhead("solutions", 1, false), onEnd });
}

export const hasPreviousSolution = computed(() => {
  const { counts, last } = scene.value.state;
  return counts.solutions > (last?.kind === "solution" ? 1 : 0);
});

export function previousSolution(): void {
  if (hasPreviousSolution.value) travel({ what: "the previous solution", aim: (run) => run.aimBack("solutions") });
}

/** Goes to the step that finds solution `k`. If there is none, stays and says so. */
export function goToSolution(k: number): void {
  const onEnd = (): void => warn(`There is no solution ${count(k)}.`);
  travel({ what: `solution ${count(k)}`, aim: (run) => run.aimAt("solutions", k), onEnd, orStay: true });
}

/** Goes to the step that places the last queen of `path`, or that rejects its square. */
export function goToNode(path: Iterable<number>, rejected: boolean = false): void {
  travel({ what: "that node", aim: (run) => run.aimAtNode(Uint8Array.from(path), rejected) });
}
