export { GetCutTiles, GetCutTiles as getCutTiles, type Rect } from "../compat/get-cut-tiles";
export { minCutToExit } from "../compat/min-cut-to-exit";
export {
  isInRegion,
  minCutWalls,
  type MinCutWallsArguments,
  type Pair,
} from "../compat/min-cut-walls";
export { BastionError, type ErrorCode } from "../errors";
export type { Place, Position, Region } from "../model/geometry";
