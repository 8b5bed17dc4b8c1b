// Where marks and notes go among the lines of the editor. Lines count from 1.

/** A note's characters are this much narrower than the code's. The style sheet has the number too. */
const NOTE_SCALE = 0.85;
const GAP = 1.5;

/** `wordings` go from the fullest to the shortest. A passing note is about this moment alone. */
export type Note = { line: number; wordings: string[]; isPassing?: boolean; isAlarm?: boolean };

export type Margin = {
  beside: Map<number, [text: string, note: Note]>;
  /** The notes that do not fit in the margin. */
  below: Note[];
};

/** A lasting note with no room on its own line stands beside the next or the one before, and points at it. */
export function placeNotes(notes: Note[], lengths: number[], columns: number): Margin {
  const margin: Margin = { beside: new Map(), below: [] };
  const fits = ([line, text]: [number, string]): boolean =>
    !margin.beside.has(line) && (lengths[line - 1] ?? columns) + GAP + NOTE_SCALE * text.length <= columns;
  const lasting = notes.filter(({ isPassing }) => !isPassing);
  for (const note of [...lasting, ...notes.filter(({ isPassing }) => isPassing)]) {
    const { line, wordings, isPassing } = note;
    const places = wordings.map((text): [number, string] => [line, text]);
    for (const [other, arrow] of isPassing
      ? []
      : ([
          [line + 1, "↑"],
          [line - 1, "↓"],
        ] as const)) {
      if (!lasting.some(({ line }) => line === other)) places.push([other, `${arrow} ${wordings.at(-1)}`]);
    }
    const place = places.find(fits);
    if (place) margin.beside.set(place[0], [place[1], note]);
    else if (!isPassing) margin.below.push(note);
  }
  return margin;
}
