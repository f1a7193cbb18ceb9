// A bot that repairs no ramparts would have them placed again for ever. So after a new one has
// decayed, only one is placed, now and then, until one is repaired.

import type { Comparison } from "../construction/comparison";
import { MOST_NEW_RAMPARTS, unrepairedRamparts } from "../construction/queue";
import { tileOf } from "../model/geometry";
import type { RoomRecord } from "./store";

/** Ticks from a lost rampart to the next try. */
const PAUSE_TICKS = 100;

export interface RampartPace {
  /** How many ramparts may be unbuilt or unrepaired at once. */
  mostNew: number;
  unrepaired: number;
  /** Whether the last news of a new rampart is that it decayed. */
  isNeglected: boolean;
  /** The tick at which the pause ends, or Infinity. */
  resumesAt: number;
}

/** Notes which new ramparts were repaired or lost since the last call. */
export function paceRamparts(record: RoomRecord, room: Comparison, time: number): RampartPace {
  const fresh = unrepairedRamparts(room).map(tileOf);
  let { lostAt } = record.ramparts ?? {};
  const changed = record.ramparts?.fresh.filter((tile) => !fresh.includes(tile)) ?? [];
  const stands = (tile: number) =>
    room.now.own("rampart").some((rampart) => tileOf(rampart) === tile);
  if (changed.length > 0) lostAt = changed.some(stands) ? undefined : time;
  // What is lost in a siege says nothing of the bot's repairs.
  if (record.siege) lostAt = undefined;

  if (lostAt !== undefined) record.ramparts = { fresh, lostAt };
  else if (fresh.length > 0) record.ramparts = { fresh };
  else delete record.ramparts;

  const pauses = lostAt !== undefined && time >= lostAt && time < lostAt + PAUSE_TICKS;
  return {
    mostNew: pauses ? 0 : lostAt === undefined ? MOST_NEW_RAMPARTS : 1,
    unrepaired: fresh.length,
    isNeglected: lostAt !== undefined,
    resumesAt: pauses ? (lostAt ?? 0) + PAUSE_TICKS : Infinity,
  };
}
