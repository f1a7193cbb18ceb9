import { invalid } from "../errors";
import { BLOCKED, ROOM_SIDE } from "../model/facts";
import type { Size } from "../model/geometry";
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

/** Its values, indexed `y * width + x`. */
export function readCostMatrix(matrix: CostMatrixLike, name: string, size: Size): Uint8Array {
  const { width, height } = size;
  const values = new Uint8Array(width * height);
  const bits = (matrix as { _bits?: unknown })._bits;
  if (isBytes(bits) && bits.length === ROOM_SIDE * ROOM_SIDE) {
    checkFitsRoom(name, size);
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

export function checkFitsRoom(name: string, { width, height }: Size): void {
  if (width <= ROOM_SIDE && height <= ROOM_SIDE) return;
  throw invalid(`${name} covers a room, which is smaller than the ${width} by ${height} grid`);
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
  _bits = new Uint8Array(ROOM_SIDE * ROOM_SIDE);

  get(x: number, y: number): number {
    return this._bits[x * ROOM_SIDE + y];
  }

  set(x: number, y: number, cost: number): undefined {
    this._bits[x * ROOM_SIDE + y] = Math.min(Math.max(cost, 0), BLOCKED);
  }

  clone(): StandInMatrix {
    const copy = new StandInMatrix();
    copy._bits.set(this._bits);
    return copy;
  }

  serialize(): number[] {
    return Array.from(new Uint32Array(this._bits.buffer));
  }
}

export function createCostMatrix(): GameCostMatrix {
  const GameMatrix = typeof PathFinder === "undefined" ? undefined : PathFinder.CostMatrix;
  return new (GameMatrix ?? StandInMatrix)();
}
