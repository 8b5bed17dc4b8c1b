// Whether the program is about queens: a question where the evidence leaves that open, and a switch for any time.
import type { JSX } from "preact";
import { ran, view } from "../../state/read.ts";
import { setTopic } from "../../state/settings.ts";
import { Button } from "../../ui/Button.tsx";
import { isEdited } from "./runProgram.ts";

const Yes = (): JSX.Element => <Button label="It is about N-Queens" onClick={() => setTopic("queens")} />;
const No = (): JSX.Element => <Button label="It is not about queens" onClick={() => setTopic("other")} />;

export function TopicQuestion(): JSX.Element | null {
  const program = view.value === "code" && !isEdited.value ? ran.value : null;
  if (!program?.ruled.ruling.isTopicOpen || program.plain.facts.isMalformed) return null;
  return (
    <section class="topic-question row wrap" aria-label="Question">
      <p>Is this program about N-Queens?</p>
      <Yes />
      <No />
    </section>
  );
}

/** For a menu. */
export function TopicSwitch(): JSX.Element | null {
  const ruling = ran.value?.ruled.ruling;
  if (!ruling || ruling.isTopicOpen) return null;
  return ruling.topic === "queens" ? <No /> : <Yes />;
}
