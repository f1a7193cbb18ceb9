import type { Ground } from "../construction/ground";
import type { RoomContents } from "../construction/piece";
import type { OwnRoom } from "../game/host";
import { readContents } from "../game/contents";
import { readPartialPlan } from "../input/plan";
import { type Position, tileOf } from "../model/geometry";
import { byStructure } from "../model/structures";
import type { PlanAtLevel } from "../running/plan-at-level";
import type { RoomRecord, Store } from "./store";

/** A room and its data in this tick. */
export interface TendedRoom {
  room: OwnRoom;
  store: Store;
  record: RoomRecord;
  attackers: readonly Position[];
  /** Reads the terrain on its first call after a global reset. */
  ground(): Ground;
}

/** The tiles of a list of walls in the record. Undefined if it has no such list. */
export function wallsIn(
  { room, store, record }: TendedRoom,
  field: "inherited" | "ownWalls",
): Set<number> | undefined {
  const packed = record[field];
  if (packed === "") return new Set();
  const walls = packed && store.unpack(room.name, field, packed)?.buildings.constructedWall;
  return walls ? new Set(walls.map(tileOf)) : undefined;
}

/** What stands in the room, with what the record knows of who built it. */
export function contentsOf(tended: TendedRoom): RoomContents {
  const provenance = {
    ourSites: tended.record.sites,
    inheritedWalls: wallsIn(tended, "inherited"),
  };
  return readContents(tended.room, tended.ground(), provenance);
}

/** What stands for the player, as a plan that is due now. A public rampart stops nobody. */
export function standingBaseOf(
  tended: TendedRoom,
  { level, structures }: RoomContents,
): PlanAtLevel {
  const own = structures.filter(({ isForeign, isPublic }) => !isForeign && !isPublic);
  const buildings = byStructure((type) =>
    own.filter(({ structureType }) => structureType === type).map(({ x, y }) => ({ x, y, rcl: 1 })),
  );
  return {
    room: tended.ground().room,
    plan: readPartialPlan({ buildings }),
    rcl: level,
    exits: undefined,
  };
}
