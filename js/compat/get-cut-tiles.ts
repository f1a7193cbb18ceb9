import { BastionError, invalid, mustBe } from "../errors";
import { readTerrain, type TerrainLike } from "../input/board";
import { forEachRun, readTileSet } from "../input/tile-set";
import { readList } from "../input/lists";
import { isObject, readInteger } from "../input/values";
import { BLOCKED, ROOM_SIDE, WALL_BIT } from "../model/facts";
import { type Position, type Region, ROOM_SIZE } from "../model/geometry";
import { seal } from "./seal";

/** A rectangle that includes all four of its sides. */
export interface Rect {
  x1: number;
  y1: number;
  x2: number;
  y2: number;
}

interface VisibleRoom {
  find?(type: number): { structureType: string; pos: Position }[];
}

declare const Game:
  | {
      map: { getRoomTerrain(roomName: string): TerrainLike };
      rooms?: Record<string, VisibleRoom | undefined>;
    }
  | undefined;

declare const RoomVisual:
  (new (roomName: string) => { circle(x: number, y: number, style: object): unknown }) | undefined;

/** Overmind's price of a rampart. It falls by one with each step within `CLOSE_RANGE` of a rectangle. */
const FAR_WEIGHT = 10;
const CLOSE_RANGE = 3;
const CUT_STYLE = { radius: 0.5, fill: "#ff7722", opacity: 0.9 };
const FIND_STRUCTURES = 107;
const ROOM: Region = { left: 0, top: 0, right: ROOM_SIDE - 1, bottom: ROOM_SIDE - 1 };

function readRect(value: unknown, name: string, within: Region): Region {
  if (!isObject(value)) throw mustBe(name, "a rectangle {x1, y1, x2, y2}", value);
  const left = readInteger(value.x1, `${name}.x1`, within.left, within.right);
  const top = readInteger(value.y1, `${name}.y1`, within.top, within.bottom);
  const right = readInteger(value.x2, `${name}.x2`, within.left, within.right);
  const bottom = readInteger(value.y2, `${name}.y2`, within.top, within.bottom);
  if (left > right || top > bottom) {
    throw invalid(`${name} is inside out: it needs x1 <= x2 and y1 <= y2`);
  }
  return { left, top, right, bottom };
}

/** The terrain with tunnels opened, and if there are any, weights that keep walls off them. */
function readRoom(roomName: unknown): { terrain: Uint8Array; weights: Uint8Array | undefined } {
  if (typeof roomName !== "string") throw mustBe("roomName", "a room's name", roomName);
  if (typeof Game === "undefined") {
    const message = "GetCutTiles reads terrain from Game.map; outside the game, use minCutWall";
    throw new BastionError("UNSUPPORTED_RUNTIME", message);
  }
  const source = Game.map.getRoomTerrain(roomName);
  const terrain = new Uint8Array(readTerrain(source, "the room's terrain", ROOM_SIZE));
  let weights;
  for (const { structureType, pos } of Game.rooms?.[roomName]?.find?.(FIND_STRUCTURES) ?? []) {
    const tile = pos.y * ROOM_SIDE + pos.x;
    if (structureType !== "road" || (terrain[tile] & WALL_BIT) === 0) continue;
    terrain[tile] = 0;
    weights ??= new Uint8Array(terrain.length).fill(1);
    weights[tile] = BLOCKED;
  }
  return { terrain, weights };
}

function maskOf(tiles: readonly (Position | Region)[]): Uint8Array {
  return readTileSet(tiles, "rects", ROOM_SIZE);
}

/** The tiles of the regions that are not on their rims. */
function interiorOf(regions: readonly Region[]): Uint8Array {
  return maskOf(
    regions
      .map(({ left, top, right, bottom }) => ({
        left: left + 1,
        top: top + 1,
        right: right - 1,
        bottom: bottom - 1,
      }))
      .filter(({ left, top, right, bottom }) => left <= right && top <= bottom),
  );
}

