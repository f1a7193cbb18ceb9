// What is noted of a home's mines in every tick: harvests, sightings and the invaders' reservations. It
// takes only the record, so that it needs nothing unpacked after a global reset.

import { roomInSight, tickNow } from "../../game/host";
import { sitesIn, structuresIn } from "../../game/live-room";
import { INVADER, isHarvested, reservationOf } from "../../game/world";
import type { RemoteSource } from "../../model/colony";
import { ROOM_SIDE } from "../../model/facts";
import { positionAt, tileOf } from "../../model/geometry";
import type { MineRoomRecord, RoomRecord } from "../store";

/** A mine works if it was harvested within this many ticks: a source's cycle, and a new miner's walk. */
const WORKING_TICKS = 600;
/** One that has been left for this many is no longer built or repaired. */
const GIVEN_UP_TICKS = 3000;
/** A harvest is looked for again after this many ticks, since that takes the room's event log. */
const HARVEST_CHECK_TICKS = 50;

export const keyOfSource = (source: RemoteSource) => `${source.room} ${tileOf(source)}`;

const roomOfKey = (key: string) => key.slice(0, key.indexOf(" "));
const positionOfKey = (key: string) => positionAt(Number(key.slice(key.indexOf(" "))), ROOM_SIDE);

/** The record of a room of the mines. A new one counts as seen now. */
export const mineRoomIn = (record: RoomRecord, name: string): MineRoomRecord =>
  ((record.mineRooms ??= {})[name] ??= { seenAt: tickNow() });

const ticksIdle = ({ workedAt }: RoomRecord, key: string) =>
  tickNow() - (workedAt?.[key] ?? -Infinity);

export const isHeldByInvaders = ({ mineRooms }: RoomRecord, room: string): boolean =>
  tickNow() < (mineRooms?.[room]?.invadedUntil ?? -Infinity);

/** Whether the player's creeps harvest the source of this key. */
export const isWorked = (record: RoomRecord, key: string): boolean =>
  ticksIdle(record, key) < WORKING_TICKS && !isHeldByInvaders(record, roomOfKey(key));

/** Brings the record up to date. Gives a text that changes with the mines that are worked, and with what is in sight of them. */
export function watchMines(record: RoomRecord): string {
  const workedAt = (record.workedAt ??= {});
  for (const key in workedAt)
    if (Math.abs(ticksIdle(record, key)) > GIVEN_UP_TICKS) delete workedAt[key];
  let stamp = "";
  for (const [key] of record.mining?.mines ?? []) {
    const room = ticksIdle(record, key) >= HARVEST_CHECK_TICKS && roomInSight(roomOfKey(key));
    if (room && isHarvested(room, positionOfKey(key))) workedAt[key] = tickNow();
    stamp += key in workedAt ? "+" : "-";
  }
  // Where nothing is missing, a room that comes into sight or goes out of it changes nothing.
  const isBuilding = (record.mining?.missing ?? 0) > 0;
  for (const name in record.mineRooms) {
    const [known, room] = [record.mineRooms[name], roomInSight(name)];
    if (room) {
      known.seenAt = tickNow();
      known.count = structuresIn(room).length;
      const { username, ticksToEnd = 1 } = reservationOf(room) ?? {};
      if (username === INVADER) known.invadedUntil = tickNow() + ticksToEnd;
      else delete known.invadedUntil;
    }
    const sites = room && isBuilding ? `/${sitesIn(room).length}` : "";
    stamp += ` ${known.count}${sites}${isHeldByInvaders(record, name) ? "!" : ""}`;
  }
  return stamp;
}
