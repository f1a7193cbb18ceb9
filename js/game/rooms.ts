// Turns the game's `Room` into the plain data that all other folders work on.

import { describe, invalid } from "../errors";
import { type PlainRoom, readRoom } from "../input/room";
import { checkFunction } from "../input/values";
import { type PlanOptions, readPlanOptions } from "../plan/options";
import type { Problem } from "../plan/problem";
import { defaultClock } from "./clock";
import { keptByDefault } from "./kept";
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

export function readProblem(givenRoom: RoomLike, given: PlanOptions | undefined): Problem {
  const room = readRoom(plainRoomOf(givenRoom));
  const options = readPlanOptions(given, () =>
    isLiveRoom(givenRoom) ? keptByDefault(givenRoom) : {},
  );
  const { clock = defaultClock } = given ?? {};
  checkFunction(clock, "clock");
  return { room, options, clock };
}
