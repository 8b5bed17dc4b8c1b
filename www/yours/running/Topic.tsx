// Whether the program is about queens: a question where the evidence leaves that open, and a switch for any time.
import type { JSX } from "preact";
import { view } from "../../state/read.ts";
import { Button } from "../../ui/Button.tsx";
import { pythonRun } from "../read.ts";
import { setTopic } from "../settings.ts";
import { isEdited } from "./runProgram.ts";

const Yes = (): JSX.Element => <Button label="It is about N-Queens" onClick={() => setTopic("queens")} />;
const No = (): JSX.Element => <Button label="It is not about queens" onClick={() => setTopic("other")} />;

export function TopicQuestion(): JSX.Element | null {
  const program = view.value === "code" && !isEdited.value ? pythonRun.value : null;
  if (!program?.judgement.verdict.isTopicOpen || program.plain.facts.isMalformed) return null;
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
  const verdict = pythonRun.value?.judgement.verdict;
  if (!verdict || verdict.isTopicOpen) return null;
  return verdict.topic === "queens" ? <No /> : <Yes />;
}
