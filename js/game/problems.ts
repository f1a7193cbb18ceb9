// A room and the options of a call, as the planner takes them.

import { estimateEarnings } from "../colony/earnings";
import { MINING_OPTIONS, readSurroundings } from "../colony/surroundings";
import { invalid } from "../errors";
import { readRoom } from "../input/room";
import { checkFunction, readOptions } from "../input/values";
import { type PlanOptions, readPlanOptions } from "../plan/options";
import type { Problem } from "../plan/problem";
import { defaultClock } from "./clock";
import { keptByDefault } from "./kept";
import { isLiveRoom } from "./live-room";
import { plainRoomOf, type RoomLike } from "./rooms";
import { openRoomsOf } from "./world";

export function readProblem(givenRoom: RoomLike, given: PlanOptions | undefined): Problem {
  const room = readRoom(plainRoomOf(givenRoom));
  const options = readPlanOptions(given, () =>
    isLiveRoom(givenRoom) ? keptByDefault(givenRoom) : {},
  );
  const { clock = defaultClock } = given ?? {};
  checkFunction(clock, "clock");
  return { room, options, clock };
}

/** `readProblem`, with what the mines of `world` earn. */
export function readSearchProblem(givenRoom: RoomLike, given: PlanOptions | undefined): Problem {
  const problem = readProblem(givenRoom, given);
  const { world, remotes } = given ?? {};
  if (world === undefined) {
    if (remotes !== undefined) throw invalid("the option remotes needs the option world");
    return problem;
  }
  const mining = readOptions(remotes, MINING_OPTIONS, "remotes");
  const around = readSurroundings(problem.room, openRoomsOf(world), mining, true);
  problem.options.earnings = estimateEarnings(problem.room, around);
  return problem;
}
