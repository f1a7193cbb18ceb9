import { SOURCES_HASH } from "../model/facts";
import { type Position, tileOf } from "../model/geometry";
import type { RoomData } from "../model/room";
import { byStructure } from "../model/structures";
import { crc32, digestOf } from "../stored/envelope";
import type { Clock } from "./clock";
import type { OptionsData } from "./options";

/** A room and its options, which no later change to the caller's objects reaches. */
export interface Problem {
  room: RoomData;
  options: OptionsData;
  clock: Clock;
  /** The cached `fingerprintOf`, worked out when a planner is first saved or resumed. */
  fingerprint?: number;
}

function inTileOrder<Item extends Position>(items: readonly Item[]): Item[] {
  return [...items].sort((one, other) => tileOf(one) - tileOf(other));
}

/** A checksum of the release, the room and the options, in whichever order the game lists what it finds. */
export function fingerprintOf(problem: Problem): number {
  if (problem.fingerprint !== undefined) return problem.fingerprint;
  const { room, options } = problem;
  const facts = [room.controller, inTileOrder(room.sources), room.mineral];
  const keep = byStructure((type) => inTileOrder(options.keep[type]));
  const standing = byStructure((type) => inTileOrder(options.standing[type]));
  const text = JSON.stringify([facts, { ...options, keep, standing }]);
  return (problem.fingerprint = digestOf(text, crc32(room.terrain, SOURCES_HASH)));
}
