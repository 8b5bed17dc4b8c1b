import type { JSX } from "preact";
import type { Task } from "../../engine/engine.ts";
import { changeView } from "../../state/link/navigation.ts";
import { view } from "../../state/read.ts";
import { keysOf } from "../../ui/collections.ts";
import { Select } from "../../ui/fields.tsx";
import { Tabs } from "../../ui/Tabs.tsx";
import { task } from "../read.ts";
import { chooseTask } from "../settings.ts";

export function ModeTabs(): JSX.Element {
  const tabs = [
    ["code", "Source code"],
    ["check", "Paste output"],
  ] as const;
  return <Tabs label="Your code" prefix="mode" tabs={[...tabs]} selected={view.value} onSelect={changeView} />;
}

export const TASKS: Record<Task, { name: string; meaning: string }> = {
  all: { name: "Count or all boards", meaning: "all boards, or only their count." },
  boards: { name: "All boards", meaning: "all boards, not a count." },
  one: { name: "One board", meaning: "any one board." },
};

export const TASK_OPTIONS = keysOf(TASKS).map((id) => [id, TASKS[id].name] as const);

export function TaskField(): JSX.Element {
  return <Select label="Task" value={task.value} options={TASK_OPTIONS} onChange={chooseTask} />;
}
