// The haulers' ways in `Memory`. A path is its first tile, and then a digit for each step.

import type { HaulWay } from "../../colony/haul-ways";
import { isTile } from "../../input/tile-set";
import type { RoomTile } from "../../model/colony";
import { ROOM_SIDE, STEPS } from "../../model/facts";
import { type Position, positionAt, ROOM_SIZE, tileOf } from "../../model/geometry";
import { coordinatesOf, roomNameAt } from "../../model/room-names";
import type { HaulRecord } from "../store";

/** A step over a room's border leads from one edge to the opposite one. */
const stepAlong = (change: number) => (Math.abs(change) > 1 ? -Math.sign(change) : change);

function directionOf(from: Position, to: Position): number {
  const dx = stepAlong(to.x - from.x);
  const dy = stepAlong(to.y - from.y);
  return STEPS.findIndex((step) => step.x === dx && step.y === dy);
}

function stepFrom(tile: RoomTile, step: Position): RoomTile {
  const x = tile.x + step.x;
  const y = tile.y + step.y;
  if (isTile(x, y, ROOM_SIZE)) return { room: tile.room, x, y };
  const at = coordinatesOf(tile.room) as Position;
  const [across, down] = [Math.floor(x / ROOM_SIDE), Math.floor(y / ROOM_SIDE)];
  const room = roomNameAt({ x: at.x + across, y: at.y + down });
  return { room, x: x - across * ROOM_SIDE, y: y - down * ROOM_SIDE };
}

export function recordOfWay({ path, link }: HaulWay): HaulRecord {
  const digits = path.slice(1).map((to, index) => directionOf(path[index], to));
  return {
    ...(path.length > 0 && { start: tileOf(path[0]) }),
    steps: digits.join(""),
    ...(link && { link: [tileOf(link), link.leastMines] }),
  };
}

export function wayOf({ start, steps, link }: HaulRecord, home: string): HaulWay {
  const path = start === undefined ? [] : [{ room: home, ...positionAt(start, ROOM_SIDE) }];
  for (let index = 0; index < steps.length && path.length > 0; index++)
    path.push(stepFrom(path[index], STEPS[Number(steps[index])]));
  return {
    path,
    ...(link && { link: { ...positionAt(link[0], ROOM_SIDE), leastMines: link[1] } }),
  };
}
