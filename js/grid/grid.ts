import { type GridLike, type GridState, readTerrain, type Walls } from "../input/board";
import { readPosition, readRegion } from "../input/tile-set";
import { readSide } from "../input/values";
import { ROOM_SIDE } from "../model/facts";
import type { Place, Region } from "../model/geometry";
import { type Line, readLines, readPoint, withoutBox, withoutLines, withoutStretch } from "./lines";
import {
  hasLink,
  type LinkDirection,
  markLines,
  markLink,
  NORTHWEST,
  readDirection,
  SOUTHWEST,
  unmarkBox,
} from "./links";

/**
 * Thin walls between cells, for every search and the cut to take as `isWall`. A link joins the
 * centers of two neighbouring cells. A lattice point is the top left corner of the cell with its
 * coordinates.
 */
export class Grid {
  readonly width: number;
  readonly height: number;
  private readonly terrain: Uint8Array;
  /** The links broken by `breakCells` and `breakPoint`. */
  private readonly singles: Uint8Array;
  private drawn: Line[] = [];
  /** `singles` and `drawn` together, or nothing when that has to be worked out anew. */
  private broken: Uint8Array | undefined;
  /** Whether a search holds `broken`, so that an edit has to copy it first. */
  private isLent = false;

  /** `isWall` adds solid cells, such as a room's terrain. It is read once. */
  constructor(
    width: number = ROOM_SIDE,
    height: number = width,
    isWall: Exclude<Walls, GridLike> = [],
  ) {
    this.width = readSide(width, "width");
    this.height = readSide(height, "height");
    this.terrain = new Uint8Array(readTerrain(isWall, "isWall", this));
    this.singles = new Uint8Array(this.terrain.length);
  }

  /** A copy of the lines that stand, in the order in which they were drawn. */
  get lines(): Line[] {
    return readLines(this.drawn);
  }

  /** Whether the neighbour is a cell, and no thin wall stands between the two. */
  isLinked(cell: Place, direction: LinkDirection): boolean {
    const from = readPosition(cell, "cell", this);
    const bit = readDirection(direction);
    const broken = this.brokenLinks()[from.y * this.width + from.x];
    return hasLink(this, from, bit) && (broken & (1 << bit)) === 0;
  }

  /** Breaks the link between a cell and one neighbour, both ways. */
  breakCells(cell: Place, direction: LinkDirection): this {
    const from = readPosition(cell, "cell", this);
    const bit = readDirection(direction);
    this.update((mask) => markLink(mask, this, from, bit));
    markLink(this.singles, this, from, bit);
    return this;
  }

  /** Breaks the two diagonal links through a lattice point. */
  breakPoint(point: Place): this {
    const { x, y } = readPoint(point, "point", 0, this.width, this.height);
    const mark = (mask: Uint8Array) => {
      markLink(mask, this, { x, y }, NORTHWEST);
      markLink(mask, this, { x, y: y - 1 }, SOUTHWEST);
    };
    this.update(mark);
    mark(this.singles);
    return this;
  }

  /** Breaks every link that one of the lines crosses or touches. */
  breakLines(lines: readonly Line[]): this {
    const added = readLines(lines);
    this.update((mask) => markLines(mask, this, added));
    for (const line of added) this.drawn.push(line);
    return this;
  }

  /**
   * Undoes `breakLines` for lines with these ends, in either order. All else stays whole, also a
   * line that overlaps one of them. To erase a part of a line, use `eraseAlong`.
   */
  eraseLines(lines: readonly Line[]): this {
    return this.redraw(withoutLines(this.drawn, readLines(lines)));
  }

  /** Replaces all lines. What `breakCells` and `breakPoint` broke stays broken. */
  setLines(lines: readonly Line[]): this {
    return this.redraw(readLines(lines));
  }

  /** Shortens or splits every line that runs along one of these. Lines that cross them stay. */
  eraseAlong(lines: readonly Line[]): this {
    return this.redraw(readLines(lines).reduce(withoutStretch, this.drawn));
  }

  /**
   * Erases the thin walls of every kind in a region of cells and on its outline. A line that goes
   * on beyond it is cut back to its nearest lattice points.
   */
  eraseRegion(region: Region): this {
    const { left, top, right, bottom } = readRegion(region, "region");
    const box = { left, top, right: right + 1, bottom: bottom + 1 };
    this.redraw(withoutBox(this.drawn, box));
    unmarkBox(this.singles, this, box);
    return this;
  }

  /** Erases all thin walls. */
  clear(): this {
    this.redraw([]);
    this.singles.fill(0);
    return this;
  }

  /** What a search of any entry reads. It is no part of the API. */
  bastionGridState(): GridState {
    const { width, height, terrain } = this;
    const brokenLinks = this.brokenLinks();
    this.isLent = true;
    return { width, height, terrain, brokenLinks };
  }

  private redraw(lines: Line[]): this {
    this.broken = undefined;
    this.drawn = lines;
    return this;
  }

  /** `broken` is left out meanwhile, so that a CPU timeout cannot leave half an edit in it. */
  private update(mark: (mask: Uint8Array) => void): void {
    const mask = this.isLent ? this.broken?.slice() : this.broken;
    if (mask === undefined) return;
    this.broken = undefined;
    mark(mask);
    this.isLent = false;
    this.broken = mask;
  }

  private brokenLinks(): Uint8Array {
    if (this.broken !== undefined) return this.broken;
    const mask = this.singles.slice();
    markLines(mask, this, this.drawn);
    this.isLent = false;
    return (this.broken = mask);
  }
}
