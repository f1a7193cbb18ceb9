import type { Position, Size } from "../geometry";
import { isTile } from "../input/tile-set";
import { WALL_BIT } from "../input/board";
import type { Exchange, Exports } from "../runtime/exchange";

export interface Maze extends Size {
  start: Position;
  /** The first cell that answered "found", or null. */
  goal: Position | null;
  /** True for all that the robot did not enter, off the map too. It needs no `this`. */
  isWall: (position: Readonly<Position>) => boolean;
  /** Rows of `#` for a wall, `.` for open, `S`, `G`, and a space for a cell that was not seen. */
  toString(): string;
}

/** In the order of `bastion::MazeCell`. */
const SYMBOLS = ".#G ";

/** Copies the map out of a reply. */
export function readMaze(reply: Exchange<Exports>): Maze {
  const width = reply.integer();
  const height = reply.integer();
  const address = reply.integer();
  const cells = reply.module.HEAPU8.slice(address, address + width * height);
  const places = reply.positions();
  const startTile = places[0].y * width + places[0].x;
  const size = { width, height };
  return {
    width,
    height,
    start: places[0],
    goal: places.length > 1 ? places[1] : null,
    isWall: ({ x, y }) => !isTile(x, y, size) || (cells[y * width + x] & WALL_BIT) !== 0,
    toString() {
      const symbols = Array.from(cells, (cell) => SYMBOLS[cell]);
      symbols[startTile] = "S";
      const row = (y: number): string => symbols.slice(y * width, (y + 1) * width).join("");
      return Array.from({ length: height }, (_, y) => row(y)).join("\n");
    },
  };
}
