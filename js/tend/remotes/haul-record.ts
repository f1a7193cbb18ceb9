// The haulers' ways in `Memory`. A path is its first tile, and then a digit for each step.

import type { HaulWay } from "../../colony/haul-ways";
import type { RoomTile } from "../../model/colony";
import { ROOM_SIDE, STEPS } from "../../model/facts";
import { type Position, positionAt, tileOf } from "../../model/geometry";
import { coordinatesOf, roomNameAt } from "../../model/room-names";
import type { HaulRecord } from "../store";

/** A tile's place in the world, in tiles. */
function worldPositionOf({ room, x, y }: RoomTile): Position {
  const at = coordinatesOf(room) as Position;
  return { x: at.x * ROOM_SIDE + x, y: at.y * ROOM_SIDE + y };
}

function roomTileAt({ x, y }: Position): RoomTile {
  const at = { x: Math.floor(x / ROOM_SIDE), y: Math.floor(y / ROOM_SIDE) };
  return { room: roomNameAt(at), x: x - at.x * ROOM_SIDE, y: y - at.y * ROOM_SIDE };
}

export function recordOfWay({ path, link }: HaulWay): HaulRecord {
  const places = path.map(worldPositionOf);
  const digits = places
    .slice(1)
    .map((to, index) =>
      STEPS.findIndex(({ x, y }) => places[index].x + x === to.x && places[index].y + y === to.y),
    );
  return {
    ...(path.length > 0 && { start: tileOf(path[0]) }),
    steps: digits.join(""),
    ...(link && { link: [tileOf(link), link.leastMines] }),
  };
}

export function wayOf({ start, steps, link }: HaulRecord, home: string): HaulWay {
  const path = start === undefined ? [] : [{ room: home, ...positionAt(start, ROOM_SIDE) }];
  let { x, y } = worldPositionOf(path[0] ?? { room: home, x: 0, y: 0 });
  for (const digit of steps) {
    const step = STEPS[Number(digit)];
    path.push(roomTileAt({ x: (x += step.x), y: (y += step.y) }));
  }
  return {
    path,
    ...(link && { link: { ...positionAt(link[0], ROOM_SIDE), leastMines: link[1] } }),
  };
}
