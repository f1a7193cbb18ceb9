// A new rampart has one hit, and is gone within 100 ticks unless the bot repairs it. So only a few
// are unrepaired at a time, and after one has decayed only one, now and then.

import { type Position, tileOf } from "../../model/geometry";
import type { LiveStructure } from "../live-room";
import type { LivePiece } from "../old-base";
import type { RoomRecord } from "./store";

/** The game's `RAMPART_DECAY_AMOUNT`: with no more hits, a rampart does not outlast its next decay. */
const DECAY_HITS = 300;
/** Ramparts that are sites or unrepaired at once. More would outrun one builder or tower. */
const MOST_FRESH = 4;
/** Ticks from a lost rampart to the next try. */
const PAUSE_TICKS = 100;

export const isFreshRampart = ({ structureType, hits = Infinity }: LiveStructure) =>
  structureType === "rampart" && hits <= DECAY_HITS;

export interface RampartPace {
  /** How many rampart sites may be placed now. */
  allowed: number;
  /** The same for those against nukes, which do not wait for the others. */
  allowedAgainstNukes: number;
  /** Whether any stands unrepaired. */
  hasFresh: boolean;
  /** Whether the last news of a new rampart is that it decayed. */
  isNeglected: boolean;
  /** The tick at which the pause ends, or Infinity. */
  resumesAt: number;
}

/** Notes which of the plan's `ramparts`, built or sites, were repaired or lost since the last call. */
export function paceRamparts(
  record: RoomRecord,
  ramparts: readonly LivePiece[],
  time: number,
  covers: readonly Position[],
): RampartPace {
  const built = ramparts.filter(({ isSite }) => !isSite);
  const fresh = built.filter(({ object }) => isFreshRampart(object)).map(tileOf);
  let { lostAt } = record.ramparts ?? {};
  const settled = record.ramparts?.fresh.filter((tile) => !fresh.includes(tile)) ?? [];
  const stands = (tile: number) => built.some((rampart) => tileOf(rampart) === tile);
  if (settled.length > 0) lostAt = settled.some(stands) ? undefined : time;

  if (lostAt !== undefined) record.ramparts = { fresh, lostAt };
  else if (fresh.length > 0) record.ramparts = { fresh };
  else delete record.ramparts;

  const pauses = lostAt !== undefined && time >= lostAt && time < lostAt + PAUSE_TICKS;
  const most = pauses ? 0 : lostAt === undefined ? MOST_FRESH : 1;
  const pending = [...fresh, ...ramparts.filter(({ isSite }) => isSite).map(tileOf)];
  return {
    allowed: Math.max(most - pending.length, 0),
    allowedAgainstNukes: Math.max(
      most - covers.filter((at) => pending.includes(tileOf(at))).length,
      0,
    ),
    hasFresh: fresh.length > 0,
    isNeglected: lostAt !== undefined,
    resumesAt: pauses ? (lostAt ?? 0) + PAUSE_TICKS : Infinity,
  };
}
