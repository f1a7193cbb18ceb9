import { mustBe } from "../errors";
import { BLOCKED } from "../model/facts";
import { type Position, positionAt, showPosition, type Size } from "../model/geometry";
import { type CostMatrixLike, isCostMatrix, readCostMatrix } from "./cost-matrix";
import { checkLength, isList, isTypedArray } from "./values";

/** A number for each tile, from a callback, an array indexed `y * width + x`, or a `CostMatrix`. */
export type Weights = ((position: Position) => number) | ArrayLike<number> | CostMatrixLike;

function oddWeight(weight: unknown, name: string, at: Position): number {
  if (weight === Infinity) return BLOCKED;
  throw mustBe(`${name} at ${showPosition(at)}`, "an integer from 0 to 255, or Infinity", weight);
}

/** `instanceof` would miss an array of another realm. */
const isUnsigned = (value: object): value is Uint8Array =>
  (value as Uint8Array)[Symbol.toStringTag] === "Uint8Array";

/** A byte for each tile, maybe in the caller's own array. Where a `CostMatrix` is unset, it is 1. */
export function readWeights(value: unknown, name: string, size: Size): Uint8Array {
  if (isCostMatrix(value)) {
    const weights = readCostMatrix(value, name, size);
    for (let tile = 0; tile < weights.length; tile++) weights[tile] ||= 1;
    return weights;
  }
  const { width, height } = size;
  if (typeof value === "function") {
    const weights = new Uint8Array(width * height);
    for (let y = 0, tile = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const weight = (value as (position: Position) => unknown)({ x, y });
        const isByte = typeof weight === "number" && (weight & BLOCKED) === weight;
        weights[tile++] = isByte ? weight : oddWeight(weight, name, { x, y });
      }
    }
    return weights;
  }
  if (!isList(value) && !isTypedArray(value)) {
    throw mustBe(name, "a callback, an array or a CostMatrix", value);
  }
  checkLength(value.length, name, size);
  if (isUnsigned(value)) return value;
  const weights = new Uint8Array(width * height);
  for (let tile = 0; tile < weights.length; tile++) {
    const weight = value[tile];
    const isByte = typeof weight === "number" && (weight & BLOCKED) === weight;
    weights[tile] = isByte ? weight : oddWeight(weight, name, positionAt(tile, width));
  }
  return weights;
}
