import "prism-code-editor/layout.css";
import "./editor.css";
import "prism-code-editor/languages/clike";
import "prism-code-editor/languages/python";
import "prism-code-editor/prism/languages/cpp";
import "prism-code-editor/prism/languages/c";
import "prism-code-editor/prism/languages/java";
import "prism-code-editor/prism/languages/python";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { createEditor, type PrismEditor } from "prism-code-editor";
import { defaultKeymap, editHistory, editorCommands } from "prism-code-editor/commands";
import { warn } from "../../state/notices.ts";
import { present } from "../../state/read.ts";
import { count } from "../../ui/format.ts";
import { scrolledTo } from "../../ui/scroll.ts";
import { useSize } from "../../ui/useSize.ts";
import { clickLine } from "../compiled/tracedCopy.ts";
import { PYTHON_LIMITS } from "../python/limits.ts";
import { runProgram } from "../running/runProgram.ts";
import { draft, draftLanguage, editDraft } from "./draft.ts";
import { lineHighlights } from "./lineHighlights.ts";
import { type Margin, placeNotes } from "./margin.ts";
import { linesOf } from "./sourceLines.ts";
import { underline } from "./underline.ts";
import { WaysToBegin } from "./WaysToBegin.tsx";

/** In characters: the line numbers, the padding and a scroll bar. And the widest that a character is, in ems. */
const [GUTTER, CHARACTER] = [6.5, 0.605];

/** Returns the function that takes the marks off again. */
function mark({ lines }: PrismEditor, { beside }: Margin, lengths: number[]): () => void {
  const { classes, underlined } = lineHighlights.peek();
  underline(lines, underlined);
  const marked = new Set<HTMLElement>();
  function add(line: number, names: string): HTMLElement | undefined {
    const element = line > 0 ? lines[line] : undefined;
    element?.classList.add(...names.split(" "));
    if (element) marked.add(element);
    return element;
  }
  for (const [line, names] of classes) {
    const element = add(line, names);
    if (element && names === "current") element.ariaCurrent = "step";
  }
  for (const [line, [text, { isAlarm }]] of beside) {
    const element = add(line, isAlarm ? "noted alarm" : "noted");
    element?.setAttribute("data-note", text);
    element?.style.setProperty("--length", String(lengths[line - 1]));
  }
  return () => {
    for (const element of marked) {
      element.className = "pce-line";
      element.ariaCurrent = null;
      delete element.dataset.note;
    }
  };
}

function reveal({ container, lines }: PrismEditor, wanted: number[]): void {
  let [top, bottom, height] = [Number.POSITIVE_INFINITY, 0, 0];
  for (const line of wanted.flatMap((number) => lines[number] ?? [])) {
    const [from, to] = [Math.min(top, line.offsetTop), Math.max(bottom, line.offsetTop + line.offsetHeight)];
    if (height === 0 || to - from <= container.clientHeight) [top, bottom, height] = [from, to, line.offsetHeight];
  }
  if (height === 0) return;
  const around = Math.max(0, Math.min(2 * height, (container.clientHeight - (bottom - top)) / 2));
  container.scrollTop = scrolledTo(container.scrollTop, container.clientHeight, top - around, bottom + around);
}

function onClick({ lines, textarea }: PrismEditor, { clientX, clientY }: MouseEvent): void {
  if (present.peek()) return;
  const gutter = Number.parseFloat(getComputedStyle(textarea).paddingLeft);
  const line = Array.from(lines).findLastIndex((each) => each.getBoundingClientRect().top <= clientY);
  clickLine(line, clientX - textarea.getBoundingClientRect().left <= gutter);
}

function open(parent: HTMLElement): PrismEditor {
  const keys = { ...defaultKeymap, "Mod+Enter": () => Boolean(runProgram()) };
  const editor = createEditor(
    parent,
    // A clicker cannot scroll sideways, so Present wraps long lines.
    { language: draftLanguage.peek(), tabSize: 4, value: draft.peek(), wordWrap: Boolean(present.peek()) },
    editorCommands(keys),
    editHistory(),
  );
  const { textarea, container } = editor;
  // Present hides the text area, and the keyboard must still be able to scroll.
  if (present.peek()) container.tabIndex = 0;
  textarea.ariaLabel = "Your program";
  textarea.setAttribute("aria-description", "Tab indents. Escape leaves the editor. Control and Enter runs.");
  textarea.placeholder = "Paste or type here";
  textarea.setAttribute("autocorrect", "off");
  /** The length of the selection that the edit under way replaces. */
  let selected = 0;
  function onEdit(value: string): void {
    editDraft(value, selected);
    selected = 0;
  }
  textarea.addEventListener("input", () => onEdit(textarea.value));
  textarea.addEventListener("beforeinput", (event) => {
    selected = textarea.selectionEnd - textarea.selectionStart;
    const added = event.data?.length ?? 0;
    // A text that is too long already can still be shortened.
    if (added <= selected || textarea.value.length - selected + added <= PYTHON_LIMITS.source) return;
    selected = 0;
    event.preventDefault();
    warn(`That text was not taken: a program may have up to ${count(PYTHON_LIMITS.source)} characters.`);
  });
  container.addEventListener("click", (event) => onClick(editor, event));
  // Undo and redo change the text without an input event.
  editor.on("update", (value) => editor.focused && onEdit(value));
  return editor;
}

export function ProgramEditor(): JSX.Element {
  const box = useRef<HTMLElement>(null);
  const [editor, setEditor] = useState<PrismEditor>();
  const [source, language, shown] = [draft.value, draftLanguage.value, lineHighlights.value];
  const { width, height } = useSize(box);
  const lengths = useMemo(() => linesOf(source).map((line) => line.replaceAll("\t", "    ").length), [source]);
  const longest = lengths.reduce((most, length) => Math.max(most, length));
  const columns = useMemo(
    () =>
      box.current && width
        ? width / (CHARACTER * Number.parseFloat(getComputedStyle(box.current).fontSize)) - GUTTER
        : 80,
    [width, longest],
  );
  const margin = placeNotes(shown.notes, lengths, columns);
  useLayoutEffect(() => setEditor(open(box.current as HTMLElement)), []);
  useLayoutEffect(() => {
    // A text area holds every line end as a line feed.
    if (editor && editor.value !== source.replace(/\r\n?/g, "\n")) editor.setOptions({ value: source });
  }, [editor, source]);
  useLayoutEffect(() => editor?.setOptions({ language }), [editor, language]);
  useLayoutEffect(() => {
    if (!editor) return;
    const unmark = mark(editor, margin, lengths);
    reveal(editor, shown.wanted);
    return unmark;
  }, [editor, language, shown, width, height]);
  // Only Present fits its font to the longest line. A change of this restyles every line, which typing cannot afford.
  const style = present.value ? { "--ems": CHARACTER * (longest + GUTTER) } : undefined;
  return (
    <>
      <WaysToBegin focusEditor={() => editor?.textarea.focus()} />
      <section ref={box} class="program" style={style} aria-label="Code" />
      {margin.below.length > 0 && (
        <section class="footnotes" aria-label="More notes" tabIndex={0}>
          {margin.below.map(({ line, wordings, isAlarm }) => (
            <span key={line} class={isAlarm ? "alarm" : undefined}>
              Line {line}: {wordings.at(-1)}{" "}
            </span>
          ))}
        </section>
      )}
    </>
  );
}
