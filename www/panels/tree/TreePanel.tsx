import type { JSX } from "preact";
import { run, showTwigs, showVisits } from "../../state/read.ts";
import { setShowTwigs, setShowVisits } from "../../state/settings.ts";
import { Button } from "../../ui/Button.tsx";
import { isRoomy } from "../../ui/display.ts";
import { Checkbox, Setting } from "../../ui/fields.tsx";
import { Menu } from "../../ui/Menu.tsx";
import { Counters } from "../Counters.tsx";
import { ExpandButton } from "../ExpandButton.tsx";
import { cameraMode, isFolded, setCameraMode, showAhead, zoomOnCurrent } from "./camera.ts";
import { ZOOM_STEP } from "./gestures.ts";
import { Tree } from "./Tree.tsx";

function Legend(): JSX.Element {
  return (
    <p class="legend muted">
      <span class="legend-solution">solution</span>
      <span class="legend-dead-end">dead end</span>
      <span class="legend-wedge">folded, with its number of nodes</span>
    </p>
  );
}

/** A tree that is all there to see needs none of these. */
export function CameraButtons(): JSX.Element | null {
  const mode = cameraMode.value;
  if (mode === "fit" && !isFolded.value) return null;
  return (
    <div class="camera">
      {mode !== "fit" && <Button label="Fit" class="quiet" onClick={() => setCameraMode("fit")} />}
      {mode !== "follow" && <Button label="Follow" class="quiet" onClick={() => setCameraMode("follow")} />}
      {mode !== "fit" && isRoomy.value && (
        <Button label="Zoom out" icon="zoomOut" class="icon-only quiet" onClick={() => zoomOnCurrent(1 / ZOOM_STEP)} />
      )}
      {isRoomy.value && (
        <Button label="Zoom in" icon="zoomIn" class="icon-only quiet" onClick={() => zoomOnCurrent(ZOOM_STEP)} />
      )}
    </div>
  );
}

export function TreeOptions(): JSX.Element {
  return (
    <>
      <Setting label="Show what lies ahead" setting={showAhead} />
      {run.value.hasTwigs() && (
        <Checkbox label="Show rejected squares" checked={showTwigs.value} onChange={setShowTwigs} />
      )}
      <Checkbox label="Number nodes in order of visit" checked={showVisits.value} onChange={setShowVisits} />
      <Legend />
    </>
  );
}

export function TreePanel(): JSX.Element {
  return (
    <>
      {isRoomy.value && <Counters />}
      {isRoomy.value && (
        <div class="tools">
          <ExpandButton />
          <Menu label="Tree options" icon="options">
            <TreeOptions />
          </Menu>
        </div>
      )}
      <div class="tree-frame">
        <Tree />
        <CameraButtons />
      </div>
    </>
  );
}
