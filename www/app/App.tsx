import "./app.css";
import "../share/embed.css";
import type { JSX } from "preact";
import { Check } from "../check/Check.tsx";
import { Compare } from "../compare/Compare.tsx";
import { Count } from "../count/Count.tsx";
import { LessonBar, LessonList } from "../lessons/Lessons.tsx";
import { Practice } from "../practice/Practice.tsx";
import { ExitButton, Present } from "../present/Present.tsx";
import { PasteGrid } from "../puzzle/PuzzleSources.tsx";
import { Share } from "../share/Share.tsx";
import { Worksheet } from "../share/Worksheet.tsx";
import type { View } from "../state/link.ts";
import { embed, lesson, present, view } from "../state/store.ts";
import { CopyFallback } from "../ui/CopyButton.tsx";
import { panelOf } from "../ui/Tabs.tsx";
import { Watch } from "../watch/Watch.tsx";
import { type DialogName, dialog } from "./dialog.ts";
import { Header } from "./Header.tsx";
import { Help } from "./Help.tsx";
import { Notice } from "./Notice.tsx";

const SCREENS: Record<View, () => JSX.Element> = {
  watch: Watch,
  compare: Compare,
  practice: Practice,
  count: Count,
  check: Check,
};
const DIALOGS: Record<DialogName, () => JSX.Element> = {
  help: Help,
  grid: PasteGrid,
  lessons: LessonList,
  share: Share,
  worksheet: Worksheet,
};

export function App(): JSX.Element {
  const Screen = SCREENS[view.value];
  const OpenDialog = dialog.value && DIALOGS[dialog.value];
  const hasHeader = !present.value && !embed.value;
  return (
    <>
      {hasHeader && <Header />}
      <main class={`${embed.value ? "embed" : ""} ${lesson.value ? "in-lesson" : ""}`}>
        {!hasHeader && <h1 class="unseen">Queenstep</h1>}
        <Notice />
        {present.value && view.value === "watch" ? (
          <Present />
        ) : (
          <div class={present.value ? "view presented" : "view"} {...(hasHeader && panelOf(view.value))}>
            <Screen />
            <LessonBar />
            {present.value && <ExitButton />}
          </div>
        )}
      </main>
      {OpenDialog && <OpenDialog />}
      <CopyFallback />
    </>
  );
}
