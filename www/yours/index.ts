// The only door into Your code. Every visitor loads this file, and the rest waits until it is needed.

import type { Extension } from "../state/extension.ts";

declare module "../state/link/shape.ts" {
  interface ExtensionViews {
    /** Source code. */
    code: true;
    /** Paste output. */
    check: true;
  }
}

export const YOUR_CODE: Extension = {
  title: "Your code",
  views: ["code", "check"],
  presentedViews: ["code"],
  linkKeys: "task input seed about label grid flip language place lift size output program".split(" "),
  viewOf: ({ program, output }) => (program !== undefined ? "code" : output !== undefined ? "check" : undefined),
  privateNames: ["marks", "marked-programs"],
  start: async () => (await import("./start.tsx")).start(),
};
