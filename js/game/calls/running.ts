// The public calls that say how to run a base, in a live room or a plain one.

import type { GameCostMatrix } from "../../input/cost-matrix";
import { readPlaces } from "../../input/lists";
import { readPartialPlan } from "../../input/plan";
import { readRoom } from "../../input/room";
import { type Fields, readOptions } from "../../input/values";
import type { Place } from "../../model/geometry";
import type { PlanLike } from "../../model/plan";
import type { FillStep, NukeRampart, Runbook } from "../../model/runbook";
import { FILL_OPTIONS, type FillOptions, findFillRoute } from "../../running/fill-route";
import { readPlanAtLevel, RUN_OPTIONS, type RunOptions } from "../../running/plan-at-level";
import { deriveRunbook } from "../../running/runbook";
import { findNukeRamparts, makeSiegeMatrix } from "../../running/siege";
import { plainRoomOf, type RoomLike } from "../rooms";
import { withoutUndugTunnels } from "../tunnels";

const planAtLevelOf = (room: RoomLike, plan: PlanLike, options: Fields) =>
  readPlanAtLevel(readRoom(plainRoomOf(room)), readPartialPlan(plan), options);

/** The roles, orders and places that a bot needs to run a plan from any tool. */
export function runbook(room: RoomLike, plan: PlanLike, options?: RunOptions): Runbook {
  return deriveRunbook(planAtLevelOf(room, plan, readOptions(options, RUN_OPTIONS)));
}

/**
 * The quickest tour found for one filler, as one step a tick. It starts empty beside the storage.
 * What no creep can get beside is left out.
 */
export function fillRoute(room: RoomLike, plan: PlanLike, options?: FillOptions): FillStep[] {
  const given = readOptions(options, FILL_OPTIONS);
  return findFillRoute(planAtLevelOf(room, plan, given), given);
}

/**
 * The tiles to cover against these landings together, the most valuable first. It leaves out what is
 * cheaper to build again, and what no rampart of the level can save.
 */
export function nukeRamparts(
  room: RoomLike,
  plan: PlanLike,
  nukes: readonly Place[],
  options?: Pick<RunOptions, "rcl">,
): NukeRampart[] {
  const base = planAtLevelOf(room, plan, readOptions(options, ["rcl"]));
  return findNukeRamparts(base, readPlaces(nukes, "nukes"));
}

/** `planToCostMatrix`, with 255 on every tile on which attackers can hit a creep. */
export function siegeMatrix(room: RoomLike, plan: PlanLike, options?: RunOptions): GameCostMatrix {
  const base = planAtLevelOf(room, plan, readOptions(options, RUN_OPTIONS));
  return makeSiegeMatrix(base, withoutUndugTunnels(base.plan, base.room.name));
}
