import { mustBe } from "../errors";
import type { Board } from "../input/board";
import { type CostMatrixLike, isCostMatrix, readCostMatrix } from "../input/cost-matrix";
import { isList, isObject, readInteger, readOptions } from "../input/values";
import { readWeights, type Weights } from "../input/weights";
import { BLOCKED, SWAMP_BIT } from "../model/facts";

/** Costs by terrain, as `PathFinder` takes them. */
export interface TerrainCosts {
  /** The default is 1. */
  plain?: number;
  /** The default is 5. */
  swamp?: number;
  /** Its tiles that are set take the place of the terrain, a natural wall included. */
  matrix?: CostMatrixLike;
}

/** The cost of a step onto each tile: 0 to 254, or 255 or `Infinity` where none can be taken. */
export type Costs = Weights | TerrainCosts;

export interface CostedBoard {
  board: Board;
  costs: Uint8Array | undefined;
}

function readCost(value: unknown, name: string): number {
  return value === Infinity ? BLOCKED : readInteger(value, `costs.${name}`, 0, BLOCKED);
}

function readTerrainCosts(given: unknown, board: Board): CostedBoard {
  const {
    plain = 1,
    swamp = 5,
    matrix,
  } = readOptions(given, ["plain", "swamp", "matrix"], "costs");
  const [plainCost, swampCost] = [readCost(plain, "plain"), readCost(swamp, "swamp")];
  if (matrix !== undefined && !isCostMatrix(matrix))
    throw mustBe("costs.matrix", "a CostMatrix", matrix);
  const terrain = new Uint8Array(board.terrain);
  const costs = matrix
    ? readCostMatrix(matrix, "costs.matrix", board)
    : new Uint8Array(terrain.length);
  for (let tile = 0; tile < costs.length; tile++) {
    if (costs[tile] !== 0) terrain[tile] = 0;
    else costs[tile] = terrain[tile] & SWAMP_BIT ? swampCost : plainCost;
  }
  return { board: { ...board, terrain }, costs };
}

export function readCosts(given: unknown, board: Board): CostedBoard {
  if (given === undefined) return { board, costs: undefined };
  if (isObject(given) && !isList(given) && !ArrayBuffer.isView(given) && !isCostMatrix(given)) {
    return readTerrainCosts(given, board);
  }
  return { board, costs: readWeights(given, "costs", board) };
}
