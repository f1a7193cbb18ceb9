// A canvas in tile units: tile (x, y) covers x to x + 1 and y to y + 1.

import { type Position, rangeBetween, type Size } from "../../model/geometry";
import { Camera, clamp, type Viewport } from "./camera";
import { button, element } from "./dom";
import { addPanning, gridPointOf } from "./panning";

/** Points are fractional and always inside the grid; `tileAt` gives their tile. */
export interface BoardOptions {
  /** What a screen reader calls the board. */
  label: string;
  size: Size;
  draw(context: CanvasRenderingContext2D): void;
  down?(point: Position): void;
  drag?(point: Position): void;
  up?(point: Position): void;
  /** The drag was broken off, and must leave no trace. */
  cancel?(): void;
  /** The pointer or the keyboard's cursor moved, or left. */
  hover?(point: Position | undefined): void;
  /** The text beside the pointer or the cursor. */
  tooltip?(tile: Position): string;
  /**
   * Whether a drag means something. If so, Space starts one and ends it, and a finger draws. If not,
   * Space clicks, as Enter always does, and a drag pans a zoomed board, or else scrolls the page.
   */
  takesDrags(): boolean;
}

const ARROWS: Partial<Record<string, Position>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
/** Tiles that the cursor moves while Shift is held. */
const LONG_STEP = 5;
const ZOOM_STEP = 1.5;
const ZOOM_KEYS: Partial<Record<string, number>> = {
  "+": ZOOM_STEP,
  "=": ZOOM_STEP,
  "-": 1 / ZOOM_STEP,
};
/** A press that pans the board by more pixels than this is no click. */
const CLICK_SLACK = 4;
/** From this many device pixels a tile, the canvas has a whole number of them, which leaves no seams. */
const LEAST_WHOLE_SCALE = 4;
const TOOLTIP_GAP = 1.2;

/** The tiles after `from` on a straight line to `to`, so that a fast stroke leaves no gap. */
export function tilesTowards(from: Position, to: Position): Position[] {
  const length = rangeBetween(from, to);
  return Array.from({ length }, (_, step) => ({
    x: Math.round(from.x + ((to.x - from.x) * (step + 1)) / length),
    y: Math.round(from.y + ((to.y - from.y) * (step + 1)) / length),
  }));
}

export function tileAt({ x, y }: Position): Position {
  return { x: Math.floor(x), y: Math.floor(y) };
}

function middleOf(point: Position): Position {
  return { x: Math.floor(point.x) + 0.5, y: Math.floor(point.y) + 0.5 };
}

export class Board {
  readonly element: HTMLElement;
  readonly zoomButtons: HTMLElement;
  private readonly canvas: HTMLCanvasElement;
  private readonly tooltip = element("div", {
    className: "tooltip",
    role: "tooltip",
    hidden: true,
  });
  private readonly camera: Camera;
  /** Where in the window the pointer was pressed. */
  private pressedAt: Position = { x: 0, y: 0 };
  /** Where the pointer or the cursor last was. */
  private point: Position;
  private pointedBy: "pointer" | "keyboard" | undefined;
  private isDragging = false;
  private isDrawQueued = false;

  constructor(private readonly options: BoardOptions) {
    this.camera = new Camera({ x: 0, y: 0, ...options.size });
    this.point = { x: options.size.width / 2, y: options.size.height / 2 };
    this.canvas = element("canvas", {
      tabIndex: 0,
      role: "application",
      ariaLabel: options.label,
      ariaRoleDescription: "board: arrow keys move, Space or Enter acts, plus and minus zoom",
      onpointerdown: (event) => this.onPointerDown(event),
      onpointermove: (event) => this.onPointerMove(event),
      onpointerup: () => this.release(),
      onpointercancel: () => {
        this.cancel();
        this.leave("pointer");
      },
      // A finger leaves as it lifts, which is when its tooltip can first be read.
      onpointerleave: ({ pointerType }) => pointerType !== "touch" && this.leave("pointer"),
      onfocus: () =>
        !this.isDragging &&
        this.canvas.matches(":focus-visible") &&
        this.moveTo(middleOf(this.point), "keyboard"),
      onblur: () => this.leave("keyboard"),
      onkeydown: (event) => this.onKey(event),
    });
    this.tooltip.ariaLive = "polite";
    addPanning(
      this.canvas,
      this.camera,
      () => !options.takesDrags(),
      () => this.redraw(),
    );
    const zoomButton = (text: string, ariaLabel: string, factor: number) =>
      Object.assign(
        button(text, () => this.zoom(factor), ariaLabel),
        { ariaLabel },
      );
    this.zoomButtons = element(
      "div",
      { className: "zoom" },
      zoomButton("+", "Zoom in", ZOOM_STEP),
      zoomButton("−", "Zoom out", 1 / ZOOM_STEP),
    );
    this.element = element("div", { className: "board" }, this.canvas, this.tooltip);
    new ResizeObserver(() => this.paint()).observe(this.element);
  }

  /** Fills the canvas with the tiles of `view`. The player can zoom and pan from there within `bounds`, of the same shape. */
  show(view: Viewport, bounds: Viewport): void {
    this.camera.frame(view, bounds);
    this.point = this.camera.inside(this.point);
    this.redraw();
  }

  /** Puts a point in the middle, with so many tiles across. */
  focus(point: Position, width: number): void {
    this.camera.focus(point, width);
    this.redraw();
  }

