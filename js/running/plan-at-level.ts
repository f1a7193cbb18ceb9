import { readTiles } from "../input/lists";
import type { TileSet } from "../input/tile-set";
import { type Fields, readInteger } from "../input/values";
import { TOP_LEVEL } from "../model/facts";
import type { Position } from "../model/geometry";
import type { PartialPlan } from "../model/plan";
import type { RoomData } from "../model/room";
import { sendPlan, sendRoom } from "../plan/wire";
import { type PlannerExchange, withPlannerModule } from "../runtime/planner-module";
import type * as Wire from "../wasm/planner";

export interface RunOptions {
  /** Counts only what is built up to this controller level. The default is 8. */
  rcl?: number;
  /** The tiles that attackers come from, as for `planRoom`. The default is every exit. */
  exits?: TileSet;
}

export const RUN_OPTIONS: readonly (keyof RunOptions)[] = ["rcl", "exits"];

/** A plan in its room at one level, checked. */
export interface PlanAtLevel {
  room: RoomData;
  plan: PartialPlan;
  rcl: number;
  exits: Position[] | undefined;
}

export function readPlanAtLevel(
  room: RoomData,
  plan: PartialPlan,
  { rcl = TOP_LEVEL, exits }: Fields,
): PlanAtLevel {
  return {
    room,
    plan,
    rcl: readInteger(rcl, "rcl", 1, TOP_LEVEL),
    exits: exits === undefined ? undefined : readTiles(exits, "exits"),
  };
}

export function ask<Answer>(
  { room, plan, rcl, exits }: PlanAtLevel,
  question: (exchange: PlannerExchange, about: [Wire.Room, Wire.Plan, Wire.RunOptions]) => Answer,
): Answer {
  return withPlannerModule((exchange) =>
    question(exchange, [
      sendRoom(exchange, room),
      sendPlan(exchange, plan),
      { rcl, exits: exchange.sendPositions(exits) },
    ]),
  );
}
