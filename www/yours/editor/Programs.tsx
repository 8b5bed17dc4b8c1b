import "./programs.css";
import { type ComponentChildren, Fragment, type JSX } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "../../ui/Button.tsx";
import { plural, quoted } from "../../ui/format.ts";
import { Menu } from "../../ui/Menu.tsx";
import { deleteDrafts, draft, openDraft, replaceDraft } from "./draft.ts";
import { isDated, keptDrafts } from "./drafts.ts";
import { downloadProgram, openProgramFile, PROGRAM_EXTENSIONS } from "./programFile.ts";
import { NEXT_PROBLEMS, STARTERS, type Starter } from "./starters/starters.ts";

const MAX_LINE = 80;

const linesOf = (source: string): string[] => source.split("\n").flatMap((line) => line.trim() || []);

/** Returns a function that picks a text's most distinctive line: the one that the fewest of `sources` share. */
function rarestLineAmong(sources: string[]): (source: string) => string {
  const counts = new Map<string, number>();
  for (const line of sources.flatMap((source) => [...new Set(linesOf(source))]))
    counts.set(line, (counts.get(line) ?? 0) + 1);
  const uses = (line: string): number => counts.get(line) ?? 0;
  return (source) => linesOf(source).sort((a, b) => uses(a) - uses(b))[0] ?? "";
}

function Drafts(): JSX.Element | null {
  const drafts = keptDrafts().filter(
    (one, index, all) => all.findIndex(({ source }) => source === one.source) === index,
  );
  if (drafts.length === 0) return null;
  const rarestLine = rarestLineAmong(
    [...drafts, ...Object.values(STARTERS), ...NEXT_PROBLEMS].map(({ source }) => source),
  );
  const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });
  return (
    <>
      <h3>Your drafts</h3>
      <small class="muted">
        A browser may delete these, as Safari does after a week away. Use Download program to keep one.
      </small>
      {drafts.map((kept) => {
        const line = rarestLine(kept.source).slice(0, MAX_LINE);
        return (
          <Fragment key={kept.key}>
            <button type="button" class="draft" onClick={() => openDraft(kept)}>
              <code>{line}</code>{" "}
              <small class="muted">
                {isDated(kept) ? when.format(kept.time) : "Undated"} ·{" "}
                {kept.source === draft.value
                  ? "in the editor"
                  : plural(kept.source.trimEnd().split("\n").length, "line")}
              </small>
            </button>
            <span class="delete-draft">
              <Button
                label={`Delete ${quoted(line)}`}
                icon="close"
                class="icon-only quiet"
                onClick={() => deleteDrafts(kept.source)}
              />
            </span>
          </Fragment>
        );
      })}
      <Button label="Delete all drafts" onClick={() => deleteDrafts()} />
    </>
  );
}

const opener = ({ label, source, task }: Starter, width?: string): JSX.Element => (
  <Button key={label} label={label} class={width} onClick={() => replaceDraft(source, task, quoted(label))} />
);

/** The menu of starters, files and earlier drafts. `children` are controls that do not fit in the toolbar. */
export function Programs({ children }: { children: ComponentChildren }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <div class="programs">
      <Menu label="Programs" worded>
        {children}
        <Button label="Open a file" class="half" onClick={() => picker.current?.click()} />
        <Button label="Download program" class="half" onClick={downloadProgram} />
        <h3>Starters</h3>
        {Object.values(STARTERS).map((starter) => opener(starter))}
        <h3>Other problems</h3>
        {NEXT_PROBLEMS.map((starter) => opener(starter, "half"))}
        <Drafts />
      </Menu>
      <input
        ref={picker}
        type="file"
        accept={PROGRAM_EXTENSIONS.join()}
        hidden
        onChange={({ currentTarget }) => {
          for (const file of currentTarget.files ?? []) openProgramFile(file);
          currentTarget.value = "";
        }}
      />
    </div>
  );
}
