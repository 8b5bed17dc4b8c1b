import "./practice.css";
import type { JSX } from "preact";
import { Notice } from "../../panels/Notice.tsx";
import { SizeField } from "../../panels/setup/SizeField.tsx";
import { changePracticeMode, changeView } from "../../state/link/navigation.ts";
import { cameFromWatch } from "../../state/modes/handBoard.ts";
import { practice } from "../../state/read.ts";
import { Button } from "../../ui/Button.tsx";
import { keysOf } from "../../ui/collections.ts";
import { Climb } from "./Climb.tsx";
import { Predict } from "./Predict.tsx";
import { SolveByHand } from "./SolveByHand.tsx";

const MODES = { predict: "Predict", solve: "Solve by hand", climb: "Local search" };

export function Practice(): JSX.Element {
  const { mode } = practice.value;
  const modes = keysOf(MODES).map((it) => (
    <Button key={it} label={MODES[it]} pressed={mode === it} onClick={() => changePracticeMode(it)} />
  ));
  if (mode === "climb") return <Climb modes={modes} />;
  return (
    <>
      <div class="workspace practice">
        <div class="setup row wrap">
          {cameFromWatch.value && <Button label="Back to Watch" icon="back" onClick={() => changeView("watch")} />}
          <SizeField />
          {modes}
        </div>
        {mode === "predict" ? <Predict /> : <SolveByHand />}
      </div>
      <Notice />
    </>
  );
}
