import type { JSX } from "preact";
import { ALGORITHMS } from "../../content/algorithms.ts";
import { searchSubject } from "../../content/subject.ts";
import { type Algorithm, TreeView } from "../../engine/engine.ts";
import { at, firstNumber } from "../../engine/square.ts";
import { paintBoard } from "../../panels/board/painter.ts";
import { calmed } from "../../panels/board/picture.ts";
import { scenePicture } from "../../panels/board/scenePicture.ts";
import { Counters } from "../../panels/Counters.tsx";
import { AlgorithmField } from "../../panels/setup/AlgorithmField.tsx";
import { lazyTreeView } from "../../panels/tree/camera.ts";
import { openInWatch } from "../../state/link/navigation.ts";
import { isRushing } from "../../state/playback/playback.ts";
import { hasFinished } from "../../state/playback/race.ts";
import { lanes, race } from "../../state/read.ts";
import type { Lane } from "../../state/shapes.ts";
import { Button } from "../../ui/Button.tsx";
import { Canvas } from "../../ui/Canvas.tsx";
import { isPhone } from "../../ui/display.ts";
import { count, plural, rounded } from "../../ui/format.ts";
import type { Surface } from "../../ui/surface.ts";

// Lanes are painted one after the other and never panned, so they can share a view.
const treeView = lazyTreeView();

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
      : `${rounded(1 / share)} times narrower`;
}

export function LaneCard({ lane, index, share, onChange, onRemove }: Props): JSX.Element {
  const { setup, scene } = lane;
  const name = ALGORITHMS[setup.algorithm].label;
  const picture = scenePicture(setup, searchSubject(setup), scene);
  const isCalmed = isRushing.value && !hasFinished(lane);

  function paintTree({ context, width, height, palette }: Surface): void {
    // A lane's run is freed when the race changes, which may be before this card is gone.
    if (!lanes.peek().some(({ run }) => run === lane.run)) return;
    const own = TreeView.widthFor(width, share ?? 1);
    context.translate((width - own) / 2, 0);
    treeView.value.label(firstNumber.value, false, false);
    treeView.value.paint(lane.run, context, own, height, palette);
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
        <Canvas paint={(surface) => paintBoard(surface, isCalmed ? calmed(picture) : picture, false)} />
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
