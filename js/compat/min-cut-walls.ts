import { isInRegion as isPositionInRegion, readTileSet, type TileTest } from "../input/tile-set";
import { checkFunction, readOptions, readSide } from "../input/values";
import { ROOM_SIDE } from "../model/facts";
import type { Region } from "../model/geometry";
import { seal } from "./seal";

export type Pair = [number, number];

export interface MinCutWallsArguments {
  /** The width and height of the grid. The default is 50. */
  roomSize?: number;
  isWall: (position: Pair) => unknown;
  isCenter: (position: Pair) => unknown;
}

/** A callback for the `[x, y]` pairs of `region`, sides included. */
export function isInRegion(region: Region): (position: Readonly<Pair>) => boolean {
  const contains = isPositionInRegion(region);
  return ([x, y]) => contains({ x, y });
}

/** The fewest walls between the center and the exits, with positions as `[x, y]` pairs. */
export function minCutWalls(everything: MinCutWallsArguments): Pair[] {
  const given = readOptions(everything, ["roomSize", "isWall", "isCenter"], "the argument");
  const side = given.roomSize === undefined ? ROOM_SIDE : readSide(given.roomSize, "roomSize");
  checkFunction(given.isWall, "isWall");
  checkFunction(given.isCenter, "isCenter");
  const { isWall, isCenter } = everything;
  const size = { width: side, height: side };
  const sample = (name: string, test: TileTest) => readTileSet(test, name, size);
  const terrain = sample("isWall", ({ x, y }) => isWall([x, y]));
  const center = sample("isCenter", ({ x, y }) => !terrain[y * side + x] && isCenter([x, y]));
  return seal(size, terrain, { center }).map(({ x, y }) => [x, y]);
}
