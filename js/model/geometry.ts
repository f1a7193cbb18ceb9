import { ROOM_SIDE } from "./facts";

export interface Position {
  x: number;
  y: number;
}

/** A position, or anything with a `pos`, such as a source or a creep. */
export type Place = Readonly<Position> | { readonly pos: Readonly<Position> };

/** A rectangle that includes all four of its sides. */
export interface Region {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Size {
  width: number;
  height: number;
}

export const ROOM_SIZE: Size = { width: ROOM_SIDE, height: ROOM_SIDE };

export const ROOM_TILES = ROOM_SIDE * ROOM_SIDE;

/** A map of Screeps Arena. */
export const ARENA_SIZE: Size = { width: 100, height: 100 };

export const isArenaSize = ({ width, height }: Size): boolean =>
  width === ARENA_SIZE.width && height === ARENA_SIZE.height;

/** The index of a tile of a room. */
export const tileOf = ({ x, y }: Position): number => y * ROOM_SIDE + x;

/** Steps between two positions where diagonal steps are allowed. */
export const rangeBetween = (a: Position, b: Position): number =>
  Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));

export function positionAt(index: number, width: number): Position {
  return { x: index % width, y: Math.floor(index / width) };
}

export function showPosition({ x, y }: Position): string {
  return `(${x}, ${y})`;
}