/** The `walls` that attackers from the room's real exits can walk up to. */
function withoutDeadEnds(terrain: Uint8Array, walls: Position[]): Position[] {
  const center = maskOf(walls);
  const weights = center.map((isCut) => (isCut ? 1 : BLOCKED));
  return seal(ROOM_SIZE, terrain, { center, weights, wallsOnCenter: true });
}

/** Weights that are lower near the first `count` regions, and lowest on the rim of any. */
function closeWeights(regions: readonly Region[], count: number): Uint8Array {
  const weights = new Uint8Array(ROOM_SIDE * ROOM_SIDE).fill(FAR_WEIGHT);
  for (let range = CLOSE_RANGE - 1; range >= 0; range--) {
    for (const { left, top, right, bottom } of range > 0 ? regions.slice(0, count) : regions) {
      const near = {
        left: left - range,
        top: top - range,
        right: right + range,
        bottom: bottom + range,
      };
      forEachRun(near, ROOM_SIZE, (start, end) =>
        weights.fill(FAR_WEIGHT - CLOSE_RANGE + range, start, end),
      );
    }
  }
  return weights;
}

/** With `closeCount`, ramparts near that many of the rectangles are cheaper. */
function cutTiles(
  roomName: string,
  rects: unknown,
  bounds: unknown,
  closeCount?: number,
): Position[] {
  const area = bounds === undefined ? ROOM : readRect(bounds, "bounds", ROOM);
  const regions = readList(rects, "rects", "{x1, y1, x2, y2}", (rect, name) =>
    readRect(rect, name, area),
  );
  const { terrain, weights: tunnels } = readRoom(roomName);
  const weights =
    closeCount === undefined
      ? tunnels
      : closeWeights(regions, closeCount).map((weight, tile) =>
          Math.max(weight, tunnels?.[tile] ?? 0),
        );

  const [inBounds, offRim, interior] = [maskOf([area]), interiorOf([area]), interiorOf(regions)];
  const ground = terrain.slice();
  const exits = new Uint8Array(terrain.length);
  for (let tile = 0; tile < ground.length; tile++) {
    if (!inBounds[tile] || interior[tile]) ground[tile] = WALL_BIT;
    else if (!offRim[tile]) exits[tile] = 1;
  }
  const center = maskOf(regions);
  const walls = seal(ROOM_SIZE, ground, { center, weights, exits, wallsOnCenter: true });
  return inBounds.includes(0) ? withoutDeadEnds(terrain, walls) : walls;
}

/**
 * The fewest ramparts that protect `rects`, on their rims or further out. They stay inside
 * `bounds`, whose rim counts as exits; those that only face a dead end beyond it are left out.
 */
export function GetCutTiles(
  roomName: string,
  rects: readonly Rect[],
  bounds?: Rect,
  verbose?: boolean,
): Position[];
/**
 * As Overmind calls it. With `preferCloserBarriers`, a rampart near one of the first
 * `preferCloserBarrierLimit` rectangles counts for as little as 0.7. `visualize` circles the result.
 */
export function GetCutTiles(
  roomName: string,
  rects: readonly Rect[],
  preferCloserBarriers?: boolean,
  preferCloserBarrierLimit?: number,
  visualize?: boolean,
  bounds?: Rect,
): Position[];
export function GetCutTiles(
  roomName: string,
  rects: readonly Rect[],
  ...rest: unknown[]
): Position[] {
  const isOvermindCall =
    typeof rest[0] === "boolean" ||
    (rest[0] === undefined && (typeof rest[1] === "number" || rest.length > 2));
  if (!isOvermindCall) return cutTiles(roomName, rects, rest[0]);
  const [prefersCloser = true, limit = Infinity, visualize = true, bounds] = rest;
  if (typeof limit !== "number" || Number.isNaN(limit))
    throw mustBe("preferCloserBarrierLimit", "a number", limit);
  const walls = cutTiles(roomName, rects, bounds, prefersCloser ? Math.max(limit, 0) : undefined);
  if (visualize && typeof RoomVisual !== "undefined") {
    const visual = new RoomVisual(roomName);
    for (const { x, y } of walls) visual.circle(x, y, CUT_STYLE);
  }
  return walls;
}
