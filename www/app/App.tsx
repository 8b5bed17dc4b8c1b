import "./app.css";
import type { JSX } from "preact";
import { goHome, wayBack } from "../state/link/embedding.ts";
import type { View } from "../state/link/link.ts";
import { VIEWS } from "../state/link/link.ts";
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
import { ChoiceOfLines } from "../yours/compiled/MoveLines.tsx";
import { PasteOutput } from "../yours/screens/PasteOutput.tsx";
import { SourceCode } from "../yours/screens/SourceCode.tsx";
import { Header } from "./Header.tsx";
import { Help } from "./Help.tsx";
import { LessonList } from "./LessonList.tsx";
import { ExitButton, Present } from "./present/Present.tsx";
import { Share } from "./share/Share.tsx";
import { Worksheet } from "./share/Worksheet.tsx";

const SCREENS: Record<View, () => JSX.Element> = {
  watch: Watch,
  compare: Compare,
  practice: Practice,
  count: Count,
  code: SourceCode,
  check: PasteOutput,
};
const DIALOGS: Record<DialogName, () => JSX.Element | null> = {
  help: Help,
  grid: PasteGrid,
  lessons: LessonList,
  lines: ChoiceOfLines,
  share: Share,
  worksheet: Worksheet,
};

const complain = (text: string | null): void => (text ? warn(text) : dismiss());

export function App(): JSX.Element {
  const Screen = SCREENS[view.value];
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
            {...(hasHeader && { role: "tabpanel", "aria-label": VIEWS[view.value] })}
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
