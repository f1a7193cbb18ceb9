// A bot calls `nextSites` every tick, and nearly always all stands. This tells so in two plain loops
// that allocate nothing for an item.

import { isList, isObject, readOptions } from "../input/values";
import { ROOM_SIDE, STRUCTURE_TYPES, type StructureType, TOP_LEVEL } from "../model/facts";
import { type Position, ROOM_TILES, tileOf } from "../model/geometry";
import type { Building } from "../model/plan";
import { type LiveRoom, structuresIn } from "./live-room";

const bitOf = (type: StructureType) => 1 << STRUCTURE_TYPES.indexOf(type);
const BITS = /* @__PURE__ */ new Map<string, number>(
  /* @__PURE__ */ STRUCTURE_TYPES.map((type) => [type, bitOf(type)]),
);

/** For each tile, a bit for each type that stands on it. Filled anew by every call. */
const standing = /* @__PURE__ */ new Uint16Array(ROOM_TILES);

/** Returns the bits of all tiles together. */
function markStanding(room: LiveRoom): number {
  standing.fill(0);
  const structures = structuresIn(room);
  let all = 0;
  for (let index = 0, count = structures.length; index < count; index++) {
    const { pos, structureType } = structures[index];
    all |= standing[pos.y * ROOM_SIDE + pos.x] |= BITS.get(structureType) ?? 0;
  }
  return all;
}

/** The checks are in line, since calls are slow in cold code. */
function listStands(list: unknown, bit: number, level: number): boolean {
  if (!isList(list)) return false;
  for (let index = 0, count = list.length; index < count; index++) {
    const item = list[index] as Partial<Building> | null | undefined;
    if (!item) return false;
    const { x, y, rcl = 1 } = item;
    if (typeof x !== "number" || typeof y !== "number" || typeof rcl !== "number") return false;
    if (x >>> 0 !== x || y >>> 0 !== y || rcl >>> 0 !== rcl) return false;
    if (x >= ROOM_SIDE || y >= ROOM_SIDE || rcl === 0 || rcl > TOP_LEVEL) return false;
    if ((standing[y * ROOM_SIDE + x] & bit) === 0 && rcl <= level) return false;
  }
  return true;
}

/** Whether the plan's buildings are plain `{x, y, rcl}`, and all that are due by `level` stand. */
export function plainlyStands(room: LiveRoom, plan: unknown, level: number): boolean {
  if (!isObject(plan) || !isObject(plan.buildings)) return false;
  const lists = readOptions(plan.buildings, STRUCTURE_TYPES, "plan.buildings");
  const hasStorage = (markStanding(room) & bitOf("storage")) !== 0;
  const hub = isObject(plan.spots) ? plan.spots.hub : undefined;
  // The hub's container has retired.
  if (hasStorage && isObject(hub))
    standing[tileOf(hub as unknown as Position)] |= bitOf("container");
  return STRUCTURE_TYPES.every(
    (type) => lists[type] === undefined || listStands(lists[type], bitOf(type), level),
  );
}
