// Whether a room is as it was last examined. Nearly every tick finds it so, and a few counts tell.

import type { Demolish } from "../construction/ownership";
import { isUnrepairedRampart } from "../construction/piece";
import type { OwnRoom } from "../game/host";
import { type LiveStructure, nukesIn, sitesIn, structuresIn } from "../game/live-room";
import { isInUse } from "../game/contents";
import { tileOf } from "../model/geometry";
import type { RoomRecord } from "./store";

/** Ticks after which a room is examined though its counts are the same. */
export const RECHECK_TICKS = 250;
/** A packed plan ends in its checksum. */
const CHECKSUM_LENGTH = 6;

/** A few counts that change with nearly all that is built or lost in a room. */
export function countsOf(room: OwnRoom): string {
  const { level } = room.controller;
  const [structures, sites] = [structuresIn(room), sitesIn(room)];
  let begun = 0;
  for (const { progress } of sites) if (progress) begun++;
  // A respawn leaves the counts of a level 1 room as they were, but not the tiles.
  let tiles = 0;
  if (level === 1) for (const { pos } of structures) tiles += tileOf(pos);
  return `${level} ${structures.length} ${sites.length} ${begun} ${tiles}`;
}

/** How many structures of the `watched` types are unrepaired or in use. */
function countPending(structures: readonly LiveStructure[], watched: readonly string[]): number {
  if (watched.length === 0) return 0;
  let count = 0;
  for (const each of structures) {
    const type = each.structureType;
    if (watched.includes(type) && (isUnrepairedRampart(type, each.hits) || isInUse(each))) count++;
  }
  return count;
}

export const stampOfPacked = (packed = "") => `${packed.slice(-CHECKSUM_LENGTH)} ${packed.length}`;

/** A text that changes with nearly all that a room's jobs follow from. Its tenure must be up to date. */
export function stampOf(
  room: OwnRoom,
  record: RoomRecord,
  demolish: Demolish,
  watched: readonly string[],
): string {
  const pending = countPending(structuresIn(room), watched);
  return `${stampOfPacked(record.plan)} ${demolish} ${record.tenure?.counts} ${pending} ${nukesIn(room).length}`;
}

/** The clock of a private server may be set back. */
export const isDue = (time: number, recheckAt: number) =>
  time >= recheckAt || time < recheckAt - RECHECK_TICKS;

/** Whether all still stands, by the record alone. After a global reset this spares unpacking the plan. */
export function isAtRest(
  room: OwnRoom,
  record: RoomRecord,
  demolish: Demolish,
  time: number,
): boolean {
  const { rest } = record;
  return (
    rest !== undefined &&
    !isDue(time, rest.until) &&
    rest.counts === stampOf(room, record, demolish, rest.watched)
  );
}
