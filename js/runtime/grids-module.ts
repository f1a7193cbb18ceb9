import embedded from "#wasm/grids";
import type { Board } from "../input/board";
import type * as Wire from "../wasm/grids";
import type { Exchange } from "./exchange";
import { createRunner } from "./loader";

export type GridsExchange = Exchange<Wire.MainModule>;

/** Runs work on the small module, which holds the cut and the searches. */
export const withGridsModule = createRunner(embedded);

export function sendBoard(exchange: GridsExchange, board: Board): Wire.Board {
  const { Neighbors } = exchange.module;
  return {
    width: board.width,
    height: board.height,
    neighbors: board.neighbors === 4 ? Neighbors.four : Neighbors.eight,
    terrain: exchange.sendBytes(board.terrain),
    brokenLinks: exchange.sendBytes(board.brokenLinks),
  };
}
