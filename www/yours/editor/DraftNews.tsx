import "../../panels/notice.css";
import type { JSX } from "preact";
import { Button } from "../../ui/Button.tsx";
import { dismissDraftNews, draftNews } from "./draft.ts";
import { hasUnsavedDrafts } from "./drafts.ts";
import { NewsLine } from "./NewsLine.tsx";
import { downloadProgram } from "./programFile.ts";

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
