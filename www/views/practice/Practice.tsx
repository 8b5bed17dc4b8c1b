import "./practice.css";
import type { JSX } from "preact";
import { Notice } from "../../panels/Notice.tsx";
import { SizeField } from "../../panels/setup/SizeField.tsx";
import { navigate } from "../../state/link/address.ts";
import { practice } from "../../state/read.ts";
import { changePractice } from "../../state/settings.ts";
import { Button } from "../../ui/Button.tsx";
import { keysOf } from "../../ui/collections.ts";
import { Predict } from "./Predict.tsx";
import { SolveByHand } from "./SolveByHand.tsx";

const MODES = { predict: "Predict", solve: "Solve by hand" };

export function Practice(): JSX.Element {
  const choose = (mode: keyof typeof MODES): void => navigate(() => changePractice({ mode }));
  return (
    <>
      <div class="workspace practice">
        <div class="setup row wrap">
          <SizeField />
          {keysOf(MODES).map((mode) => (
            <Button
              key={mode}
              label={MODES[mode]}
              pressed={practice.value.mode === mode}
              onClick={() => choose(mode)}
            />
          ))}
        </div>
        {practice.value.mode === "predict" ? <Predict /> : <SolveByHand />}
      </div>
      <Notice />
    </>
  );
}
