import "../../panels/notice.css";
import type { JSX, Ref } from "preact";
import { useRef } from "preact/hooks";
import { count } from "../../ui/format.ts";
import { NewsLine } from "../editor/NewsLine.tsx";
import { dismissOutputNews, outputNews } from "./outputNews.ts";

/** A text box with more than this would hold the page up, so the middle of a longer text is folded away. */
const MAX_SHOWN = 20_000;
const SHOWN_AT_EACH_END = 2000;
const [FOLD_START, FOLD_END] = ["[… ", " more characters …]"];

/** In the box, `label` stands for `hidden`. */
type Fold = { hidden: string; label: string };

function foldOf(text: string): Fold {
  const middle = text.slice(SHOWN_AT_EACH_END, -SHOWN_AT_EACH_END);
  // Whole lines, where there are any near its ends.
  const [first, last] = [middle.indexOf("\n"), middle.lastIndexOf("\n")];
  const hasLines = first < SHOWN_AT_EACH_END && middle.length - last < SHOWN_AT_EACH_END;
  const hidden = hasLines ? middle.slice(first + 1, last) : middle;
  return { hidden, label: FOLD_START + count(hidden.length) + FOLD_END };
}

function folded(text: string, fold: Fold | null): string {
  // In a text that repeats itself, the hidden part is also found at its very start.
  const at = fold ? Math.max(text.indexOf(fold.hidden, SHOWN_AT_EACH_END / 2), text.indexOf(fold.hidden)) : -1;
  return fold && at >= 0 ? text.slice(0, at) + fold.label + text.slice(at + fold.hidden.length) : text;
}

const unfolded = (shown: string, fold: Fold | null): string =>
  fold ? shown.replace(fold.label, () => fold.hidden) : shown;

type Props = {
  label: string;
  text: string;
  isSaved: boolean;
  rows: number;
  placeholder: string;
  onChange: (text: string) => void;
  /** Takes a change that the browser's Undo cannot take back. */
  onReplace: (text: string) => void;
  /** Whether a pasted text takes the place of all that is there. */
  isWhole?: (pasted: string) => boolean;
  box?: Ref<HTMLTextAreaElement>;
};

/** Takes a program's output, however long. */
export function OutputBox(props: Props): JSX.Element {
  const { label, text, isSaved, rows, placeholder, onChange, onReplace, isWhole, box } = props;
  // The fold stays where it is while the user types around it, so that the caret does too.
  const fold = useRef<Fold | null>(null);
  let shown = folded(text, fold.current);
  if (shown.length > MAX_SHOWN) {
    fold.current = foldOf(text);
    shown = folded(text, fold.current);
  }
  const isFolded = shown !== text;

  function edit(area: HTMLTextAreaElement, next: string, isUndoable: boolean): void {
    const keepsFold = isFolded && next.includes(fold.current?.label ?? "");
    const cutsLabel = isFolded && !keepsFold && (next.includes(FOLD_START) || next.includes(FOLD_END));
    const whole = unfolded(next, fold.current);
    dismissOutputNews();
    if (cutsLabel) area.value = shown;
    else if (keepsFold || (isUndoable && !isFolded) || whole.includes(text)) onChange(whole);
    else onReplace(whole);
  }

  function onBeforeInput(event: InputEvent): void {
    const [area, added] = [event.currentTarget as HTMLTextAreaElement, event.data ?? ""];
    if (added.length <= MAX_SHOWN && !isWhole?.(added)) return;
    event.preventDefault();
    if (isWhole?.(added)) onReplace(added);
    else edit(area, area.value.slice(0, area.selectionStart) + added + area.value.slice(area.selectionEnd), false);
  }

  function onCopy(event: ClipboardEvent): void {
    const area = event.currentTarget as HTMLTextAreaElement;
    const [before, after] = [area.value.slice(0, area.selectionStart), area.value.slice(area.selectionEnd)];
    const selected = area.value.slice(area.selectionStart, area.selectionEnd);
    if (unfolded(selected, fold.current) === selected) return;
    event.preventDefault();
    event.clipboardData?.setData("text/plain", unfolded(selected, fold.current));
    if (event.type === "cut") edit(area, before + after, false);
  }

  return (
    <>
      <textarea
        ref={box}
        aria-label={label}
        rows={rows}
        spellcheck={false}
        placeholder={placeholder}
        value={shown}
        onBeforeInput={onBeforeInput}
        onInput={({ currentTarget }) => edit(currentTarget, currentTarget.value, true)}
        onCopy={onCopy}
        onCut={onCopy}
      />
      {isFolded && <p class="muted">All {count(text.length)} characters are checked. The middle is not shown.</p>}
      <div class="notices" aria-live="polite">
        <NewsLine news={outputNews.value} onDismiss={dismissOutputNews} />
        {text && !isSaved && (
          <p class="notice tone-conflict">Not saved: the browser cannot store this text, so a reload would lose it.</p>
        )}
      </div>
    </>
  );
}
