// The public calls for a home's remote mines.

import { openRemotePlanner, type RemotePlanner } from "../../colony/remote-planner";
import type { RemoteOptions } from "../../colony/surroundings";
import { drawColony } from "../../draw/colony-svg";
import { mustBe } from "../../errors";
import { readPartialPlan } from "../../input/plan";
import { readRemotes } from "../../input/remotes";
import { readRoom } from "../../input/room";
import type { Remotes, World } from "../../model/colony";
import type { PlanLike } from "../../model/plan";
import { readRemoteProblem } from "../remote-problem";
import { plainRoomOf, type RoomLike } from "../rooms";
import { roomLookupOf } from "../world";

/**
 * Continues from what a remote planner's `save` gave. It starts anew if `saved` is missing or
 * damaged, or is from another release or problem.
 */
export function resumeRemotePlanner(
  room: RoomLike,
  plan: PlanLike,
  world: World,
  saved: string | null | undefined,
  options?: RemoteOptions,
): RemotePlanner {
  if (saved != null && typeof saved !== "string")
    throw mustBe("saved", "a string from save()", saved);
  return openRemotePlanner(readRemoteProblem(room, readPartialPlan(plan), world, options), saved);
}

/** A planner that works when it is told to `step`. It ends with what `planRemotes` gives. */
export function createRemotePlanner(
  room: RoomLike,
  plan: PlanLike,
  world: World,
  options?: RemoteOptions,
): RemotePlanner {
  return resumeRemotePlanner(room, plan, world, undefined, options);
}

/** Chooses the sources to mine around a base, and lays their roads and containers, for the most net energy. */
export function planRemotes(
  room: RoomLike,
  plan: PlanLike,
  world: World,
  options?: RemoteOptions,
): Remotes {
  return createRemotePlanner(room, plan, world, options).step(Infinity).best as Remotes;
}

/** One map of a base and its mines, with each mine's distance and earnings. */
export function colonyToSvg(
  room: RoomLike,
  plan: PlanLike,
  remotes: Remotes,
  world: World,
): string {
  return drawColony(
    readRoom(plainRoomOf(room)),
    readPartialPlan(plan),
    readRemotes(remotes),
    roomLookupOf(world),
  );
}
