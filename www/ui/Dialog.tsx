import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./Button.tsx";

type Props = { title: string; class?: string; onClose: () => void; children: ComponentChildren };

/** Open for as long as it is rendered. */
export function Dialog({ title, class: className, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    const element = dialog.current;
    element?.showModal();
    return () => {
      element?.close();
      opener?.focus();
    };
  }, []);
  return (
    <dialog ref={dialog} class={className} aria-label={title} onClose={() => dialog.current?.isConnected && onClose()}>
      <div class="dialog-title">
        <h2>{title}</h2>
        <Button label="Close" icon="close" class="icon-only quiet" onClick={onClose} />
      </div>
      {children}
    </dialog>
  );
}
