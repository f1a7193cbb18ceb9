// The pointers and the wheel that zoom and pan a board.

import type { Position } from "../../model/geometry";
import type { Camera } from "./camera";

/** The pixels of the wheel that double the zoom. */
const WHEEL_PER_DOUBLING = 300;

/** The middle of some pointers, and how far apart the first two are. */
function gripOf(pointers: readonly Position[]): Position & { span: number } {
  const [one, other = one] = pointers;
  const span = Math.hypot(one.x - other.x, one.y - other.y);
  return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2, span };
}

/** The point of the grid under a point of the window. */
export function gridPointOf(canvas: HTMLElement, { view }: Camera, { x, y }: Position): Position {
  const box = canvas.getBoundingClientRect();
  return {
    x: view.x + ((x - box.left) / box.width) * view.width,
    y: view.y + ((y - box.top) / box.height) * view.height,
  };
}

/**
 * The wheel and two fingers zoom. Two fingers and the middle button pan, and so does any drag while
 * `isDragFree`. `onPan` is called after each change.
 */
export function addPanning(
  canvas: HTMLElement,
  camera: Camera,
  isDragFree: () => boolean,
  onPan: () => void,
): void {
  const pointers = new Map<number, Position>();
  const gridPoint = (point: Position) => gridPointOf(canvas, camera, point);
  canvas.addEventListener("pointerdown", ({ pointerId, x, y, button }) => {
    if (button === 2) return;
    pointers.set(pointerId, { x, y });
    canvas.setPointerCapture(pointerId);
  });
  for (const end of ["pointerup", "pointercancel"] as const)
    canvas.addEventListener(end, ({ pointerId }) => pointers.delete(pointerId));
  const follow = ({ pointerId, x, y, buttons }: PointerEvent) => {
    if (!pointers.has(pointerId)) return;
    const before = gripOf([...pointers.values()]);
    const now = gripOf([...pointers.set(pointerId, { x, y }).values()]);
    const isMiddleButton = (buttons & 4) !== 0;
    const pans = camera.isZoomed && (isMiddleButton || isDragFree());
    if (pointers.size < 2 && !pans) return;
    const [from, to] = [gridPoint(before), gridPoint(now)];
    camera.pan({ x: from.x - to.x, y: from.y - to.y });
    if (before.span > 0 && now.span > 0) camera.zoom(now.span / before.span, from);
    onPan();
  };
  // The board's own listener comes after this one, and so finds the tile in the new view.
  canvas.addEventListener("pointermove", follow, { capture: true });
  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    camera.zoom(2 ** (-event.deltaY / WHEEL_PER_DOUBLING), gridPoint(event));
    onPan();
  });
}
