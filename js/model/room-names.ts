// A room's place in the world, in rooms. W0 is -1 and E0 is 0; N0 is -1 and S0 is 0.

import type { Position } from "./geometry";

/** A room's place in the world, or undefined for a name that is no coordinate. */
export function coordinatesOf(name: string): Position | undefined {
  const [, across, x, down, y] =
    /^([WE])(\d{1,6})([NS])(\d{1,6})$/.exec(name.trim().toUpperCase()) ?? [];
  if (!across) return undefined;
  return {
    x: across === "W" ? -1 - Number(x) : Number(x),
    y: down === "N" ? -1 - Number(y) : Number(y),
  };
}

export function roomNameAt({ x, y }: Position): string {
  return (x < 0 ? `W${-1 - x}` : `E${x}`) + (y < 0 ? `N${-1 - y}` : `S${y}`);
}

/** The other rooms within `reach` of one, row by row. */
export function roomsAround(middle: Position, reach: number): Position[] {
  const rooms: Position[] = [];
  for (let y = middle.y - reach; y <= middle.y + reach; y++) {
    for (let x = middle.x - reach; x <= middle.x + reach; x++) {
      if (x !== middle.x || y !== middle.y) rooms.push({ x, y });
    }
  }
  return rooms;
}

/** Whether one of `rivals` has the better claim to a room: it is nearer, or as near and lies further north, then west. */
export function isLeftTo(rivals: readonly Position[], room: Position, home: Position): boolean {
  const stepsFrom = ({ x, y }: Position) => Math.abs(x - room.x) + Math.abs(y - room.y);
  return rivals.some(
    (rival) => (stepsFrom(rival) - stepsFrom(home) || rival.y - home.y || rival.x - home.x) < 0,
  );
}
