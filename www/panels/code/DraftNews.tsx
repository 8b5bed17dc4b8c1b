import "../notice.css";
import type { JSX } from "preact";
import { dismissDraftNews, draftNews } from "../../state/draft.ts";
import { hasUnsavedDrafts } from "../../state/drafts.ts";
import { downloadProgram } from "../../state/programFile.ts";
import { Button } from "../../ui/Button.tsx";
import { NewsLine } from "../../ui/NewsLine.tsx";

/** What replaced the editor's text, and whether typing is being saved. */
export function DraftNews(): JSX.Element {
  return (
    <section class="notices draft-news" aria-label="Draft news" aria-live="polite">
      <NewsLine news={draftNews.value} onDismiss={dismissDraftNews} />
      {hasUnsavedDrafts.value && (
        <div class="notice row tone-conflict">
          <p>Not saved: storage is full or off here. Your work lasts only as long as this page.</p>
          <Button label="Download" onClick={downloadProgram} />
        </div>
      )}
    </section>
  );
}
