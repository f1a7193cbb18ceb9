// The part of a grid that a board shows.

import type { Position, Size } from "../../model/geometry";

/** A rectangle of tiles: its top left corner and its size. */
export type Viewport = Position & Size;

/** The fewest tiles that fill a board's width. */
const NARROWEST = 8;
const JUST_INSIDE = 1e-6;

export const clamp = (value: number, least: number, most: number) =>
  Math.min(Math.max(value, least), most);

const isSame = (one: Viewport, other: Viewport) =>
  one.x === other.x &&
  one.y === other.y &&
  one.width === other.width &&
  one.height === other.height;

/** Zooms and pans within `bounds`, in their shape. */
export class Camera {
  view: Viewport;
  private start: Viewport;

  constructor(public bounds: Viewport) {
    this.view = this.start = bounds;
  }

  get isZoomed(): boolean {
    return this.view.width < this.bounds.width;
  }

  /** Goes to `start`. While that and the bounds stay the same, the player's own zoom stays too. */
  frame(start: Viewport, bounds: Viewport): void {
    if (isSame(start, this.start) && isSame(bounds, this.bounds)) return;
    [this.view, this.start, this.bounds] = [start, start, bounds];
  }

  /** `anchor` stays where it is on the board. */
  zoom(factor: number, anchor = this.middle): void {
    const { view, bounds } = this;
    const share = clamp(view.width / factor, NARROWEST, bounds.width) / view.width;
    this.view = { ...view, width: view.width * share, height: view.height * share };
    this.pan({ x: (anchor.x - view.x) * (1 - share), y: (anchor.y - view.y) * (1 - share) });
  }

  pan(by: Position): void {
    const { view, bounds } = this;
    this.view = {
      ...view,
      x: clamp(view.x + by.x, bounds.x, bounds.x + bounds.width - view.width),
      y: clamp(view.y + by.y, bounds.y, bounds.y + bounds.height - view.height),
    };
  }

  /** Pans just so far that the whole tile of a point is in sight. */
  reveal(point: Position): void {
    const { x, y, width, height } = this.view;
    const [left, top] = [Math.floor(point.x), Math.floor(point.y)];
    this.pan({ x: left - clamp(left, x, x + width - 1), y: top - clamp(top, y, y + height - 1) });
  }

  /** Puts a point in the middle, with so many tiles across. */
  focus(point: Position, width: number): void {
    this.zoom(this.view.width / width);
    this.pan({ x: point.x - this.middle.x, y: point.y - this.middle.y });
  }

  /** The nearest point that is inside `area`. */
  inside({ x, y }: Position, area = this.view): Position {
    return {
      x: clamp(x, area.x, area.x + area.width - JUST_INSIDE),
      y: clamp(y, area.y, area.y + area.height - JUST_INSIDE),
    };
  }

  private get middle(): Position {
    const { x, y, width, height } = this.view;
    return { x: x + width / 2, y: y + height / 2 };
  }
}
