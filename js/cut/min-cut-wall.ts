import type { Position } from "../geometry";
import type { Walls } from "../input/board";
import type { TileSet } from "../input/tile-set";
import type { Exchange } from "../runtime/exchange";
import { withWallsModule } from "../runtime/walls-module";
import type { MainModule } from "../wasm/walls";
import { type CutArguments, type CutOptions, type CutProblem, readCutProblem } from "./problem";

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

function callCut(exchange: Exchange<MainModule>, problem: CutProblem, explain: boolean): void {
  const { board } = problem;
  const [terrain, brokenLinks, center, weights, exits, rewards] = exchange.send(
    board.terrain,
    board.brokenLinks,
    problem.center,
    problem.weights,
    problem.exits,
    problem.rewards,
  );
  exchange.receive(
    exchange.module.cut(
      board.width,
      board.height,
      board.neighbors,
      terrain,
      brokenLinks,
      center,
      weights,
      exits,
      rewards,
      problem.padding ?? 0,
      problem.closestToExits ?? false,
      problem.wallsOnCenter ?? false,
      explain,
    ),
  );
}

export function solveCut(problem: CutProblem): Position[] {
  return withWallsModule((exchange) => {
    callCut(exchange, problem, false);
    return exchange.positions();
  });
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
  return withWallsModule((exchange) => {
    callCut(exchange, problem, true);
    return {
      walls: exchange.positions(),
      cost: exchange.integer(),
      inside: exchange.positions(),
      outside: exchange.positions(),
      paths: exchange.list(() => exchange.positions()),
    };
  });
}
