// Follows an attack on a room: who is there, and which barriers will not last.

import { DECAY_HITS } from "../construction/piece";
import { attackersIn } from "../game/attackers";
import { type OwnRoom, tickNow } from "../game/host";
import { type LiveStructure, structuresIn } from "../game/live-room";
import { type Position, rangeBetween, tileOf } from "../model/geometry";
import type { AttackAnswer } from "../running/attack";
import type { RoomRecord, SiegeRecord } from "./store";

/** Attackers step out of the room to heal, so a siege ends only after this many ticks without any. */
const LULL_TICKS = 20;
/** A barrier that would fall within this many ticks gets cover, which takes that long to grow strong. */
const FAILING_TICKS = 5000;
/** The game's `RAMPART_DECAY_TIME`. */
const DECAY_TICKS = 100;
const ATTACK_RANGE = 3;

export interface Siege {
  record: SiegeRecord;
  attackers: readonly Position[];
  answer: AttackAnswer;
}

export function barriersNear(room: OwnRoom, attackers: readonly Position[]): LiveStructure[] {
  return structuresIn(room).filter(
    ({ structureType, my, pos }) =>
      (structureType === "constructedWall" || (structureType === "rampart" && my)) &&
      attackers.some((attacker) => rangeBetween(attacker, pos) <= ATTACK_RANGE),
  );
}

/** The ticks until a barrier falls, at the rate at which it has lost hits beyond its decay and repairs. */
export function ticksLeftTo({ pos, hits = 0 }: LiveStructure, siege: SiegeRecord): number {
  const [most, since] = siege.hits[tileOf(pos)] ?? [hits, tickNow()];
  const ticks = tickNow() - since;
  const lost = most - hits - DECAY_HITS * Math.ceil(ticks / DECAY_TICKS);
  return lost > 0 ? (hits * ticks) / lost : Infinity;
}

/** Brings the record's siege up to date, and gives the attackers. */
export function watchSiege(
  room: OwnRoom,
  record: RoomRecord,
  allies: readonly string[],
): Position[] {
  const attackers = attackersIn(room, allies);
  const time = tickNow();
  if (attackers.length === 0) {
    if (record.siege && Math.abs(time - record.siege.seenAt) > LULL_TICKS) delete record.siege;
    return attackers;
  }
  const last = record.siege ?? { seenAt: time, hits: {}, failing: [] };
  const siege: SiegeRecord = (record.siege = { ...last, seenAt: time, hits: {} });
  for (const barrier of barriersNear(room, attackers)) {
    const { hits = 0, pos } = barrier;
    const tile = tileOf(pos);
    siege.hits[tile] = hits < last.hits[tile]?.[0] ? last.hits[tile] : [hits, time];
    if (ticksLeftTo(barrier, siege) < FAILING_TICKS && !siege.failing.includes(tile))
      siege.failing.push(tile);
  }
  return attackers;
}
