import type { JSX } from "preact";
import { ALGORITHMS } from "../algorithms.ts";
import { paintBoard } from "../board/painter.ts";
import { calmed } from "../board/picture.ts";
import { scenePicture } from "../board/scenePicture.ts";
import { at } from "../board/square.ts";
import { type Algorithm, TreeView } from "../engine/engine.ts";
import { openInWatch } from "../state/address.ts";
import { CALM_SPEED, race } from "../state/store.ts";
import { Button } from "../ui/Button.tsx";
import { Canvas } from "../ui/Canvas.tsx";
import { isPhone } from "../ui/display.ts";
import { count, plural } from "../ui/format.ts";
import type { Surface } from "../ui/surface.ts";
import { AlgorithmField } from "../watch/AlgorithmField.tsx";
import { Counters } from "../watch/Counters.tsx";
import { hasFinished, type Lane, lanes, raceSpeed, racing } from "./race.ts";

/** The tree painter's margins, left and right together. */
const TREE_MARGINS = 26;

// Lanes are painted one after the other and never panned, so they can share a view.
const treeView = new TreeView();

type Props = {
  lane: Lane;
  index: number;
  /** Its tree's width, as a share of the widest. Undefined fills the lane. */
  share: number | undefined;
  onChange: (algorithm: Algorithm) => void;
  onRemove: (() => void) | undefined;
};

function outcomeOf(lane: Lane): string {
  const { solutions, placements } = lane.scene.state.counts;
  if (!hasFinished(lane)) return lane.finish === undefined ? "Searching" : `${count(lane.finish - placements)} to go`;
  const found =
    solutions === 0 ? "No solution" : race.value.until === "first" ? "Solved" : plural(solutions, "solution");
  return `${found} after ${plural(placements, "queen")}`;
}

function describeShare(share: number): string {
  return share === 1
    ? "The widest tree"
    : share > 0.5
      ? `${Math.floor(share * 100)}% as wide`
      : `${count(Number((1 / share).toPrecision(3)))} times narrower`;
}

export function LaneCard({ lane, index, share, onChange, onRemove }: Props): JSX.Element {
  const { setup, scene } = lane;
  const name = ALGORITHMS[setup.algorithm].label;
  const picture = scenePicture(setup, scene);
  const isRushing = racing.value && raceSpeed.value > CALM_SPEED && !hasFinished(lane);

  function paintTree({ context, width, height, palette }: Surface): void {
    // A lane's run is freed when the race changes, which may be before this card is gone.
    if (!lanes.peek().some(({ run }) => run === lane.run)) return;
    const own = TREE_MARGINS + Math.max(1, (width - TREE_MARGINS) * (share ?? 1));
    context.translate((width - own) / 2, 0);
    treeView.paint(lane.run, context, own, height, palette);
  }

  return (
    <section class="lane panel" aria-label={`Lane ${index + 1}: ${name}`}>
      <div class="row">
        <AlgorithmField label={`Lane ${index + 1} algorithm`} value={setup.algorithm} onChange={onChange} />
        {onRemove && (
          <Button label={`Remove lane ${index + 1}`} icon="close" class="icon-only quiet" onClick={onRemove} />
        )}
      </div>
      <div class="board" role="img" aria-label={`Queens: ${scene.path.map(at).join(", ") || "none"}`}>
        <Canvas paint={(surface) => paintBoard(surface, isRushing ? calmed(picture) : picture, false)} />
      </div>
      <div class="lane-tree" role="img" aria-label={`Search tree of ${name}`}>
        <Canvas paint={paintTree} />
        {share !== undefined && <span class="muted">{describeShare(share)}</span>}
      </div>
      <Counters of={scene} />
      <div class="row outcome">
        <strong class={hasFinished(lane) ? "tone-solution" : "tone-ink"}>{outcomeOf(lane)}</strong>
        <Button
          label="Open in Watch"
          icon={isPhone.value ? "expand" : undefined}
          class={isPhone.value ? "icon-only" : undefined}
          onClick={() => openInWatch(setup, scene.state.index)}
        />
      </div>
    </section>
  );
}
