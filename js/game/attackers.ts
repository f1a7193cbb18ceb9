import type { Position } from "../model/geometry";
import type { OwnRoom } from "./host";
import { hostilesIn } from "./live-room";

/** The body parts that harm a structure, a creep or a controller. */
const HARMFUL_PARTS = ["attack", "ranged_attack", "work", "claim"];

/** Where the creeps stand that can harm the room. In safe mode none can. */
export function attackersIn(room: OwnRoom, allies: readonly string[]): Position[] {
  if (room.controller.safeMode) return [];
  return hostilesIn(room)
    .filter(({ owner }) => !allies.includes(owner?.username ?? ""))
    .filter(({ body }) => body.some(({ type }) => HARMFUL_PARTS.includes(type)))
    .map(({ pos: { x, y } }) => ({ x, y }));
}
