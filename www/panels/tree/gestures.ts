// Wheel, drag, pinch and keys on the tree.
import type { Arrow } from "../../engine/engine.ts";
import { goToNode } from "../../state/playback/moves.ts";
import { run } from "../../state/read.ts";
import { cameraMode, pan, setCameraMode, zoom, zoomOnCurrent } from "./camera.ts";

export const ZOOM_STEP = 2;
const PAN_STEP = 80;
const WHEEL_PIXELS_TO_DOUBLE = 150;
const WHEEL_LINE_PIXELS = 32;

/** A press that moves less than this is a tap. */
const TAP_PIXELS = 6;

/** Where the tree starts on its canvas. */
let origin: readonly [x: number, y: number] = [0, 0];

export function setOrigin(next: typeof origin): void {
  origin = next;
}

export function pointIn(element: Element, clientX: number, clientY: number): [x: number, y: number] {
  const { left, top } = element.getBoundingClientRect();
  return [clientX - left - origin[0], clientY - top - origin[1]];
}

export function listenForGestures(element: HTMLElement, onTap: (event: PointerEvent) => void): void {
  const pointers = new Map<number, [x: number, y: number]>();
  let travelled = 0;

  /** The middle of the fingers, and the distance between two of them. */
  function grip(): [x: number, y: number, spread: number] {
    const [[x1, y1] = [0, 0], [x2, y2] = [x1, y1]] = pointers.values();
    return [(x1 + x2) / 2, (y1 + y2) / 2, Math.hypot(x2 - x1, y2 - y1)];
  }

  element.onpointerdown = ({ pointerId, clientX, clientY, button }) => {
    if (button !== 0) return;
    element.setPointerCapture(pointerId);
    pointers.set(pointerId, pointIn(element, clientX, clientY));
    travelled = pointers.size > 1 ? TAP_PIXELS : 0;
  };
  element.onpointermove = ({ pointerId, clientX, clientY }) => {
    if (!pointers.has(pointerId)) return;
    const [fromX, fromY, fromSpread] = grip();
    pointers.set(pointerId, pointIn(element, clientX, clientY));
    const [x, y, spread] = grip();
    travelled += Math.hypot(x - fromX, y - fromY);
    if (travelled < TAP_PIXELS) return;
    // A fitted tree cannot pan until it has been zoomed.
    if (fromSpread > 0 && spread > 0) zoom(spread / fromSpread, fromX, fromY);
    pan(x - fromX, y - fromY);
  };
  element.onpointerup = element.onpointercancel = (event) => {
    if (pointers.delete(event.pointerId) && event.type === "pointerup" && travelled < TAP_PIXELS) onTap(event);
  };

  function onWheel(event: WheelEvent): void {
    event.preventDefault();
    // A trackpad's pinch arrives as a wheel with Ctrl held, in much smaller amounts.
    const unit = event.deltaMode ? WHEEL_LINE_PIXELS : event.ctrlKey && Math.abs(event.deltaY) < 50 ? 3 : 1;
    if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) pan(-event.deltaX * unit, 0);
    else
      zoom(2 ** ((-event.deltaY * unit) / WHEEL_PIXELS_TO_DOUBLE), ...pointIn(element, event.clientX, event.clientY));
  }
  element.addEventListener("wheel", onWheel, { passive: false });
}

const PANS: Record<string, [number, number]> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 0.5],
  ArrowDown: [0, -0.5],
};
const KEYS: Record<string, () => void> = {
  "+": () => zoomOnCurrent(ZOOM_STEP),
  "=": () => zoomOnCurrent(ZOOM_STEP),
  "-": () => zoomOnCurrent(1 / ZOOM_STEP),
  0: () => setCameraMode("fit"),
  f: () => setCameraMode("follow"),
};

export function onTreeKey(event: KeyboardEvent): void {
  const [arrow, action] = [PANS[event.key], KEYS[event.key.toLowerCase()]];
  if (event.ctrlKey || event.metaKey || event.altKey || !(arrow || action)) return;
  event.preventDefault();
  if (!arrow) action?.();
  else if (event.shiftKey) pan(arrow[0] * PAN_STEP, arrow[1] * PAN_STEP);
  else {
    const path = run.value.neighbour(event.key as Arrow);
    if (!path) return;
    if (cameraMode.value === "free") setCameraMode("follow");
    goToNode(path);
  }
}
