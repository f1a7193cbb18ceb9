// Reads what a search for remote mines is given, from the game's objects or from plain data.

import type { RemoteProblem } from "../colony/remote-planner";
import { readSurroundings, REMOTE_OPTIONS, type RemoteOptions } from "../colony/surroundings";
import { readPlaces } from "../input/lists";
import { readRoom } from "../input/room";
import { checkFunction, type Fields, readOptions } from "../input/values";
import { readWorld } from "../input/world";
import type { World } from "../model/colony";
import type { Position } from "../model/geometry";
import type { PartialPlan } from "../model/plan";
import { coordinatesOf } from "../model/room-names";
import type { Clock } from "../plan/clock";
import { defaultClock } from "./clock";
import { isLiveRoom, sitesIn, structuresIn } from "./live-room";
import { plainRoomOf, type RoomLike } from "./rooms";
import { obstaclesIn, openRoomsOf } from "./world";

/** What stands in the way at home: as the game has it, or else as the room or the world says. */
function standingAtHome(room: RoomLike, inWorld: Fields | undefined) {
  if (!isLiveRoom(room)) {
    const obstacles = room.obstacles ?? inWorld?.obstacles ?? [];
    return { homeObstacles: readPlaces(obstacles, "room.obstacles") };
  }
  const links = structuresIn(room)
    .concat(sitesIn(room))
    .filter(({ structureType, my }) => structureType === "link" && my);
  return { homeObstacles: obstaclesIn(room), homeLinks: readPlaces(links, "the links") };
}

export function readRemoteProblem(
  room: RoomLike,
  plan: PartialPlan,
  world: World,
  options: RemoteOptions | undefined,
): RemoteProblem {
  const given = readOptions(options, REMOTE_OPTIONS);
  const { clock = defaultClock } = given;
  checkFunction(clock, "clock");
  const home = readRoom(plainRoomOf(room));
  const roomAt = openRoomsOf(world);
  const around = readSurroundings(home, roomAt, given);
  const atHome = standingAtHome(room, readWorld(world)(coordinatesOf(around.home) as Position));
  return {
    room: home,
    plan,
    around: { ...around, ...atHome },
    clock: clock as Clock,
  };
}
