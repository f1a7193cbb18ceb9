import { describe, invalid, mustBe } from "../errors";
import { BLOCKED, ROOM_SIDE, SWAMP_BIT, WALL_BIT } from "../model/facts";
import {
  ARENA_SIZE,
  isArenaSize,
  type Place,
  positionAt,
  showPosition,
  type Size,
} from "../model/geometry";
import { checkFitsRoom, type CostMatrixLike, isCostMatrix, readCostMatrix } from "./cost-matrix";
import { readTileSet, type TileSet, type TileTest } from "./tile-set";
import { checkLength, type Fields, isBytes, isObject, readNeighbors, readSize } from "./values";

/** What this package uses of the game's `Room.Terrain`. */
export interface TerrainLike {
  get(x: number, y: number): number;
}

/** A `Grid`, from any entry of this package. */
export interface GridLike {
  readonly width: number;
  readonly height: number;
  isLinked(cell: Place, direction: number): boolean;
}

/**
 * A tile set, a `Room.Terrain`, a terrain string or buffer, a `CostMatrix` with walls at 255, or a
 * `Grid`.
 */
export type Walls = TileSet | TerrainLike | CostMatrixLike | GridLike | string;

/** A `Grid` at one moment. Later edits do not change it. */
export type GridState = Omit<Board, "neighbors">;

export interface Board extends Size {
  neighbors: 4 | 8;
  /** A terrain byte for each tile. It may be the caller's own, so it must not be changed. */
  terrain: Uint8Array;
  /** For each tile, one bit for each direction in which a thin wall stands. */
  brokenLinks: Uint8Array | undefined;
}

const ZERO = "0".charCodeAt(0);

function readTerrainString(text: string, name: string, size: Size): Uint8Array {
  checkLength(text.length, name, size);
  const terrain = new Uint8Array(text.length);
  for (let tile = 0; tile < text.length; tile++) {
    const value = text.charCodeAt(tile) - ZERO;
    if (value >>> 0 > (WALL_BIT | SWAMP_BIT)) {
      const at = showPosition(positionAt(tile, size.width));
      throw invalid(`${name} has ${describe(text[tile])} at ${at}; terrain is the digits 0 to 3`);
    }
    terrain[tile] = value;
  }
  return terrain;
}

function readTerrainObject(source: TerrainLike & Fields, name: string, size: Size): Uint8Array {
  const { width, height } = size;
  if (typeof source.getRawBuffer === "function") {
    checkFitsRoom(name, size);
    const raw = (source.getRawBuffer as () => unknown)();
    if (isBytes(raw) && width === ROOM_SIDE && raw.length === width * height) return raw;
  }
  const terrain = new Uint8Array(width * height);
  for (let y = 0, tile = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const value: unknown = source.get(x, y);
      if (typeof value !== "number") throw mustBe(`${name}.get(${x}, ${y})`, "a number", value);
      terrain[tile++] = value;
    }
  }
  return terrain;
}

// Not shared with the loop of other tile sets: the engine inlines a callback only into a loop that
// has seen no other, and then a sample takes a third of the time.
function sampleWalls(isWall: TileTest, { width, height }: Size): Uint8Array {
  const terrain = new Uint8Array(width * height);
  for (let y = 0, tile = 0; y < height; y++) {
    for (let x = 0; x < width; x++, tile++) if (isWall({ x, y })) terrain[tile] = WALL_BIT;
  }
  return terrain;
}

const isArenaTerrain = (value: unknown) =>
  typeof value === "function" && value.name === "getTerrainAt";

/** Arena's `getTerrainAt` gives 2 for a swamp. A callback that ever gives another truthy value than 1 or 2 is a test. */
function sampleArena(getTerrainAt: TileTest, { width, height }: Size): Uint8Array {
  const terrain = new Uint8Array(width * height);
  let isTest = false;
  for (let y = 0, tile = 0; y < height; y++) {
    for (let x = 0; x < width; x++, tile++) {
      const value = getTerrainAt({ x, y });
      if (!value) continue;
      terrain[tile] = value === SWAMP_BIT ? SWAMP_BIT : WALL_BIT;
      isTest ||= value !== terrain[tile];
    }
  }
  return isTest ? terrain.map((bits) => bits && WALL_BIT) : terrain;
}

export function readTerrain(value: unknown, name: string, size: Size): Uint8Array {
  if (typeof value === "function") {
    const sample = isArenaSize(size) || isArenaTerrain(value) ? sampleArena : sampleWalls;
    return sample(value as TileTest, size);
  }
  if (typeof value === "string") return readTerrainString(value, name, size);
  if (!isObject(value) || typeof value.get !== "function") return readTileSet(value, name, size);
  if (!isCostMatrix(value)) return readTerrainObject(value as TerrainLike & Fields, name, size);
  const terrain = readCostMatrix(value, name, size);
  for (let tile = 0; tile < terrain.length; tile++) {
    terrain[tile] = terrain[tile] === BLOCKED ? WALL_BIT : 0;
  }
  return terrain;
}

/** Each entry has its own class `Grid`, so `instanceof` cannot tell one. */
function gridStateOf(value: unknown): GridState | undefined {
  return isObject(value)
    ? (value as { bastionGridState?: () => GridState }).bastionGridState?.()
    : undefined;
}

export function readBoard(isWall: unknown, options: Fields): Board {
  const grid = gridStateOf(isWall);
  const size = readSize(options, grid ?? (isArenaTerrain(isWall) ? ARENA_SIZE : undefined));
  const { width, height } = size;
  if (grid !== undefined && (width !== grid.width || height !== grid.height)) {
    throw invalid(
      `isWall is a ${grid.width} by ${grid.height} Grid, but the options say ${width} by ${height}; ` +
        "leave out size, width and height",
    );
  }
  return {
    width,
    height,
    neighbors: readNeighbors(options),
    terrain: grid?.terrain ?? readTerrain(isWall, "isWall", size),
    brokenLinks: grid?.brokenLinks,
  };
}
