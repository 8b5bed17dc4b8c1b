import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { harmless } from "../../../npm/marks.js";
import { MAX_SIZES, type Word } from "../../engine/engine.ts";
import {
  answerLab,
  awaitsRun,
  cancelMarking,
  chosenRow,
  classRows,
  downloadMarks,
  lab,
  labSoFar,
  lacksFiles,
  markingProgress,
  markOutputs,
  openRow,
  type Row,
  runPrograms,
} from "../../state/marking.ts";
import { Button } from "../../ui/Button.tsx";
import { range } from "../../ui/collections.ts";
import { Select } from "../../ui/fields.tsx";
import { count, plural } from "../../ui/format.ts";
import { TASK_OPTIONS, TASKS } from "./ModeTabs.tsx";
import { VERDICT_LEADS } from "./Verdict.tsx";

function LabFields(): JSX.Element {
  const { n = 0, task = "" } = labSoFar.value;
  if (lacksFiles.value && task)
    return (
      <p class="muted">
        Marked at n = {n}. Task: {TASKS[task].meaning} To look into its files after a reload, open the class again.
      </p>
    );
  const sizes = range(MAX_SIZES.check + 1).map((n) => [n, n ? `n = ${n}` : "Size…"] as const);
  return (
    <>
      {!lab.value && <strong>{plural(classRows.value.length, "file")}. What did the lab ask for?</strong>}
      <div class="row wrap">
        <Select label="The lab's size" value={n} options={sizes.slice(n && 1)} onChange={(n) => answerLab({ n })} />
        <Select
          label="The lab's task"
          value={task}
          options={task ? TASK_OPTIONS : [["", "Task…"] as const, ...TASK_OPTIONS]}
          onChange={(task) => task && answerLab({ task })}
        />
        {task && <span class="muted">Task: {TASKS[task].meaning}</span>}
      </div>
    </>
  );
}

function Status(): JSX.Element {
  const progress = markingProgress.value;
  if (progress)
    return (
      <div class="row wrap">
        <strong class="spacer">
          {progress.of === "file" ? "Marked" : "Ran"} {count(progress.done)} of {plural(progress.total, progress.of)}…
        </strong>
        <Button label="Cancel" onClick={cancelMarking} />
      </div>
    );
  const rows = classRows.value;
  const marks = rows.flatMap(({ mark }) => mark.value ?? []);
  const [isDone, programs] = [marks.length === rows.length, rows.filter(awaitsRun).length];
  const correct = marks.filter(({ verdict }) => verdict === "correct").length;
  const notRun = marks.filter(({ kind }) => kind === "not run").length;
  return (
    <div class="row wrap">
      <strong class="spacer" role="status">
        {isDone
          ? `${count(correct)} of ${plural(rows.length, "file")} correct${notRun ? `, ${count(notRun)} not run` : ""}`
          : `Cancelled after ${count(marks.length)} of ${plural(rows.length, "file")}`}
      </strong>
      {!isDone && <Button label="Mark the rest" class="primary" onClick={markOutputs} />}
      {isDone && programs > 0 && !lacksFiles.value && (
        <Button label={`Run ${plural(programs, "program")}`} class="primary" onClick={runPrograms} />
      )}
      {isDone && <Button label="Download CSV" onClick={downloadMarks} />}
    </div>
  );
}

function MarkRow({ row, from }: { row: Row; from: number }): JSX.Element {
  const mark = row.mark.value;
  const [lead, tone] =
    mark && mark.kind !== "not run" ? VERDICT_LEADS[mark.verdict as Word] : [mark ? "Not run" : "Not marked", "ink"];
  return (
    <tr class={`tone-${tone}`}>
      <th scope="row">
        <Button
          label={harmless(row.file.path.slice(from))}
          class="quiet"
          pressed={chosenRow.value === row}
          onClick={() => openRow(row)}
        />
      </th>
      <td>
        <strong>{lead}</strong> {mark?.verdict !== "correct" && !awaitsRun(row) && (mark?.cause || mark?.message)}
      </td>
    </tr>
  );
}

/** The length of the folders that every path starts with, which tell nobody apart. */
function sharedLength(rows: Row[]): number {
  let shared = rows[0]?.file.path.replace(/[^/]*$/, "") ?? "";
  for (const { file } of rows) while (!file.path.startsWith(shared)) shared = shared.replace(/[^/]*\/$/, "");
  return shared.length;
}

function Table({ rows }: { rows: Row[] }): JSX.Element {
  const [box, from] = [useRef<HTMLDivElement>(null), sharedLength(rows)];
  // Opening a program or a trace takes the table away, and the marker comes back to the same place.
  useLayoutEffect(() => {
    const row = box.current?.querySelector("[aria-pressed=true]")?.closest("tr");
    if (row) box.current?.scrollTo(0, row.offsetTop);
  }, []);
  return (
    <div ref={box} class="scrolls">
      <table>
        <thead>
          <tr>
            <th scope="col">File</th>
            <th scope="col">Verdict and cause</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <MarkRow key={index} row={row} from={from} />
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** Laying out a table again for each file would take longer than marking it. */
const isTableDue = computed(() => lab.value !== null && markingProgress.value?.of !== "file");

export function Marks(): JSX.Element | null {
  if (classRows.value.length === 0) return null;
  return (
    <section class="marks">
      <LabFields />
      {lab.value && <Status />}
      {isTableDue.value && <Table rows={classRows.value} />}
    </section>
  );
}
