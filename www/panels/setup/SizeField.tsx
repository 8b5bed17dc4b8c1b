import "./setup.css";
import type { JSX } from "preact";
import { MAX_SIZES } from "../../engine/engine.ts";
import { changeSetup } from "../../state/link/navigation.ts";
import { setup } from "../../state/read.ts";
import { Button } from "../../ui/Button.tsx";
import { range } from "../../ui/collections.ts";
import { NumberField, Select } from "../../ui/fields.tsx";

type Props = { n?: number; onResize?: (n: number) => void };

/** It sets the size of the page's puzzle, unless it is given another. */
export function SizeField({ n = setup.value.n, onResize: resize = (n) => changeSetup({ n }) }: Props): JSX.Element {
  return (
    <div class="stepper">
      <Button label="Smaller" icon="minus" class="icon-only" idle={n === 1} onClick={() => resize(n - 1)} />
      <span class="stepper-name" aria-hidden="true">
        n =
      </span>
      <NumberField label="Board size" value={n} min={1} max={MAX_SIZES.search} onCommit={resize} />
      <Button
        label="Larger"
        icon="plus"
        class="icon-only"
        idle={n === MAX_SIZES.search}
        onClick={() => resize(n + 1)}
      />
    </div>
  );
}

/** For a small screen, where it needs little room and brings up no keyboard. */
export function SizeChoice(): JSX.Element {
  const options = range(MAX_SIZES.search).map((index) => [index + 1, `n = ${index + 1}`] as const);
  return <Select label="Board size" value={setup.value.n} options={options} onChange={(n) => changeSetup({ n })} />;
}
