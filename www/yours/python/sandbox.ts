// A worker inside a frame with no origin and no network. Removing the frame ends the worker, whatever it is doing.
import type { Payload } from "./protocol.ts";

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' 'wasm-unsafe-eval' blob: data:; worker-src blob: data:";

// Pyodide needs a module worker. In such a frame, Chromium starts none from a blob and WebKit imports no blob.
const WORKER = "data:text/javascript,onmessage=e=>{(0,eval)(e.data.worker);onmessage(e)}";

const RELAY = `<script>
onmessage = ({ source, data, ports }) => {
  if (source !== parent) return;
  onmessage = null;
  self.worker = new Worker("${WORKER}", { type: "module" });
  worker.onerror = (error) => { error.preventDefault(); ports[1].postMessage(error.message) };
  onpagehide = () => worker.terminate();
  worker.postMessage(data, [ports[0]]);
}</${"script"}>`;

const SECONDS_TO_START = 90;

export type Sandbox = {
  /** Settles when Python has started. */
  ready: Promise<void>;
  port: MessagePort;
  destroy(): void;
};

export function openSandbox(payload: Payload): Sandbox {
  const policy = Object.assign(document.createElement("meta"), {
    httpEquiv: "Content-Security-Policy",
    content: POLICY,
  });
  const [reports, failures] = [new MessageChannel(), new MessageChannel()];
  const frame = document.createElement("iframe");
  frame.setAttribute("sandbox", "allow-scripts");
  frame.hidden = true;
  frame.srcdoc = policy.outerHTML + RELAY;
  frame.addEventListener(
    "load",
    () => frame.contentWindow?.postMessage(payload, "*", [reports.port2, failures.port2]),
    {
      once: true,
    },
  );
  let timer: ReturnType<typeof setTimeout>;
  const ready = new Promise<void>((resolve, reject) => {
    const fail = (cause: unknown): void => reject(new Error(`Python could not start: ${String(cause).slice(0, 200)}`));
    timer = setTimeout(fail, SECONDS_TO_START * 1000, "it took too long.");
    failures.port1.onmessage = ({ data }) => fail(data ?? "this browser refused its worker.");
    reports.port1.onmessage = ({ data }) => (data === true ? resolve() : fail(data));
  });
  // One that is started ahead of need has nobody waiting for it yet.
  ready.catch(() => {}).finally(() => clearTimeout(timer));
  document.body.append(frame);
  return {
    ready,
    port: reports.port1,
    destroy() {
      clearTimeout(timer);
      reports.port1.onmessage = null;
      reports.port1.close();
      failures.port1.close();
      frame.remove();
    },
  };
}
