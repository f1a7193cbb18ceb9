import { invalid } from "../errors";
import { ROOM_SIDE, type Size } from "../geometry";
import { isBytes, isObject } from "./values";

/** What this package uses of the game's `CostMatrix`. */
export interface CostMatrixLike {
  get(x: number, y: number): number;
  set(x: number, y: number, cost: number): unknown;
}

/** In a `CostMatrix`, and as a weight or a cost: a tile that cannot be used. */
export const BLOCKED = 255;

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
