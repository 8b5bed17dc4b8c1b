// The controls that Watch, Compare and Present share.
import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { Button } from "./Button.tsx";
import { Captioned, Select } from "./fields.tsx";
import { count, plural } from "./format.ts";

const SPEEDS = [0.5, 1, 2, 5, 10, 30, 100, 1e3, 1e4, 1e5, 1e6, 1e7];

export function SpeedField({ speed, unit }: { speed: Signal<number>; unit: string }): JSX.Element {
  const text = (rate: number): string =>
    `${rate >= 1e6 ? `${rate / 1e6} million` : rate >= 1e3 ? count(rate) : plural(rate, unit)}/s`;
  return (
    <Captioned caption="Speed">
      <Select
        label="Speed"
        value={speed.value}
        options={SPEEDS.map((rate) => [rate, text(rate)])}
        onChange={(rate) => {
          speed.value = rate;
        }}
      />
    </Captioned>
  );
}

export function PlayButton({ playing, onClick }: { playing: boolean; onClick: () => void }): JSX.Element {
  return (
    <Button
      label={playing ? "Pause" : "Play"}
      icon={playing ? "pause" : "play"}
      class="primary play"
      onClick={onClick}
    />
  );
}
