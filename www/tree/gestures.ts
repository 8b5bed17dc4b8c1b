// Wheel, drag, pinch and keys on the tree.
import { createGesture, dragAction, pinchAction } from "@use-gesture/vanilla";
import type { Arrow } from "../engine/engine.ts";
import { goToNode } from "../state/moves.ts";
import { run } from "../state/store.ts";
import { cameraMode, pan, setCameraMode, zoom, zoomOnCurrent } from "./camera.ts";

export const ZOOM_STEP = 2;
const PAN_STEP = 80;
const WHEEL_PIXELS_TO_DOUBLE = 150;
const WHEEL_LINE_PIXELS = 32;

const Gesture = createGesture([dragAction, pinchAction]);

export function pointIn(element: Element, clientX: number, clientY: number): [x: number, y: number] {
  const { left, top } = element.getBoundingClientRect();
  return [clientX - left, clientY - top];
}

/** Listens until the result is called. */
export function listenForGestures(element: HTMLElement, onTap: (event: PointerEvent) => void): () => void {
  const gesture = Gesture(
    element,
    {
      onDrag({ tap, pinching, delta, event }) {
        if (tap) onTap(event as PointerEvent);
        else if (!pinching && (delta[0] || delta[1])) pan(...delta);
      },
      onPinch({ movement: [scale], origin, memo: before = 1 }) {
        zoom(scale / before, ...pointIn(element, ...origin));
        return scale;
      },
    },
    { drag: { filterTaps: true, pointer: { keys: false, capture: true } }, pinch: { pinchOnWheel: false } },
  );

  function onWheel(event: WheelEvent): void {
    event.preventDefault();
    // A trackpad's pinch arrives as a wheel with Ctrl held, in much smaller amounts.
    const unit = event.deltaMode ? WHEEL_LINE_PIXELS : event.ctrlKey && Math.abs(event.deltaY) < 50 ? 3 : 1;
    if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) pan(-event.deltaX * unit, 0);
    else
      zoom(2 ** ((-event.deltaY * unit) / WHEEL_PIXELS_TO_DOUBLE), ...pointIn(element, event.clientX, event.clientY));
  }
  element.addEventListener("wheel", onWheel, { passive: false });
  return () => {
    gesture.destroy();
    element.removeEventListener("wheel", onWheel);
  };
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
