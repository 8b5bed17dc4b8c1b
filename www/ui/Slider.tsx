import "./slider.css";
import type { ComponentChildren, JSX } from "preact";
import { count } from "./format.ts";

type Props = {
  label: string;
  value: number;
  /** Null while the end is unknown, which disables the slider. */
  max: number | null;
  unit: string;
  onChange: (value: number) => void;
  /** Marks to lay along the track. */
  children?: ComponentChildren;
};

export function Slider({ label, value, max, unit, onChange, children }: Props): JSX.Element {
  return (
    <div class={max === null ? "slider unknown" : "slider"}>
      <div class="track">
        <i class="travelled" style={{ width: `${max ? Math.min(100, (100 * value) / max) : 0}%` }} />
        {children}
      </div>
      <input
        type="range"
        aria-label={label}
        aria-valuetext={`${unit} ${count(value)} of ${max === null ? "an unknown total" : count(max)}`}
        disabled={max === null}
        min={0}
        max={max ?? value}
        value={value}
        onInput={({ currentTarget }) => onChange(Math.round(currentTarget.valueAsNumber))}
      />
    </div>
  );
}
