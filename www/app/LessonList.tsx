import type { JSX } from "preact";
import { LESSONS } from "../content/lessons/catalogue.ts";
import { ClassicBugs } from "../panels/ClassicBugs.tsx";
import { goToPoint, pointLeft } from "../state/modes/lessons.ts";
import { closeDialog } from "../state/settings.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";

export function LessonList(): JSX.Element {
  const left = pointLeft.value;
  function start(name: string, point: number = 1): void {
    closeDialog();
    goToPoint(name, point);
  }
  return (
    <Dialog title="Lessons" onClose={closeDialog}>
      <p>Each takes a few minutes. Move through it with → and ←, or with a clicker.</p>
      {left && (
        <div>
          <Button
            label={`Resume “${LESSONS[left.name]?.title}” at point ${left.point}`}
            class="primary resume"
            onClick={() => start(left.name, left.point)}
          />
        </div>
      )}
      <ol class="lesson-list">
        {Object.entries(LESSONS).map(([name, { title }]) => (
          <li key={name}>
            <Button label={title} onClick={() => start(name)} />
          </li>
        ))}
      </ol>
      <h3>Watch a classic bug run</h3>
      <ClassicBugs />
    </Dialog>
  );
}
