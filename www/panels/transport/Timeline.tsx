import type { ComponentChildren, JSX } from "preact";
import { goTo, track } from "../../state/playback/playback.ts";
import { cancelSeek } from "../../state/playback/transport.ts";
import { seeking } from "../../state/read.ts";
import { Button } from "../../ui/Button.tsx";
import { count } from "../../ui/format.ts";
import { Slider } from "../../ui/Slider.tsx";

export function SeekProgress(): JSX.Element | null {
  if (!seeking.value) return null;
  const { what, target, reached } = seeking.value;
  const share = target !== null && reached !== null && reached <= target && { value: reached / target };
  return (
    <div class="seek-progress row">
      <span>
        Going to {what}… {reached !== null && <span class="muted">now at {count(reached)}</span>}
      </span>
      <progress aria-label="Progress" {...share} />
      <Button label="Cancel" onClick={cancelSeek} />
    </div>
  );
}

type Props = {
  marks: ComponentChildren;
  /** Shown in place of the slider while the end is unknown. */
  note: string;
};

export function Timeline({ marks, note }: Props): JSX.Element {
  const { heading, end, unit } = track.value;
  return (
    <div class="timeline">
      <Slider
        label="Timeline"
        value={heading.value}
        max={end.value}
        unit={unit === "step" ? "Step" : "Queen"}
        onChange={goTo}
      >
        {marks}
      </Slider>
      {end.value === null && !seeking.value && <p class="timeline-note muted">{note}</p>}
      <SeekProgress />
    </div>
  );
}
