import "./app.css";
import type { JSX } from "preact";
import { Button } from "../ui/Button.tsx";
import { Watch } from "../watch/Watch.tsx";
import { dialog } from "./dialog.ts";
import { Help } from "./Help.tsx";
import { Notice } from "./Notice.tsx";

export function App(): JSX.Element {
  return (
    <>
      <header>
        <h1>Queenstep</h1>
        <span class="spacer" />
        <Button
          label="Keys and symbols"
          icon="help"
          class="icon-only"
          onClick={() => {
            dialog.value = "help";
          }}
        />
      </header>
      <main>
        <Notice />
        <Watch />
      </main>
      {dialog.value === "help" && <Help />}
    </>
  );
}
