import embedded from "#wasm/grids";
import type { Board } from "../input/board";
import { ROOM_SIDE } from "../model/facts";
import type * as Wire from "../wasm/grids";
import type { Exchange } from "./exchange";
import { createRunner } from "./loader";

export type GridsExchange = Exchange<Wire.MainModule>;

/** Runs work on the module that holds every cut and the searches. */
export const withGridsModule = /* @__PURE__ */ createRunner(embedded);

/** Whether the calls of bindings/grids/plain_room.cpp can take it. */
export function isPlainRoom({ width, height, neighbors, brokenLinks }: Board): boolean {
  return width === ROOM_SIDE && height === ROOM_SIDE && neighbors === 8 && !brokenLinks;
}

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
