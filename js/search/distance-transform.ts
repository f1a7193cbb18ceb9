import { readBoard, type Walls } from "../input/board";
import { GRID_OPTIONS, type GridOptions, readChoice, readOptions } from "../input/values";
import { isPlainRoom, sendBoard, withGridsModule } from "../runtime/grids-module";
import { Field, valuesAt } from "./field";

export interface TransformOptions extends GridOptions {
  /** The default is `"chebyshev"`, which is the game's range. */
  metric?: "chebyshev" | "manhattan";
}

const TRANSFORM_OPTIONS = /* @__PURE__ */ GRID_OPTIONS.concat("metric");

/** Each tile's distance to the nearest wall. A wall is 0, and beyond the border counts as wall. */
export function distanceTransform(isWall: Walls, options?: TransformOptions): Field {
  const given = readOptions(options, TRANSFORM_OPTIONS);
  const metric = readChoice(given.metric, "metric", ["chebyshev", "manhattan"] as const);
  const board = readBoard(isWall, given);
  return withGridsModule((exchange) => {
    const { module } = exchange;
    const isPlain = metric === "chebyshev" && isPlainRoom(board);
    const field =
      (isPlain && module.transformRoom(exchange.sendBytes(board.terrain))) ||
      exchange.unwrap(module.distanceTransform(sendBoard(exchange, board), module.Metric[metric]));
    return new Field(board.width, board.height, valuesAt(exchange, field, board));
  });
}
