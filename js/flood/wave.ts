import { isTile } from "../input/tile-set";
import { STEPS, WALL_BIT } from "../model/facts";
import { type Position, positionAt } from "../model/geometry";
import type { FloodArea } from "./area";

// A tile's mark. From ENTERED on, it adds the direction of the step that led there.
const UNSEEN = 0;
/** A tile that is no wall, and has not been entered so far. */
const OPEN = 1;
const WALL = 2;
const ORIGIN = 3;
const ENTERED = 4;

/** The tile that a flood came from: null for an origin, undefined for one it did not reach. */
export type ParentOf = (cell: Position) => Position | null | undefined;

export function tracePath(end: Position, parentOf: ParentOf): Position[] {
  const path = [];
  for (let cell: ReturnType<ParentOf> = end; cell; cell = parentOf(cell)) path.push(cell);
  return path.reverse();
}

/** Whether no wall or thin wall of a board stops the step from `tile` in `direction`. */
function isLinked({ boards, width }: FloodArea, tile: number, direction: number): boolean {
  const { x, y } = STEPS[direction];
  for (const { terrain, brokenLinks } of boards) {
    if (terrain[tile + y * width + x] & WALL_BIT) return false;
    if (brokenLinks && (brokenLinks[tile] >> direction) & 1) return false;
  }
  return true;
}

/** One run of a flood. Each waiting tile carries the `Load` that its parent gave it. */
export class Wave<Load> {
  /** The tile last taken, and its load, which an origin lacks. */
  tile = -1;
  load: Load | undefined;

  /** The rows are made on demand, so that a small flood on a huge grid stays small. */
  private readonly rows: (Uint8Array | undefined)[] = [];
  private readonly tiles: number[] = [];
  private readonly loads: (Load | undefined)[] = [];
  private taken = 0;

  /** `choose` picks one of so many waiting tiles, of which 0 is the oldest. */
  constructor(
    private readonly area: FloodArea,
    private readonly choose: (count: number) => number = () => 0,
  ) {
    for (const tile of area.origins) {
      const { x, y } = positionAt(tile, area.width);
      if (this.row(y)[x] !== UNSEEN) continue;
      this.row(y)[x] = ORIGIN;
      this.tiles.push(tile);
      this.loads.push(undefined);
    }
  }

  private row(y: number): Uint8Array {
    return (this.rows[y] ??= new Uint8Array(this.area.width));
  }

  /** A new object each time, so that a callback may keep or change it. */
  cell(): Position {
    return positionAt(this.tile, this.area.width);
  }

  /** Moves on to a waiting tile, if there is one. */
  take(): boolean {
    const { tiles, loads, taken } = this;
    if (taken === tiles.length) return false;
    const chosen = taken + this.choose(tiles.length - taken);
    this.tile = tiles[chosen];
    this.load = loads[chosen];
    tiles[chosen] = tiles[taken];
    loads[chosen] = loads[taken];
    loads[this.taken++] = undefined;
    return true;
  }

  /** Enters the new neighbors of the tile last taken. Tells whether there were any. */
  spread(load?: Load): boolean {
    const { area, tiles } = this;
    const { isWall, width } = area;
    const before = tiles.length;
    const from = this.cell();
    for (let direction = 0; direction < STEPS.length; direction += STEPS.length / area.neighbors) {
      const x = from.x + STEPS[direction].x;
      const y = from.y + STEPS[direction].y;
      if (!isTile(x, y, area)) continue;
      const row = this.row(y);
      if (row[x] > OPEN || !isLinked(area, this.tile, direction)) continue;
      if (row[x] === UNSEEN) row[x] = isWall?.({ x, y }) ? WALL : OPEN;
      if (row[x] === WALL || !this.passesTests(x, y)) continue;
      row[x] = ENTERED + direction;
      tiles.push(y * width + x);
      this.loads.push(load);
    }
    return tiles.length > before;
  }

  private passesTests(x: number, y: number): boolean {
    for (const test of this.area.tests) if (!test({ x, y }, this.cell())) return false;
    return true;
  }

  /** Takes `cell` back if the last `spread` entered it, so that another tile can. */
  withdraw(cell: Position): boolean {
    const { tiles, loads } = this;
    if (this.row(cell.y)[cell.x] < ENTERED) return false;
    const index = tiles.lastIndexOf(cell.y * this.area.width + cell.x);
    tiles.splice(index, 1);
    loads.splice(index, 1);
    this.row(cell.y)[cell.x] = OPEN;
    return true;
  }

  readonly parentOf: ParentOf = ({ x, y }) => {
    const mark = this.row(y)[x];
    if (mark < ENTERED) return mark === ORIGIN ? null : undefined;
    const step = STEPS[mark - ENTERED];
    return { x: x - step.x, y: y - step.y };
  };
}
