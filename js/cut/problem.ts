import { mustBe } from "../errors";
import { type Board, readBoard, type Walls } from "../input/board";
import { membersOf, readTileSet, type TileSet } from "../input/tile-set";
import {
  GRID_OPTIONS,
  type GridOptions,
  isList,
  isObject,
  readChoice,
  readInteger,
  readOptions,
} from "../input/values";
import { readWeights, type Weights } from "../input/weights";
import { MAX_SIDE } from "../model/facts";
import type { Size } from "../model/geometry";

export interface Reward {
  tiles: TileSet;
  /** Earned when attackers can reach none of the open tiles of `tiles`. */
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

const CUT_OPTIONS = [...GRID_OPTIONS, "weights", "rewards", "padding", "closestTo", "exits"];
/** More than any cut can cost, so a higher worth changes nothing. */
const HIGHEST_WORTH = 2 ** 29;

function readRewards(rewards: unknown, size: Size): Int32Array {
  if (!isList(rewards)) throw mustBe("rewards", "a list of {tiles, worth}", rewards);
  const words = [rewards.length];
  for (let index = 0; index < rewards.length; index++) {
    const name = `rewards[${index}]`;
    const reward = readOptions(rewards[index] ?? null, ["tiles", "worth"], name);
    const worth = Math.min(readInteger(reward.worth, `${name}.worth`, 0), HIGHEST_WORTH);
    const tiles = membersOf(readTileSet(reward.tiles, `${name}.tiles`, size));
    words.push(worth, tiles.length);
    for (const tile of tiles) words.push(tile);
  }
  return Int32Array.from(words);
}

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
