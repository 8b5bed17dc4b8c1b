import { signal } from "@preact/signals";

/** The open dialog. */
export const dialog = signal<"help" | "grid" | null>(null);

export function closeDialog(): void {
  dialog.value = null;
}
