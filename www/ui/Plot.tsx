import "./plot.css";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "./Button.tsx";
import { range } from "./collections.ts";
import { download } from "./download.ts";
import { Tooltip } from "./floating.tsx";
import { approximately, count, powerOfTen } from "./format.ts";
import { type Size, useSize } from "./useSize.ts";

export type Series = {
  name: string;
  points: [x: number, y: number][];
  /** A formula, drawn as a broken line. */
  reference?: boolean;
};

type Props = {
  title: string;
  xLabel: string;
  yLabel: string;
  /** x is a whole number. y is on a log scale, which leaves out zeros. */
  xRange: [number, number];
  series: Series[];
  format?: (y: number) => string;
  /** Shown while there are no points. */
  empty?: string;
};

const MARGIN = { left: 66, right: 12, top: 8, bottom: 36 };
const TICK_GAP = 26;

type Scale = { of: (value: number) => number; ticks: number[] };

function scales({ width, height }: Size, xs: number[], series: Series[]): { x: Scale; y: Scale; column: number } {
  const column = Math.max(1, width - MARGIN.left - MARGIN.right) / xs.length;
  const powers = series.flatMap(({ points }) => points.filter(([, y]) => y > 0).map(([, y]) => Math.log10(y)));
  const low = Math.floor(Math.min(0, ...powers));
  const span = Math.max(Math.ceil(Math.max(0, ...powers)) - low, 1);
  const room = Math.max(1, height - MARGIN.top - MARGIN.bottom);
  const stride = Math.ceil((TICK_GAP * span) / room);
  return {
    column,
    x: {
      of: (x) => MARGIN.left + (x - (xs[0] ?? 0) + 0.5) * column,
      ticks: xs.filter((x) => x % Math.ceil(TICK_GAP / column) === 0),
    },
    y: {
      of: (y) => MARGIN.top + room * (1 - (Math.log10(y) - low) / span),
      ticks: range(Math.floor(span / stride) + 1).map((step) => 10 ** (low + step * stride)),
    },
  };
}

const valueAt = ({ points }: Series, x: number): number | undefined => points.find((point) => point[0] === x)?.[1];

const tickLabel = (y: number): string => (y <= 1000 ? count(y) : powerOfTen(Math.round(Math.log10(y))));

function Line({
  series: { points, reference },
  x,
  y,
  index,
}: {
  series: Series;
  x: Scale;
  y: Scale;
  index: number;
}): JSX.Element {
  const drawn = points.filter((point) => point[1] > 0).map((point) => `${x.of(point[0])} ${y.of(point[1])}`);
  return (
    <g class={`series series-${index}${reference ? " reference" : ""}`}>
      <polyline points={drawn.join(" ")} />
      {!reference && <path class="dots" d={drawn.map((point) => `M${point}h.01`).join("")} />}
    </g>
  );
}

/** A plot whose values show under the pointer, and by the arrow keys when it has the focus. */
export function Plot({ title, xLabel, yLabel, xRange: [from, to], series, format, empty }: Props): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const size = useSize(box);
  const [chosen, choose] = useState<number | null>(null);
  const xs = range(to - from + 1).map((offset) => from + offset);
  const filled = xs.filter((at) => series.some((each) => valueAt(each, at) !== undefined));
  const { x, y, column } = scales(size, xs, series);
  const bottom = size.height - MARGIN.bottom;

  const valuesAt = (at: number): string[] => [
    `${xLabel} = ${at}`,
    ...series.flatMap((each) => {
      const value = valueAt(each, at);
      return value === undefined ? [] : format ? format(value) : `${each.name}: ${approximately(value)}`;
    }),
  ];
  const csv = (): string => {
    const written = (value: number | undefined): string => (value === undefined ? "" : String(value));
    const rows = filled.map((at) => [at, ...series.map((each) => written(valueAt(each, at)))]);
    return [[xLabel, ...series.map(({ name }) => name)], ...rows].map((row) => `${row.join(",")}\n`).join("");
  };

  function onKeyDown(event: KeyboardEvent): void {
    const move = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1, Home: -xs.length, End: xs.length }[
      event.key
    ];
    if (event.key === "Escape") choose(null);
    if (move === undefined) return;
    event.preventDefault();
    choose(filled[Math.max(0, Math.min(filled.indexOf(chosen ?? from) + move, filled.length - 1))] ?? null);
  }

  function onPointerMove({ clientX }: PointerEvent): void {
    const at = from + Math.floor((clientX - (box.current?.getBoundingClientRect().left ?? 0) - MARGIN.left) / column);
    choose(filled.includes(at) ? at : null);
  }

  return (
    <figure class="plot">
      <figcaption class="row wrap">
        <strong>{title}</strong>
        {series.length > 1 &&
          series.map(({ name, reference }, index) => (
            <span key={name} class="key">
              <svg aria-hidden="true" class={`series series-${index}${reference ? " reference" : ""}`}>
                <polyline points="0 5 20 5" />
                {!reference && <path class="dots" d="M10 5h.01" />}
              </svg>
              {name}
            </span>
          ))}
        <span class="spacer" />
        <Button
          label="CSV"
          idle={filled.length === 0}
          onClick={() => download(`${title.toLowerCase().replace(/\W+/g, "-")}.csv`, `\ufeff${csv()}`)}
        />
      </figcaption>
      <div
        ref={box}
        class="plot-area"
        role="slider"
        aria-label={title}
        aria-valuemin={from}
        aria-valuemax={to}
        aria-valuenow={chosen ?? from}
        aria-valuetext={valuesAt(chosen ?? from).join(", ")}
        tabIndex={0}
        onKeyDown={onKeyDown}
        onFocus={() => choose(chosen ?? filled.at(-1) ?? null)}
        onBlur={() => choose(null)}
        onPointerDown={onPointerMove}
        onPointerMove={onPointerMove}
        onPointerLeave={({ pointerType }) => pointerType === "touch" || choose(null)}
      >
        <svg class="fill" aria-hidden="true">
          {y.ticks.map((tick) => (
            <g key={tick}>
              <line x1={MARGIN.left} x2={size.width - MARGIN.right} y1={y.of(tick)} y2={y.of(tick)} />
              <text x={MARGIN.left - 6} y={y.of(tick) + 4} text-anchor="end">
                {(format ?? tickLabel)(tick)}
              </text>
            </g>
          ))}
          {x.ticks.map((tick) => (
            <text key={tick} x={x.of(tick)} y={bottom + 16}>
              {tick}
            </text>
          ))}
          <text x={(size.width + MARGIN.left) / 2} y={size.height - 4}>
            {xLabel}
          </text>
          <text transform={`translate(11 ${bottom / 2 + 10}) rotate(-90)`}>{yLabel}, log scale</text>
          {chosen !== null && <line class="chosen" x1={x.of(chosen)} x2={x.of(chosen)} y1={MARGIN.top} y2={bottom} />}
          {series.map((each, index) => (
            <Line key={each.name} series={each} x={x} y={y} index={index} />
          ))}
          {filled.length === 0 && (
            <text x={(size.width + MARGIN.left) / 2} y={bottom / 2}>
              {empty}
            </text>
          )}
        </svg>
      </div>
      {chosen !== null && (
        <Tooltip
          anchor={() => {
            const { left = 0, top = 0 } = box.current?.getBoundingClientRect() ?? {};
            return { left: left + x.of(chosen), right: left + x.of(chosen), top, bottom: top + bottom };
          }}
        >
          {valuesAt(chosen).map((line) => (
            <p key={line}>{line}</p>
          ))}
        </Tooltip>
      )}
    </figure>
  );
}
