import { signal } from "@preact/signals";

export type DialogName = "help" | "grid" | "lessons" | "share" | "worksheet";

/** The open dialog. */
export const dialog = signal<DialogName | null>(null);

export function openDialog(name: DialogName): void {
  dialog.value = name;
}

export function closeDialog(): void {
  dialog.value = null;
}
