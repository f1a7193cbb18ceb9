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
  /** A matrix whose set tiles take the place of the terrain, a natural wall included. */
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
  const costs = new Uint8Array(board.terrain);
  // Without a branch, since swamps are not to be predicted.
  const extra = swampCost - plainCost;
  for (let tile = 0; tile < costs.length; tile++)
    costs[tile] = plainCost + ((costs[tile] & SWAMP_BIT) >> 1) * extra;
  if (!matrix) return { board, costs };
  const terrain = new Uint8Array(board.terrain);
  const set = readCostMatrix(matrix, "costs.matrix", board);
  for (let tile = 0; tile < costs.length; tile++) {
    if (set[tile] === 0) continue;
    costs[tile] = set[tile];
    terrain[tile] = 0;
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
