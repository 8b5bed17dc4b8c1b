// After a trap the engine's memory cannot be trusted, so the page reloads at the position in its link.
import { showFailure } from "./failure.ts";

// The window's name outlives a reload even in a sandbox, which has no storage.
const MARK = /#queenstep-restarted$/;
/** A second trap within this time would only start a loop. */
const SETTLE_MS = 5000;

export const wasRestarted = MARK.test(window.name);
window.name = window.name.replace(MARK, "");

function recover(error: unknown): void {
  if (!(error instanceof WebAssembly.RuntimeError)) return;
  if (wasRestarted && performance.now() < SETTLE_MS) {
    showFailure(
      "Queenstep has stopped",
      `Its engine failed twice at this position (${error.message}). The address still holds the position.`,
    );
  } else {
    window.name = `${window.name.replace(MARK, "")}#queenstep-restarted`;
    location.reload();
  }
}

addEventListener("error", ({ error }) => recover(error));
addEventListener("unhandledrejection", ({ reason }) => recover(reason));
