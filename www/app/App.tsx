import "./app.css";
import type { ComponentType, JSX } from "preact";
import { isExtensionView, startedExtension } from "../state/extension.ts";
import { goHome, wayBack } from "../state/link/embedding.ts";
import { titleOf } from "../state/link/link.ts";
import type { OwnView } from "../state/link/shape.ts";
import { dismiss, warn } from "../state/notices.ts";
import { dialog, embed, expanded, hasRun, present, view } from "../state/read.ts";
import type { DialogName } from "../state/shapes.ts";
import { Button } from "../ui/Button.tsx";
import { CopyFallback } from "../ui/CopyButton.tsx";
import { Complaint } from "../ui/complaint.ts";
import { Compare } from "../views/compare/Compare.tsx";
import { Count, CountElsewhere } from "../views/count/Count.tsx";
import { Practice } from "../views/practice/Practice.tsx";
import { PasteGrid } from "../views/watch/PuzzleSources.tsx";
import { Watch } from "../views/watch/Watch.tsx";
import { Header } from "./Header.tsx";
import { Help } from "./Help.tsx";
import { LessonList } from "./LessonList.tsx";
import { ExitButton, Present } from "./present/Present.tsx";
import { Share } from "./share/Share.tsx";
import { Worksheet } from "./share/Worksheet.tsx";

const SCREENS: Record<OwnView, ComponentType> = {
  watch: Watch,
  compare: Compare,
  practice: Practice,
  count: Count,
};
const DIALOGS: Record<DialogName, () => JSX.Element | null> = {
  help: Help,
  grid: PasteGrid,
  lessons: LessonList,
  share: Share,
  worksheet: Worksheet,
};

const complain = (text: string | null): void => (text ? warn(text) : dismiss());

export function App(): JSX.Element {
  const Screen = (isExtensionView(view.value) && startedExtension.value?.Screen) || SCREENS[view.value as OwnView];
  const OpenDialog = dialog.value && DIALOGS[dialog.value];
  const hasHeader = !present.value && !embed.value;
  return (
    <Complaint.Provider value={complain}>
      {hasHeader && !(expanded.value && hasRun.value) && <Header />}
      {wayBack.value && !present.value && (
        <header>
          <Button label={`Back to ${wayBack.value}`} icon="back" class="quiet" onClick={goHome} />
        </header>
      )}
      <main>
        {!hasHeader && <h1 class="unseen">Queenstep</h1>}
        {present.value && hasRun.value ? (
          <Present />
        ) : (
          <div
            class={present.value ? "view presented" : "view"}
            {...(hasHeader && { role: "tabpanel", "aria-label": titleOf(view.value) })}
          >
            <Screen />
            {present.value && <ExitButton />}
          </div>
        )}
      </main>
      <CountElsewhere />
      {OpenDialog && <OpenDialog />}
      <CopyFallback />
    </Complaint.Provider>
  );
}
