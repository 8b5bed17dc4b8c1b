import type { JSX } from "preact";
import { useFocusHeir } from "./focus.ts";
import { Icon, type IconName } from "./Icon.tsx";

type Props = {
  label: string;
  /** A shorter label, for the screen. */
  shown?: string;
  onClick: () => void;
  icon?: IconName;
  /** `icon-only` hides the label from sight, and `primary` makes this the button to press. */
  class?: string;
  /** There is nothing to do. Unlike a disabled button, it keeps the focus. */
  idle?: boolean;
  pressed?: boolean;
  expanded?: boolean;
};

export function Button({ label, shown, onClick, icon, class: className, idle, pressed, expanded }: Props): JSX.Element {
  return (
    <button
      ref={useFocusHeir()}
      type="button"
      class={className}
      title={icon && label}
      aria-label={shown && label}
      aria-disabled={idle || undefined}
      aria-pressed={pressed}
      aria-expanded={expanded}
      onClick={() => idle || onClick()}
    >
      {icon && <Icon name={icon} />}
      <span class="label">{shown ?? label}</span>
    </button>
  );
}
