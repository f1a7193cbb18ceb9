// The stored plan of each room.

import { constraintsOf } from "../construction/constraints";
import { isObject } from "../input/values";
import type { Plan, PlanLike } from "../model/plan";
import { isFromLaterRelease, packPlan, unpackPlan } from "../stored/packed-plan";
import { assignLevels } from "../game/calls/planning";
import type { LiveRoom } from "../game/live-room";
import { readGround, readContents } from "../game/contents";
import { log, memory, type OwnRoom, roomInSight } from "../game/host";
import { checkName } from "../input/room-name";
import { globals } from "./globals";
import { type RoomRecord, Store } from "./store";

/** The packed plan that a loop around `resumePlanner` keeps in `plan` or `base.plan`. */
function earlierPlanOf(name: string): string | undefined {
  const { rooms } = memory();
  const own =
    (roomInSight(name) as OwnRoom | undefined)?.memory ?? (isObject(rooms) && rooms[name]);
  if (!isObject(own)) return undefined;
  const packed = own.plan ?? (isObject(own.base) ? own.base.plan : undefined);
  return typeof packed === "string" ? packed : undefined;
}

/** A room's record. A new one takes over the plan in the room's own memory, and leaves it there. */
export function openRecord(store: Store, name: string): RoomRecord {
  const packed = store.has(name) ? undefined : earlierPlanOf(name);
  const record = store.recordOf(name);
  if (packed === undefined) return record;
  try {
    if (!isFromLaterRelease(packed)) unpackPlan(packed);
    record.plan = packed;
  } catch {
    log(
      `the plan in Memory.rooms.${name} is damaged; it stays there, and the room is planned anew`,
    );
  }
  return record;
}

const lacksLevels = ({ buildings }: Plan) =>
  Object.values(buildings).some((list) => list.some((building) => !("rcl" in building)));

/** The record's plan. One without levels gets them for good, once its room is in sight. */
export function planIn(
  store: Store,
  name: string,
  record: RoomRecord,
  room?: LiveRoom,
): Plan | undefined {
  const plan = record.plan === undefined ? undefined : store.unpack(name, "plan", record.plan);
  if (!plan || !room || !lacksLevels(plan)) return plan;
  const ground = readGround(room);
  const { standing } = constraintsOf(readContents(room, ground), ground, "all");
  const leveled = assignLevels(room, plan, { keep: {}, standing });
  record.plan = packPlan(leveled);
  return leveled;
}

/** A copy of the plan that `tendRooms` builds in a room, or null while it has none. */
export function getPlan(roomName: string): Plan | null {
  checkName(roomName);
  const store = new Store();
  if (!store.has(roomName) && earlierPlanOf(roomName) === undefined) return null;
  return planIn(store, roomName, openRecord(store, roomName), roomInSight(roomName)) ?? null;
}

/**
 * Gives `tendRooms` a plan from any tool, or a packed one, to build in a room. With `null`, the room
 * is planned anew around what stands in it.
 */
export function setPlan(roomName: string, plan: PlanLike | string | null): void {
  checkName(roomName);
  // A string is kept as it is, with any sections that only a later release reads.
  if (typeof plan === "string") unpackPlan(plan);
  const packed = plan === null || typeof plan === "string" ? plan : packPlan(plan);
  const record = new Store().recordOf(roomName);
  if (packed !== null) record.isPlanNew = true;
  if (packed === record.plan) return;
  globals.bases.delete(roomName);
  for (const field of ["plan", "options", "search", "noFit", "stuck", "logged", "last"] as const)
    delete record[field];
  // The mines' roads may cross the new plan's structures.
  delete record.remotesFor;
  if (packed !== null) record.plan = packed;
}
