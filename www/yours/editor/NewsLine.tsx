import type { JSX } from "preact";
import { Button } from "../../ui/Button.tsx";

/** Something that happened to the user's work, with the ways to take it back. */
export type News = { text: string; actions: { label: string; act: () => void }[] };

export function NewsLine({ news, onDismiss }: { news: News | null; onDismiss: () => void }): JSX.Element | null {
  if (!news) return null;
  return (
    <div class="notice row tone-path">
      <p>{news.text}</p>
      {news.actions.map(({ label, act }) => (
        <Button key={label} label={label} onClick={act} />
      ))}
      <Button label="Dismiss" icon="close" class="icon-only quiet" onClick={onDismiss} />
    </div>
  );
}
