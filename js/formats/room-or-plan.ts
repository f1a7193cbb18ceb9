// Reads one JSON object that holds a room, a plan or both: ours, a map file's or another tool's.

import { describe, invalid, mustBe } from "../errors";
import { type Fields, isList } from "../input/values";
import { unpackPartialPlan } from "../stored";
import {
  isRecord,
  MINERAL_TYPES,
  onlyMineral,
  onlyOne,
  ownerOf,
  readLevel,
  readMany,
  readMineral,
  readTile,
  recordsOf,
  structureTypeOf,
} from "./fields";
import { nameOf, roomNameOf } from "./names";
import { readObjects } from "./objects";
import {
  type FilePlan,
  flatMap,
  partOf,
  type RoomFacts,
  type RoomPart,
  withoutUndefined,
} from "./parts";
import { readBuildings, readPlanFields } from "./plans";
import { holdsTiles, nearMissOf, valuesUnder, withKnownKeys, wordAmong } from "./spelling";
import { readAnyTerrain, readTerrainTiles, TERRAIN_TYPES } from "./terrain";

const FEATURES = ["controller", "sources", "mineral"] as const;
/** An object with one of these keys is a room or a plan. */
const IDENTIFYING_KEYS = [
  "terrain",
  "controller",
  "sources",
  "buildings",
  "structures",
  "roomFeatures",
] as const;
const TOP_LEVEL_KEYS = [
  ...IDENTIFYING_KEYS,
  "mineral",
  "objects",
  "keeperLairs",
  ...TERRAIN_TYPES,
] as const;
const LIST_KEYS = [...FEATURES, ...TERRAIN_TYPES, ...MINERAL_TYPES];

type Lists = Record<string, unknown[]>;

export function isRoomOrPlan(value: unknown): boolean {
  if (!isRecord(value)) return false;
  const record = withKnownKeys(value);
  const isIdentifying = (key: string) =>
    holdsTiles(record[key]) &&
    (wordAmong(key, IDENTIFYING_KEYS) ?? nearMissOf(key, IDENTIFYING_KEYS));
  return (
    IDENTIFYING_KEYS.some((key) => record[key] != null) || Object.keys(record).some(isIdentifying)
  );
}

/** The controller, sources and mineral, from the room itself and from a tool's lists by type. */
function readFeatures(holders: Lists[]): RoomFacts {
  const all = (key: string) => flatMap(holders, (lists) => lists[key] ?? []);
  const tilesOf = (key: string) => flatMap(all(key), (list) => readMany(list, key, readTile));
  const minerals = flatMap([undefined, ...MINERAL_TYPES], (type) =>
    flatMap(all(type ?? "mineral"), (list) =>
      readMany(list, "mineral", (item, name) => readMineral(item, name, type)),
    ),
  );
  return {
    controller: onlyOne(tilesOf("controller"), "controllers"),
    sources: all("sources").length > 0 ? tilesOf("sources") : undefined,
    mineral: onlyMineral(minerals),
  };
}

function listsOfFeatures(features: Fields): Lists {
  const stray = Object.keys(features).find(
    (key) => structureTypeOf(key) && holdsTiles(features[key]),
  );
  if (stray) throw invalid(`roomFeatures has ${describe(stray)}, which belongs under buildings`);
  return valuesUnder(features, LIST_KEYS, "roomFeatures");
}

/** The terrain, as digits or as lists of walls and swamps. Beside digits, such lists are not terrain. */
function readRoomTerrain(own: Lists, features: Lists[]): string | undefined {
  const given = [...new Set(own.terrain.map(readAnyTerrain))];
  if (given.length > 1) throw invalid("the room has two terrains, under keys that are spelt apart");
  const [terrain] = own.terrain;
  const inLists = isRecord(terrain) && valuesUnder(terrain, TERRAIN_TYPES, "terrain");
  if (terrain !== undefined && !(inLists && inLists.wall.length + inLists.swamp.length > 0))
    return given[0];
  const holders: Lists[] = [...(inLists ? [inLists] : []), ...features, own];
  const first = (key: string) => holders.find((lists) => lists[key].length > 0)?.[key] ?? [];
  const hasTerrainLists = holders
    .slice(0, -1)
    .some((lists) => lists.wall.length + lists.swamp.length > 0);
  const lacksTerrain = !hasTerrainLists && own.controller.length === 0;
  return lacksTerrain
    ? undefined
    : readTerrainTiles({ wall: first("wall"), swamp: first("swamp") }, "terrain");
}

/** A packed or plain plan under a key of its own, as a bot's memory and the playground have it. */
function nestedPlan({ plan }: Fields): FilePlan | undefined {
  if (typeof plan === "string" && /^bp\d+\./.test(plan)) return unpackPartialPlan(plan);
  return isRecord(plan) && isRoomOrPlan(plan)
    ? readRoomOrPlan(withKnownKeys(plan), false).plan
    : undefined;
}

function readRoomOrPlan(object: Fields, mayHoldPlan = true): RoomFacts {
  const room = isRecord(object.room) ? withKnownKeys(object.room) : object;
  const own: Lists = valuesUnder(room, TOP_LEVEL_KEYS, "the room");
  const { roomFeatures, buildings } =
    room === object ? own : valuesUnder(object, TOP_LEVEL_KEYS, "the plan");
  const features = roomFeatures.filter(isRecord).map(listsOfFeatures);
  const buildingLists = [...buildings, ...own.structures]
    .filter(isRecord)
    .map((holder) => valuesUnder(holder, LIST_KEYS, "buildings"));
  const objects = [...own.objects, ...own.structures.filter(isList)];
  const listed = readFeatures([own, ...features, ...buildingLists]);
  const found = readObjects(flatMap(objects, (list) => recordsOf(list, "objects")));
  const facts: RoomFacts = {
    ...listed,
    ...withoutUndefined(found),
    sources:
      found.sources?.length || (!listed.sources && objects.length > 0)
        ? found.sources
        : listed.sources,
    terrain: readRoomTerrain(own, features),
  };
  if (object.isMineralTypeUnknown === true) delete facts.mineral?.mineralType;
  facts.rcl ??= readLevel(room.rcl, "rcl");
  facts.owner ??= ownerOf(room.owner);
  const lairs = own.keeperLairs.filter(isList);
  if (lairs.length > 0)
    facts.keeperLairs = flatMap(lairs, (list) => readMany(list, "keeperLairs", readTile));

  if (buildings.length > 0)
    facts.plan = readPlanFields(object, readBuildings(buildings, "buildings"));
  else if (mayHoldPlan) facts.plan = nestedPlan(object);
  const byType = own.structures.filter((holder) => !isList(holder));
  if (byType.length === 0) return facts;
  const structures = readBuildings(byType, "structures");
  if (facts.terrain || facts.plan) return { ...facts, structures };
  return { ...facts, plan: readPlanFields(room, structures) };
}

/** `key` is the name that the object is filed under. */
export function roomOrPlanPart(given: unknown, key?: string): RoomPart {
  if (!isRecord(given)) return { name: key, problem: mustBe("a room", "an object", given) };
  const object = withKnownKeys(given);
  const name = roomNameOf(object) ?? nameOf(key);
  const part = partOf(name, () => readRoomOrPlan(object));
  if (part.plan && name !== undefined) part.plan.name ??= name;
  return part;
}
