// Finds Python: in the page itself if that was downloaded with it, and otherwise in python.js beside it.
import { PAYLOAD_NAME, type Payload } from "./protocol.ts";

let loading: Promise<Payload> | undefined;

function fetchPayload(): Promise<Payload> {
  const carried = document.getElementById(PAYLOAD_NAME);
  if (carried) return Promise.resolve(JSON.parse(carried.textContent));
  return new Promise((resolve, reject) => {
    // A script loads from disk, where fetch does not.
    const script = document.createElement("script");
    script.src = "python.js";
    script.onload = script.onerror = () => {
      script.remove();
      const payload: Payload | undefined = Reflect.get(globalThis, PAYLOAD_NAME);
      if (payload?.worker) return resolve(payload);
      loading = undefined;
      reject(new Error("Python could not be loaded. The file python.js must be beside the page."));
    };
    document.head.append(script);
  });
}

export function loadPayload(): Promise<Payload> {
  loading ??= fetchPayload();
  return loading;
}

/** An element that lets a downloaded page carry Python. It is data, so the browser does not even parse it. */
export async function pythonAsScript(): Promise<HTMLScriptElement> {
  const script = document.createElement("script");
  script.type = "application/json";
  script.id = PAYLOAD_NAME;
  const escaped = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  script.textContent = JSON.stringify(await loadPayload()).replace(/[<\u007f-\uffff]/g, escaped);
  return script;
}
