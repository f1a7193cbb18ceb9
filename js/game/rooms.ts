// Turns the game's `Room` into the plain data that all other folders work on.

import { describe, invalid } from "../errors";
import type { PlainRoom } from "../input/room";
import { isLiveRoom, type LiveRoom, mineralIn, sourcesIn } from "./live-room";

/** A `Room` of the game, or the same facts as plain data. */
export type RoomLike = LiveRoom | PlainRoom;

export function plainRoomOf(room: RoomLike): PlainRoom {
  if (!isLiveRoom(room)) return room;
  const { name, controller } = room;
  if (!controller) {
    throw invalid(`room ${describe(name)} has no controller, so no base can stand in it`);
  }
  const mineral = mineralIn(room);
  return { name, terrain: room.getTerrain(), controller, sources: sourcesIn(room), mineral };
}
