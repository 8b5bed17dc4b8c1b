// The exercise of a mystery: to say which line is at fault.
import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { textOf } from "../../content/listings/listing.ts";
import { shownAnatomy } from "../../panels/code/shownListing.ts";
import { bug } from "../../state/read.ts";
import { Button } from "../../ui/Button.tsx";
import { Select } from "../../ui/fields.tsx";
import { plural } from "../../ui/format.ts";
import { resetting } from "../../ui/resetting.ts";

const program = computed(() => `${bug.value?.name} ${bug.value?.mirrored}`);
/** Lines, from 1. */
const chosen = resetting(0, () => program.value);
const marked = resetting<number[]>([], () => program.value);

const isFound = computed(() => marked.value.some((line) => shownAnatomy.value.lines[line - 1]?.tags.includes("fault")));

/** Neither the bug's name nor its cause may be shown yet. */
export const isMystery = computed(() => bug.value?.hidden === true && !isFound.value);

/** `onFound` is called when a faulty line is marked. */
export function MarkFault({ onFound }: { onFound: () => void }): JSX.Element {
  const { lines, first, last } = shownAnatomy.value;
  const options = lines.map((line, index): [number, string] => [index + 1, `${index + 1}: ${textOf(line).trim()}`]);
  const latest = marked.value.at(-1);
  return (
    <>
      {!isFound.value && (
        <div class="row mark-fault">
          <Select
            label="Faulty line"
            value={chosen.value}
            options={[[0, "Which line is wrong, or lacks something?"], ...options.slice(first + 1, last + 1)]}
            onChange={(line) => {
              chosen.value = line;
            }}
          />
          <Button
            label="Mark it"
            idle={chosen.value === 0 || marked.value.includes(chosen.value)}
            onClick={() => {
              marked.value = [...marked.value, chosen.value];
              if (isFound.value) onFound();
            }}
          />
        </div>
      )}
      <p aria-live="polite">
        {isFound.value
          ? `Right: line ${latest}, found in ${plural(marked.value.length, "attempt")}.`
          : latest && `The fault is not on line ${latest}. Step on, and watch the board.`}
      </p>
    </>
  );
}
