// A bot calls this every tick, and nearly always finds nothing to do. So the search for what is
// missing is two plain loops that allocate nothing for an item, and all else waits for a find.

import { mustBe } from "../errors";
import { readPlanData } from "../input/plan";
import { readPosition } from "../input/tile-set";
import { isList, isObject, readInteger, readOptions } from "../input/values";
import { ROOM_SIDE, STRUCTURE_TYPES, type StructureType, TOP_LEVEL } from "../model/facts";
import { ROOM_SIZE, tileOf } from "../model/geometry";
import type { Building, PlanLike } from "../model/plan";
import { canShareTile, type Site, suitsGround } from "../model/rules";
import { byStructure } from "../model/structures";
import { allowedAt, BUILD_ORDER } from "./allowance";
import { isLiveRoom, type LiveRoom, mineralsIn, sitesIn, structuresIn } from "./live-room";
import { freePlaces, takePlaces } from "./site-quota";

export interface NextSitesOptions {
  /** The most sites to return. By default, all that the game accepts. */
  limit?: number;
}

/** Places left free for spawns and towers: as many as a room has at the top level. */
const RESERVED_PLACES = 9;
/** These come by the hundred, and never take a reserved place. */
const BULK: readonly StructureType[] = ["constructedWall", "road", "rampart"];

const bitOf = (type: StructureType) => 1 << STRUCTURE_TYPES.indexOf(type);
const BITS = /* @__PURE__ */ new Map<string, number>(
  STRUCTURE_TYPES.map((type) => [type, bitOf(type)]),
);

/** For each tile, a bit for each type that stands on it. Filled anew by every call. */
const standing = /* @__PURE__ */ new Uint16Array(ROOM_SIDE * ROOM_SIDE);

function markStanding(room: LiveRoom): void {
  standing.fill(0);
  const structures = structuresIn(room);
  for (let index = 0, count = structures.length; index < count; index++) {
    const { pos, structureType } = structures[index];
    standing[pos.y * ROOM_SIDE + pos.x] |= BITS.get(structureType) ?? 0;
  }
}

/**
 * Adds what is due and does not stand. It takes only buildings such as `planRoom` and `unpackPlan`
 * give, and returns false at any other. The checks are in line, as calls are slow in cold code.
 */
function addMissing(
  list: unknown,
  structureType: StructureType,
  level: number,
  missing: Site[],
): boolean {
  if (!isList(list)) return false;
  const bit = bitOf(structureType);
  for (let index = 0, count = list.length; index < count; index++) {
    const item = list[index] as Partial<Building> | null | undefined;
    if (!item) return false;
    const { x, y, rcl } = item;
    if (typeof x !== "number" || typeof y !== "number" || typeof rcl !== "number") return false;
    if (x >>> 0 !== x || y >>> 0 !== y || rcl >>> 0 !== rcl) return false;
    if (x >= ROOM_SIDE || y >= ROOM_SIDE || rcl === 0 || rcl > TOP_LEVEL) return false;
    if ((standing[y * ROOM_SIDE + x] & bit) === 0 && rcl <= level) {
      missing.push({ x, y, structureType });
    }
  }
  return true;
}

/** What the plan has at this level and the room lacks, the most useful first. */
function missingFrom(plan: unknown, level: number): Site[] {
  if (isObject(plan) && isObject(plan.buildings)) {
    const lists = readOptions(plan.buildings, STRUCTURE_TYPES, "plan.buildings");
    const missing: Site[] = [];
    const isRead = (type: StructureType) =>
      lists[type] === undefined || addMissing(lists[type], type, level, missing);
    if (BUILD_ORDER.every(isRead)) return missing;
  }
  // The full reader converts whatever is unusual, or names the fault.
  const { buildings } = readPlanData(plan);
  const withLevels = (type: StructureType) =>
    buildings[type].map(({ x, y, rcl }) => ({ x, y, rcl: Math.max(rcl, 1) }));
  return missingFrom({ buildings: byStructure(withLevels) }, level);
}

/** The game counts every structure and site of a type, whoever owns it and wherever it is. */
function allowanceIn(room: LiveRoom, level: number): Record<string, number> {
  const left: Record<string, number> = byStructure((type) => allowedAt(level, type));
  for (const { structureType } of structuresIn(room).concat(sitesIn(room))) {
    if (BITS.has(structureType)) left[structureType]--;
  }
  return left;
}

function isInTheWay(site: Site): boolean {
  const here = standing[tileOf(site)];
  const blocks = (type: StructureType, index: number) =>
    (here & (1 << index)) !== 0 && !canShareTile(type, site.structureType);
  return here !== 0 && STRUCTURE_TYPES.some(blocks);
}

function acceptable(room: LiveRoom, level: number, missing: Site[], limit: number): Site[] {
  const free = freePlaces([room]);
  const left = allowanceIn(room, level);
  const terrain = room.getTerrain();
  const minerals = mineralsIn(room).map((mineral) => readPosition(mineral, "mineral", ROOM_SIZE));
  const withSite = new Set(sitesIn(room).map(({ pos }) => tileOf(pos)));
  const awaited = new Set<number>();
  const sites: Site[] = [];
  for (const site of missing) {
    const type = site.structureType;
    const tile = tileOf(site);
    const places = BULK.includes(type) ? free - RESERVED_PLACES : free;
    if (sites.length >= Math.min(limit, places)) break;
    if (type !== "rampart") awaited.add(tile);
    else if (awaited.has(tile)) continue;
    if (left[type] <= 0 || withSite.has(tile) || isInTheWay(site)) continue;
    if (!suitsGround(site, terrain, minerals)) continue;
    left[type]--;
    withSite.add(tile);
    sites.push(site);
  }
  takePlaces(room, sites.length);
  return sites;
}

/**
 * The construction sites to place now, the most useful first. The game accepts them all in this
 * tick. A room that is not yours has none.
 */
export function nextSites(room: LiveRoom, plan: PlanLike, options?: NextSitesOptions): Site[] {
  if (!isLiveRoom(room)) throw mustBe("room", "a Room of the game", room);
  const { limit = Infinity } = readOptions(options, ["limit"]);
  const most = limit === Infinity ? Infinity : readInteger(limit, "limit", 0);
  const level = room.controller?.my ? room.controller.level : 0;
  markStanding(room);
  const missing = missingFrom(plan, level);
  return level > 0 && missing.length > 0 ? acceptable(room, level, missing, most) : [];
}
