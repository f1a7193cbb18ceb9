import { isTile } from "../input/tile-set";
import { MAZE_GOAL, MAZE_OPEN, MAZE_UNSEEN, MAZE_WALL, WALL_BIT } from "../model/facts";
import type { Position, Size } from "../model/geometry";
import type { GridsExchange } from "../runtime/grids-module";

export interface Maze extends Size {
  start: Position;
  /** The first cell that answered "found", or null. */
  goal: Position | null;
  /** Tells the tiles that the robot did not enter, off the map too. It needs no `this`. */
  isWall: (position: Readonly<Position>) => boolean;
  /** Rows of `#` for a wall, `.` for open, `S`, `G`, and a space for a cell that was not seen. */
  toString(): string;
}

/** Copies the map out of the instance that explores it. */
export function mazeIn(exchange: GridsExchange): Maze {
  const { width, height, start, goal = null, cells: block } = exchange.module.mazeSoFar();
  const cells = exchange.bytesOf(block);
  const startTile = start.y * width + start.x;
  const size = { width, height };
  return {
    width,
    height,
    start,
    goal,
    isWall: ({ x, y }) => !isTile(x, y, size) || (cells[y * width + x] & WALL_BIT) !== 0,
    toString() {
      const symbolOf: Record<number, string> = {
        [MAZE_OPEN]: ".",
        [MAZE_WALL]: "#",
        [MAZE_GOAL]: "G",
        [MAZE_UNSEEN]: " ",
      };
      const symbols = Array.from(cells, (cell) => symbolOf[cell]);
      symbols[startTile] = "S";
      const row = (y: number): string => symbols.slice(y * width, (y + 1) * width).join("");
      return Array.from({ length: height }, (_, y) => row(y)).join("\n");
    },
  };
}