  /** Breaks off a drag, and says whether there was one. */
  cancel(): boolean {
    if (!this.isDragging) return false;
    this.isDragging = false;
    this.options.cancel?.();
    this.redraw();
    return true;
  }

  /** Draws once in the next frame, however often it is called. */
  redraw(): void {
    this.canvas.style.touchAction =
      this.options.takesDrags() || this.camera.isZoomed ? "none" : "pan-y";
    if (this.isDrawQueued) return;
    this.isDrawQueued = true;
    requestAnimationFrame(() => {
      this.isDrawQueued = false;
      this.paint();
    });
  }

  private zoom(factor: number, anchor?: Position): void {
    this.camera.zoom(factor, anchor);
    this.redraw();
  }

  private paint(): void {
    const { canvas, element: frame } = this;
    const { view, bounds } = this.camera;
    const fit =
      devicePixelRatio *
      Math.min(frame.clientWidth / bounds.width, frame.clientHeight / bounds.height);
    const leastScale = fit < LEAST_WHOLE_SCALE ? fit : Math.floor(fit);
    const [width, height] = [bounds.width, bounds.height].map((side) =>
      Math.round(side * leastScale),
    );
    const scale = width / view.width;
    const context = canvas.getContext("2d");
    if (width === 0 || !context) return;
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    canvas.style.width = `${width / devicePixelRatio}px`;
    canvas.style.height = `${height / devicePixelRatio}px`;
    context.clearRect(0, 0, width, height);
    context.save();
    context.scale(scale, scale);
    context.translate(-view.x, -view.y);
    context.save();
    this.options.draw(context);
    context.restore();
    if (this.pointedBy) this.paintCursor(context, devicePixelRatio / scale);
    context.restore();
    this.placeTooltip(scale / devicePixelRatio);
  }

  private paintCursor(context: CanvasRenderingContext2D, pixel: number): void {
    const { x, y } = tileAt(this.point);
    const isKeyboard = this.pointedBy === "keyboard";
    context.strokeStyle = isKeyboard ? "#ffe56d" : "#ffffff90";
    context.lineWidth = (isKeyboard ? 2 : 1) * pixel;
    context.strokeRect(x, y, 1, 1);
  }

  private placeTooltip(scale: number): void {
    const { tooltip, canvas } = this;
    const { view } = this.camera;
    const tile = tileAt(this.point);
    const text = (this.pointedBy && !this.isDragging && this.options.tooltip?.(tile)) || "";
    tooltip.hidden = text === "";
    if (tooltip.textContent !== text) tooltip.textContent = text;
    if (tooltip.hidden) return;
    // The tooltip opens towards the middle, where there is room.
    const start = (at: number, tiles: number, length: number) =>
      at < tiles / 2 ? (at + 0.5 + TOOLTIP_GAP) * scale : (at + 0.5 - TOOLTIP_GAP) * scale - length;
    const left = canvas.offsetLeft + start(tile.x - view.x, view.width, tooltip.offsetWidth);
    tooltip.style.left = `${clamp(left, 0, this.element.clientWidth - tooltip.offsetWidth)}px`;
    tooltip.style.top = `${canvas.offsetTop + start(tile.y - view.y, view.height, tooltip.offsetHeight)}px`;
  }

  private pointOf(event: PointerEvent): Position {
    return this.camera.inside(gridPointOf(this.canvas, this.camera, event));
  }

  private moveTo(point: Position, by: "pointer" | "keyboard"): void {
    this.point = point;
    this.pointedBy = by;
    if (this.isDragging) this.options.drag?.(point);
    this.options.hover?.(point);
    this.redraw();
  }

  private press(): void {
    this.isDragging = true;
    this.options.down?.(this.point);
    this.redraw();
  }

  private release(): void {
    if (!this.isDragging) return;
    this.isDragging = false;
    this.options.up?.(this.point);
    this.redraw();
  }

  private leave(by: "pointer" | "keyboard"): void {
    if (this.pointedBy !== by) return;
    this.release();
    this.pointedBy = undefined;
    this.options.hover?.(undefined);
    this.redraw();
  }

  private onPointerDown(event: PointerEvent): void {
    if (event.button !== 0) return;
    // A second finger is the start of a pinch.
    if (!event.isPrimary) return void this.cancel();
    this.release();
    this.pressedAt = { x: event.x, y: event.y };
    this.moveTo(this.pointOf(event), "pointer");
    this.press();
  }

  private onPointerMove(event: PointerEvent): void {
    const isPanning = this.camera.isZoomed && !this.options.takesDrags();
    if (isPanning && rangeBetween(event, this.pressedAt) > CLICK_SLACK) this.cancel();
    this.moveTo(this.pointOf(event), "pointer");
  }

  private onKey(event: KeyboardEvent): void {
    const [arrow, zoom] = [ARROWS[event.key], ZOOM_KEYS[event.key]];
    const acts = event.key === " " || event.key === "Enter";
    if ((!arrow && !acts && !zoom) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (zoom) return this.zoom(zoom, this.point);
    const step = event.shiftKey ? LONG_STEP : 1;
    const { x, y } = this.point;
    const moved = { x: x + step * (arrow?.x ?? 0), y: y + step * (arrow?.y ?? 0) };
    const next = this.camera.inside(moved, this.camera.bounds);
    this.camera.reveal(next);
    this.moveTo(middleOf(next), "keyboard");
    if (!acts || event.repeat) return;
    if (this.isDragging) return this.release();
    this.press();
    if (event.key === "Enter" || !this.options.takesDrags()) this.release();
  }
}
