import { mustBe } from "../errors";
import { type Board, readBoard, type Walls } from "../input/board";
import { readTileSet, type TileSet } from "../input/tile-set";
import {
  GRID_OPTIONS,
  type GridOptions,
  isObject,
  readChoice,
  readInteger,
  readOptions,
} from "../input/values";
import { readWeights, type Weights } from "../input/weights";
import { MAX_SIDE } from "../model/facts";
import { readRewards } from "./rewards";

export interface Reward {
  tiles: TileSet;
  /** What is earned when attackers can reach none of the open tiles of `tiles`. */
  worth: number;
}

export interface CutOptions extends GridOptions {
  /**
   * The cost of a wall on each tile: 1 to 254, 0 for free, 255 or `Infinity` where none can be
   * built. In a `CostMatrix`, 0 means 1.
   */
  weights?: Weights;
  /** Tiles to take in where that costs less than they are worth. */
  rewards?: readonly Reward[];
  /** No wall within this range of the center, and no attacker within one more. */
  padding?: number;
  /** Which of the least cuts to take. The default is `"center"`. */
  closestTo?: "center" | "exits";
  /** The tiles that attackers come from. The default is the open border. */
  exits?: TileSet;
}

export interface CutArguments extends CutOptions {
  isWall: Walls;
  isCenter: TileSet;
}

/** A cut's arguments, checked and sampled. */
export interface CutProblem {
  board: Board;
  center: Uint8Array;
  weights?: Uint8Array | undefined;
  exits?: Uint8Array | undefined;
  rewards?: Int32Array | undefined;
  padding?: number;
  closestTo?: "center" | "exits";
  wallsOnCenter?: boolean;
}

const CUT_OPTIONS = /* @__PURE__ */ GRID_OPTIONS.concat(
  "weights",
  "rewards",
  "padding",
  "closestTo",
  "exits",
);

export function readCutProblem(first: unknown, isCenter: unknown, given: unknown): CutProblem {
  if (isCenter === undefined && isObject(first) && ("isWall" in first || "isCenter" in first)) {
    const { isWall, isCenter: center, ...rest } = first;
    return readCutProblem(isWall, center ?? mustBeGiven(center), rest);
  }
  const options = readOptions(given, CUT_OPTIONS);
  const { weights, exits, rewards, padding } = options;
  const board = readBoard(first, options);
  return {
    board,
    center: readTileSet(isCenter, "isCenter", board),
    weights: weights === undefined ? undefined : readWeights(weights, "weights", board),
    exits: exits === undefined ? undefined : readTileSet(exits, "exits", board),
    rewards: rewards === undefined ? undefined : readRewards(rewards, board),
    padding: padding === undefined ? 0 : Math.min(readInteger(padding, "padding", 0), MAX_SIDE),
    closestTo: readChoice<"center" | "exits">(options.closestTo, "closestTo", ["center", "exits"]),
  };
}

function mustBeGiven(center: unknown): never {
  throw mustBe("isCenter", "a tile set", center);
}
