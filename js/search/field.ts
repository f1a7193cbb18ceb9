import { describe, invalid, mustBe } from "../errors";
import {
  checkFitsRoom,
  type CostMatrixLike,
  createCostMatrix,
  type GameCostMatrix,
  isCostMatrix,
  sideOf,
} from "../input/cost-matrix";
import { isTile } from "../input/tile-set";
import { BLOCKED } from "../model/facts";
import type { Size } from "../model/geometry";
import type { Exchange, Exports } from "../runtime/exchange";
import type { Block } from "../wasm/grids";

export type FieldValues = Uint8Array | Uint16Array | Uint32Array | Float64Array;

/** A number for each tile of a grid. */
export class Field {
  /** What `values` holds for a tile that was not reached: the most that its type can hold. */
  readonly unreached: number;

  constructor(
    readonly width: number,
    readonly height: number,
    /** The numbers, indexed `y * width + x`. */
    readonly values: FieldValues,
  ) {
    const bytes = values.BYTES_PER_ELEMENT;
    this.unreached = bytes === 8 ? Infinity : 0xffffffff >>> (32 - 8 * bytes);
  }

  /** A tile's number, or `Infinity` if it was not reached. */
  get(x: number, y: number): number {
    if (typeof x !== "number" || typeof y !== "number" || !isTile(x, y, this)) {
      const grid = `${this.width} by ${this.height} grid`;
      throw invalid(`(${describe(x)}, ${describe(y)}) is not a tile of the ${grid}`);
    }
    const value = this.values[y * this.width + x];
    return value === this.unreached ? Infinity : value;
  }

  /** A matrix for the game's `PathFinder`: values up to 254, and 255 for a tile not reached. */
  toCostMatrix(): GameCostMatrix;
  /** Writes the values into a matrix of your own, such as Arena's `new CostMatrix()`. */
  toCostMatrix<Matrix extends CostMatrixLike>(matrix: Matrix): Matrix;
  toCostMatrix(given?: unknown): CostMatrixLike {
    const { width, height, values, unreached } = this;
    const matrix = given ?? createCostMatrix(this);
    if (!isCostMatrix(matrix)) throw mustBe("matrix", "a CostMatrix", matrix);
    checkFitsRoom("a CostMatrix", this, sideOf(matrix) ?? Infinity);
    for (let y = 0, tile = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const value = values[tile++];
        matrix.set(x, y, value === unreached ? BLOCKED : Math.min(value, BLOCKED - 1));
      }
    }
    return matrix;
  }
}

/** Copies out a block with a value for each tile. Its length tells how wide a value is. */
export function valuesAt(
  exchange: Exchange<Exports>,
  block: Block<"TileValue">,
  size: Size,
): FieldValues {
  const bytes = exchange.bytesOf(block);
  const valueBytes = bytes.length / (size.width * size.height);
  if (valueBytes === 1) return bytes;
  return valueBytes === 2 ? new Uint16Array(bytes.buffer) : new Uint32Array(bytes.buffer);
}
