import { mustBe } from "../errors";
import { type CostMatrixLike, isCostMatrix, readCostMatrix } from "../input/cost-matrix";
import { readTileSet } from "../input/tile-set";
import { isList, isObject } from "../input/values";
import { readWeights } from "../input/weights";
import { BLOCKED, WALL_BIT } from "../model/facts";
import { type Place, type Position, ROOM_SIZE } from "../model/geometry";
import { seal } from "./seal";

type Costs = Pick<CostMatrixLike, "get">;

function readCosts(matrix: Costs): Uint8Array {
  if (!isObject(matrix) || typeof matrix.get !== "function") {
    throw mustBe("costMatrix", "a CostMatrix", matrix);
  }
  if (isCostMatrix(matrix) && "_bits" in matrix) {
    return readCostMatrix(matrix, "costMatrix", ROOM_SIZE);
  }
  return readWeights(({ x, y }: Position) => matrix.get(x, y), "costMatrix", ROOM_SIZE);
}

/**
 * The cheapest walls between `sources` and a room's exits. In `costMatrix`, 255 is a natural wall,
 * and any other value is the cost of a wall there, with 0 for free. A wall may stand on a source.
 */
export function minCutToExit(sources: readonly Place[], costMatrix: Costs): Position[] {
  if (!isList(sources)) throw mustBe("sources", "a list of positions {x, y}", sources);
  const center = readTileSet(sources, "sources", ROOM_SIZE);
  const weights = readCosts(costMatrix);
  const terrain = weights.map((cost) => (cost === BLOCKED ? WALL_BIT : 0));
  // Without weights, the much faster engine for unit costs applies.
  const isUniform = weights.every((cost) => cost === 1 || cost === BLOCKED);
  return seal(ROOM_SIZE, terrain, {
    center,
    weights: isUniform ? undefined : weights,
    wallsOnCenter: true,
  });
}
