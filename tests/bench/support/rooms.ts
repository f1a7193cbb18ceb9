import { readFileSync } from "node:fs";

export interface Position {
  x: number;
  y: number;
}

export interface Room {
  name: string;
  /** 2,500 digits, row by row; an odd digit is a wall. */
  terrain: string;
  controller?: Position;
  sources?: Position[];
  mineral?: Position | null;
}

export const SIZE = 50;

/** A tile is the number `y * SIZE + x`. */
export const TILES = Array.from({ length: SIZE * SIZE }, (_, tile) => tile);

export const tileAt = ({ x, y }: Position): number => y * SIZE + x;

export const positionOf = (tile: number): Position => ({
  x: tile % SIZE,
  y: Math.floor(tile / SIZE),
});

export const isInRoom = ({ x, y }: Position): boolean =>
  [x, y].every((value) => Number.isInteger(value) && value >= 0 && value < SIZE);

export const NEIGHBORS = TILES.map(positionOf).map(({ x, y }) =>
  [-1, 0, 1]
    .flatMap((dy) => [-1, 0, 1].map((dx) => ({ x: x + dx, y: y + dy })))
    .filter((other) => isInRoom(other) && (other.x !== x || other.y !== y))
    .map(tileAt),
);

export const BORDER = TILES.filter((tile) => NEIGHBORS[tile].length < 8);

export const isOpen = (room: Room, tile: number): boolean =>
  room.terrain.charCodeAt(tile) % 2 === 0;

export const exitsOf = (room: Room): number[] => BORDER.filter((tile) => isOpen(room, tile));

/** `tiles` and all that touch them. */
export const dilate = (tiles: Iterable<number>): Set<number> =>
  new Set([...tiles].flatMap((tile) => [tile, ...NEIGHBORS[tile]]));

/** The origins and every tile reached from them, nearest first. */
export function flood(origins: number[], canEnter: (tile: number) => boolean): Set<number> {
  const reached = new Set(origins);
  for (const tile of reached) {
    for (const next of NEIGHBORS[tile]) if (canEnter(next)) reached.add(next);
  }
  return reached;
}

export function readRooms(file: string): Room[] {
  const rooms: unknown = JSON.parse(readFileSync(file, "utf8"));
  if (!Array.isArray(rooms) || rooms.length === 0) throw new Error(`${file} is no list of rooms.`);
  for (const [index, room] of (rooms as (Partial<Room> | null)[]).entries()) {
    if (typeof room?.terrain !== "string" || !/^[0-3]{2500}$/.test(room.terrain)) {
      throw new Error(`Room ${index} of ${file} needs a terrain of 2,500 digits from 0 to 3.`);
    }
  }
  return rooms as Room[];
}
