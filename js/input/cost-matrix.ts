import { invalid } from "../errors";
import { BLOCKED, ROOM_SIDE } from "../model/facts";
import { ARENA_SIZE, isArenaSize, ROOM_SIZE, type Size } from "../model/geometry";
import { isBytes, isObject } from "./values";

/** What this package uses of the game's `CostMatrix`. */
export interface CostMatrixLike {
  get(x: number, y: number): number;
  set(x: number, y: number, cost: number): unknown;
}

export function isCostMatrix(value: unknown): value is CostMatrixLike {
  if (!isObject(value) || typeof value.get !== "function") return false;
  return "_bits" in value || (typeof value.set === "function" && !("has" in value));
}

/** A matrix's values, indexed `y * width + x`. */
export function readCostMatrix(matrix: CostMatrixLike, name: string, size: Size): Uint8Array {
  const { width, height } = size;
  const values = new Uint8Array(width * height);
  const bits = (matrix as { _bits?: unknown })._bits;
  checkFitsRoom(name, size, sideOf(matrix) ?? Infinity);
  if (isBytes(bits) && bits.length === ROOM_SIDE * ROOM_SIDE) {
    for (let y = 0, tile = 0; y < height; y++) {
      for (let x = 0; x < width; x++) values[tile++] = bits[x * ROOM_SIDE + y];
    }
    return values;
  }
  for (let y = 0, tile = 0; y < height; y++) {
    for (let x = 0; x < width; x++) values[tile++] = Math.min(matrix.get(x, y), BLOCKED);
  }
  return values;
}

/** `side` is that of a room, or of an arena. */
export function checkFitsRoom(name: string, { width, height }: Size, side = ROOM_SIDE): void {
  if (width <= side && height <= side) return;
  const covered = side === ROOM_SIDE ? "a room" : `a map of ${side} by ${side}`;
  throw invalid(`${name} covers ${covered}, which is smaller than the ${width} by ${height} grid`);
}

/** Fits the `CostMatrix` of @types/screeps, so that `PathFinder` takes ours. */
export interface GameCostMatrix {
  get(x: number, y: number): number;
  set(x: number, y: number, cost: number): undefined;
  clone(): GameCostMatrix;
  serialize(): number[];
}

declare const PathFinder: { CostMatrix?: new () => GameCostMatrix } | undefined;

/** Has the layout and the methods of the game's, for use outside it. */
class StandInMatrix {
  _bits: Uint8Array;

  constructor(side = ROOM_SIDE) {
    this._bits = new Uint8Array(side * side);
  }

  get(x: number, y: number): number {
    return this._bits[x * Math.sqrt(this._bits.length) + y];
  }

  set(x: number, y: number, cost: number): undefined {
    this._bits[x * Math.sqrt(this._bits.length) + y] = Math.min(Math.max(cost, 0), BLOCKED);
  }

  clone(): StandInMatrix {
    const copy = new StandInMatrix(Math.sqrt(this._bits.length));
    copy._bits.set(this._bits);
    return copy;
  }

  serialize(): number[] {
    return Array.from(new Uint32Array(this._bits.buffer));
  }
}

/** The side of the square that a matrix of the game or of Arena covers. */
export function sideOf(matrix: object): number | undefined {
  const bits = (matrix as { _bits?: unknown })._bits;
  const side = isBytes(bits) && Math.sqrt(bits.length);
  return side === ROOM_SIDE || side === ARENA_SIZE.width ? side : undefined;
}

/** Arena has no global to take its class from, so a map of its size gets a matrix of its layout. */
export function createCostMatrix(size = ROOM_SIZE): GameCostMatrix {
  const GameMatrix = typeof PathFinder === "undefined" ? undefined : PathFinder.CostMatrix;
  if (GameMatrix) return new GameMatrix();
  return new StandInMatrix(isArenaSize(size) ? size.width : ROOM_SIDE);
}
