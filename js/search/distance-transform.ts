import { readBoard, type Walls } from "../input/board";
import { GRID_OPTIONS, type GridOptions, readChoice, readOptions } from "../input/values";
import { withWallsModule } from "../runtime/walls-module";
import { Field, receiveValues } from "./field";

export interface TransformOptions extends GridOptions {
  /** The default is `"chebyshev"`, which is the game's range. */
  metric?: "chebyshev" | "manhattan";
}

const TRANSFORM_OPTIONS = [...GRID_OPTIONS, "metric"];

/** Each tile's distance to the nearest wall. A wall is 0, and beyond the border counts as wall. */
export function distanceTransform(isWall: Walls, options?: TransformOptions): Field {
  const given = readOptions(options, TRANSFORM_OPTIONS);
  const isManhattan =
    readChoice(given.metric, "metric", ["chebyshev", "manhattan"]) === "manhattan";
  const board = readBoard(isWall, given);
  const { width, height } = board;
  return withWallsModule((exchange) => {
    const [terrain, brokenLinks] = exchange.send(board.terrain, board.brokenLinks);
    exchange.receive(exchange.module.transform(width, height, terrain, brokenLinks, isManhattan));
    return new Field(width, height, receiveValues(exchange, board));
  });
}
