import type { JSX } from "preact";
import { Button } from "../ui/Button.tsx";
import { expanded } from "./panels.ts";

export function ExpandButton(): JSX.Element {
  return (
    <Button
      label="Whole window"
      icon="expand"
      class="icon-only"
      pressed={expanded.value}
      onClick={() => {
        expanded.value = !expanded.value;
      }}
    />
  );
}
