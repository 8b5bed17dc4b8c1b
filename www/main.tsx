import "./ui/breakpoints.css";
import "./ui/theme.css";
import "./ui/controls.css";
import "./ui/panels.css";
import "./ui/floating.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./app/App.tsx";
import { dropStrayTaps } from "./app/doubleTap.ts";
import { listenForKeys } from "./app/keys.ts";
import { startFragment } from "./app/share/offline.ts";
import { loadEngine } from "./engine/engine.ts";
import { showFailure } from "./engine/failure.ts";
import { recoverFromTraps } from "./engine/recovery.ts";
import { registerExtension } from "./state/extension.ts";
import { warn } from "./state/notices.ts";
import { startState } from "./state/start.ts";
import { followLink } from "./views/practice/round.ts";
import { YOUR_CODE } from "./yours/index.ts";

const BROWSERS = "Chrome or Edge 117, Firefox 121, Safari 16.4 or later";

async function main(): Promise<void> {
  const wasRestarted = recoverFromTraps();
  await loadEngine().catch((error: unknown) => {
    showFailure(
      "Queenstep could not start",
      `Its WebAssembly engine did not load (${String(error)}). It needs ${BROWSERS}, with WebAssembly allowed.`,
    );
    throw error;
  });

  registerExtension(YOUR_CODE);
  await startState(startFragment());
  effect(followLink);
  dropStrayTaps();
  listenForKeys();
  if (!CSS.supports("selector(:has(a))")) warn(`Parts of the page will look wrong here. It needs ${BROWSERS}.`);
  if (wasRestarted) warn("The engine failed, so Queenstep has restarted at the position in the link.");

  const root = document.getElementById("app") as HTMLElement;
  root.replaceChildren();
  render(<App />, root);
}

main();
