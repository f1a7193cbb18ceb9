export { type CutExplanation, explainCut, minCutWall } from "../cut/min-cut-wall";
export type { CutArguments, CutOptions, Reward } from "../cut/problem";
export { BastionError, type ErrorCode } from "../errors";
export type { Place, Position, Region } from "../geometry";
export type { TerrainLike, Walls } from "../input/board";
export type { CostMatrixLike } from "../input/cost-matrix";
export { isInRegion, type TileSet } from "../input/tile-set";
export type { GridOptions } from "../input/values";
export type { Weights } from "../input/weights";
