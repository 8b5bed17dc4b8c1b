import type { JSX } from "preact";
import { LANGUAGES } from "../../content/listings/listing.ts";
import { languages, shownLanguage } from "../../state/modes/notation.ts";
import { setLanguage } from "../../state/settings.ts";
import { CopyButton } from "../../ui/CopyButton.tsx";
import { isRoomy } from "../../ui/display.ts";
import { Select } from "../../ui/fields.tsx";
import { CodeLines } from "./CodeLines.tsx";
import { shownProgram } from "./shownListing.ts";

export function CodeTools(): JSX.Element {
  return (
    <>
      <Select
        label="Language"
        value={shownLanguage.value}
        options={languages.value.map((name) => [name, LANGUAGES[name].label])}
        onChange={setLanguage}
      />
      <CopyButton text={shownProgram} />
    </>
  );
}

export function Code(): JSX.Element {
  return (
    <div class="panel code-panel">
      {isRoomy.value && (
        <div class="panel-bar">
          <h2>Code</h2>
          <span class="spacer" />
          <CodeTools />
        </div>
      )}
      <CodeLines />
    </div>
  );
}
