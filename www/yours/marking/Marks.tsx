import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { harmless, skippedNote } from "../../../npm/marks.js";
import { sharedFolder } from "../../../npm/skipping.js";
import { MAX_SIZES, type Part } from "../../engine/engine.ts";
import { Button } from "../../ui/Button.tsx";
import { range } from "../../ui/collections.ts";
import { Select } from "../../ui/fields.tsx";
import { count, plural } from "../../ui/format.ts";
import { TableHead } from "../../ui/TableHead.tsx";
import { TASK_OPTIONS, TASKS } from "../screens/ModeTabs.tsx";
import { listed } from "../verdict/cause.ts";
import { partName } from "../verdict/Parts.tsx";
import { VERDICT_LEADS } from "../verdict/Verdict.tsx";
import { withCode } from "../verdict/withCode.tsx";
import {
  answerLab,
  awaitsRun,
  cancelMarking,
  canRunPrograms,
  classRows,
  downloadMarks,
  isMarkingFiles,
  isTableSaved,
  lab,
  markingProgress,
  markOutputs,
  type Row,
  runPrograms,
  shownClass,
} from "./marking.ts";
import { chosenRow, isOpeningClass, openRow } from "./opening.ts";

function LabFields(): JSX.Element {
  const { answers, isRecalled } = shownClass.value;
  const { n = 0, task = "" } = answers;
  if (isRecalled)
    return (
      <p class="muted">
        {n > 0 && task && `Marked at n = ${n}. Task: ${TASKS[task].meaning} `}The page was reloaded, so open the class
        again to look into its files or mark more. Programs that have run keep their marks.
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
      {!isDone && !shownClass.value.isRecalled && (
        <Button label="Mark the rest" class="primary" onClick={markOutputs} />
      )}
      {isDone && programs > 0 && canRunPrograms.value && (
        <Button label={`Run ${plural(programs, "program")}`} class="primary" onClick={runPrograms} />
      )}
      {isDone && <Button label="Download CSV" onClick={downloadMarks} />}
    </div>
  );
}

/** Marks that an earlier release stored have no parts. */
const partsOf = (mark: Row["mark"]["value"]): Part[] => mark?.parts ?? [];

/** How many of the class fail each part, the commonest first. */
function PartsOfClass(): JSX.Element | null {
  const failing = classRows.value.flatMap(({ mark }) => partsOf(mark.value));
  const counts = [...new Set(failing)].map((part) => [part, failing.filter((it) => it === part).length] as const);
  const words = counts.sort((a, b) => b[1] - a[1]).map(([part, times]) => `${partName(part)} ${count(times)}`);
  return words.length > 0 ? <p>Failing parts: {words.join(", ")}.</p> : null;
}

function MarkRow({ row, from }: { row: Row; from: number }): JSX.Element {
  const mark = row.mark.value;
  const [lead, tone] =
    mark && mark.kind !== "not run" ? VERDICT_LEADS[mark.verdict] : [mark ? "Not run" : "Not marked", "ink"];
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
        <strong>{lead}</strong> {partsOf(mark).length > 0 && <b>{listed(partsOf(mark).map(partName))}. </b>}
        {(mark?.verdict !== "correct" || mark.hasGap) &&
          !awaitsRun(row) &&
          withCode(mark?.cause || mark?.message || "")}
      </td>
    </tr>
  );
}

function Table({ rows }: { rows: Row[] }): JSX.Element {
  const [box, from] = [useRef<HTMLDivElement>(null), sharedFolder(rows.map(({ file }) => file.path)).length];
  // Opening a program or a trace takes the table away, and the marker comes back to the same place.
  useLayoutEffect(() => {
    const row = box.current?.querySelector("[aria-pressed=true]")?.closest("tr");
    if (row) box.current?.scrollTo(0, row.offsetTop);
  }, []);
  return (
    <div ref={box} class="scrolls">
      <table>
        <TableHead headings={["File", "Verdict and failing parts"]} />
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
const isTableDue = computed(() => lab.value !== null && !isMarkingFiles.value);

export function Marks(): JSX.Element | null {
  const { rows, skipped } = shownClass.value;
  if (isOpeningClass.value) return <p role="status">Opening…</p>;
  if (rows.length === 0) return null;
  return (
    <section class="marks">
      <LabFields />
      {lab.value && <Status />}
      {!isTableSaved.value && (
        <p class="notice tone-conflict">
          Not saved: the browser cannot store this table. Download the CSV before a reload.
        </p>
      )}
      {isTableDue.value && <PartsOfClass />}
      {isTableDue.value && <Table rows={rows} />}
      {skipped > 0 && <p class="muted">{skippedNote(skipped)}</p>}
    </section>
  );
}
