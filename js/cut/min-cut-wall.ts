import type { Walls } from "../input/board";
import type { TileSet } from "../input/tile-set";
import { REWARD_HEADER } from "../model/facts";
import type { Position } from "../model/geometry";
import {
  type GridsExchange,
  isPlainRoom,
  sendBoard,
  withGridsModule,
} from "../runtime/grids-module";
import { withRoomCutModule } from "../runtime/room-cut-module";
import { type CutArguments, type CutOptions, type CutProblem, readCutProblem } from "./problem";
import type * as Wire from "../wasm/grids";

export interface CutExplanation {
  walls: Position[];
  /** The total weight of the walls. */
  cost: number;
  /** The open tiles without a wall that attackers cannot reach. */
  inside: Position[];
  /** The tiles that attackers can reach. */
  outside: Position[];
  /**
   * Attack routes from an exit to the center. Without weights and rewards there is one for each
   * wall and they share no buildable tile, which proves that no smaller cut exists.
   */
  paths: Position[][];
}

function sendCut(
  exchange: GridsExchange,
  problem: CutProblem,
): Parameters<Wire.MainModule["minCutWall"]> {
  return [
    sendBoard(exchange, problem.board),
    exchange.sendBytes(problem.center),
    {
      weights: exchange.sendBytes(problem.weights),
      rewards: exchange.sendWords(REWARD_HEADER, problem.rewards),
      padding: problem.padding ?? 0,
      closestTo: exchange.module.ClosestTo[problem.closestTo ?? "center"],
      exits: exchange.sendBytes(problem.exits),
      wallsOnCenter: problem.wallsOnCenter ?? false,
    },
  ];
}

/** The cut by the smallest module. Undefined for a problem that takes more, or has no cut. */
function cutPlainRoom(problem: CutProblem): Position[] | undefined {
  const { board, center, weights, rewards, exits, padding = 0, closestTo, wallsOnCenter } = problem;
  if (weights || rewards || exits || wallsOnCenter || !isPlainRoom(board)) return undefined;
  return withRoomCutModule((exchange) => {
    const walls = exchange.module.cutRoom(
      exchange.sendBytes(board.terrain),
      exchange.sendBytes(center),
      padding,
      closestTo === "exits",
    );
    return walls ? exchange.positionsOf(walls) : undefined;
  });
}

export function solveCut(problem: CutProblem): Position[] {
  return (
    cutPlainRoom(problem) ??
    withGridsModule((exchange) =>
      exchange.positionsOf(
        exchange.unwrap(exchange.module.minCutWall(...sendCut(exchange, problem))),
      ),
    )
  );
}

/**
 * The fewest tiles that separate the center from the exits, sorted by y, then x. Throws
 * `UNSEALABLE`, with the center tiles at fault, where no wall can do that.
 */
export function minCutWall(isWall: Walls, isCenter: TileSet, options?: CutOptions): Position[];
export function minCutWall(everything: CutArguments): Position[];
export function minCutWall(first: unknown, isCenter?: unknown, options?: unknown): Position[] {
  return solveCut(readCutProblem(first, isCenter, options));
}

/** The same cut as `minCutWall`, with both of its sides and the routes that prove it least. */
export function explainCut(isWall: Walls, isCenter: TileSet, options?: CutOptions): CutExplanation;
export function explainCut(everything: CutArguments): CutExplanation;
export function explainCut(first: unknown, isCenter?: unknown, options?: unknown): CutExplanation {
  const problem = readCutProblem(first, isCenter, options);
  return withGridsModule((exchange) => {
    const cut = exchange.unwrap(exchange.module.explainCut(...sendCut(exchange, problem)));
    return {
      walls: exchange.positionsOf(cut.walls),
      cost: cut.cost,
      inside: exchange.positionsOf(cut.inside),
      outside: exchange.positionsOf(cut.outside),
      paths: cut.paths.map((path) => exchange.positionsOf(path)),
    };
  });
}
