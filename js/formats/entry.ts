// One object that holds a room, a plan or both: ours, one of a map file, or another tool's.

import { describe, invalid, mustBe } from "../errors";
import { type Fields, isList } from "../input/values";
import { unpackPartialPlan } from "../stored";
import {
  isRecord,
  MINERAL_TYPES,
  nameOf,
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
import {
  type FilePlan,
  gather,
  partOf,
  type RoomFacts,
  type RoomPart,
  withoutUndefined,
} from "./findings";
import { readObjects } from "./objects";
import { readBuildings, readPlanFields } from "./plans";
import { holdsTiles, inOurCase, nearMissOf, valuesUnder, wordAmong } from "./spelling";
import { GROUNDS, readAnyTerrain, readTerrainTiles } from "./terrain";

const FEATURES = ["controller", "sources", "mineral"] as const;
/** An object with one of these is an entry. */
const TELLING = [
  "terrain",
  "controller",
  "sources",
  "buildings",
  "structures",
  "roomFeatures",
] as const;
const ENTRY_KEYS = [...TELLING, "mineral", "objects", "keeperLairs", ...GROUNDS] as const;
const LIST_KEYS = [...FEATURES, ...GROUNDS, ...MINERAL_TYPES];

type Lists = Record<string, unknown[]>;

export function isEntry(value: unknown): boolean {
  if (!isRecord(value)) return false;
  const record = inOurCase(value);
  const isTelling = (key: string) =>
    holdsTiles(record[key]) && (wordAmong(key, TELLING) ?? nearMissOf(key, TELLING));
  return TELLING.some((key) => record[key] != null) || Object.keys(record).some(isTelling);
}

/** The controller, sources and mineral, from the room itself and from a tool's lists by type. */
function readFeatures(holders: Lists[]): RoomFacts {
  const all = (key: string) => gather(holders, (lists) => lists[key] ?? []);
  const tilesOf = (key: string) => gather(all(key), (list) => readMany(list, key, readTile));
  const minerals = gather([undefined, ...MINERAL_TYPES], (type) =>
    gather(all(type ?? "mineral"), (list) =>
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

/** Lists of walls and swamps add up wherever they are. Beside digits they are something else. */
function readGround(own: Lists, features: Lists[]): string | undefined {
  const given = [...new Set(own.terrain.map(readAnyTerrain))];
  if (given.length > 1) throw invalid("the room has two terrains, under keys that are spelt apart");
  const [terrain] = own.terrain;
  const inLists = isRecord(terrain) && valuesUnder(terrain, GROUNDS, "terrain");
  if (terrain !== undefined && !(inLists && inLists.wall.length + inLists.swamp.length > 0))
    return given[0];
  const holders: Lists[] = [...(inLists ? [inLists] : []), ...features, own];
  const first = (key: string) => holders.find((lists) => lists[key].length > 0)?.[key] ?? [];
  const hasGround = holders
    .slice(0, -1)
    .some((lists) => lists.wall.length + lists.swamp.length > 0);
  const isLoose = !hasGround && own.controller.length === 0;
  return isLoose
    ? undefined
    : readTerrainTiles({ wall: first("wall"), swamp: first("swamp") }, "terrain");
}

/** A packed or plain plan under a key of its own, as a bot's memory and the playground have it. */
function planBeside({ plan }: Fields): FilePlan | undefined {
  if (typeof plan === "string" && /^bp\d+\./.test(plan)) return unpackPartialPlan(plan);
  return isRecord(plan) && isEntry(plan) ? readEntry(inOurCase(plan), false).plan : undefined;
}

function readEntry(entry: Fields, mayHoldPlan = true): RoomFacts {
  const room = isRecord(entry.room) ? inOurCase(entry.room) : entry;
  const own: Lists = valuesUnder(room, ENTRY_KEYS, "the room");
  const { roomFeatures, buildings } =
    room === entry ? own : valuesUnder(entry, ENTRY_KEYS, "the plan");
  const features = roomFeatures.filter(isRecord).map(listsOfFeatures);
  const amongBuilt = [...buildings, ...own.structures]
    .filter(isRecord)
    .map((holder) => valuesUnder(holder, LIST_KEYS, "buildings"));
  const objects = [...own.objects, ...own.structures.filter(isList)];
  const listed = readFeatures([own, ...features, ...amongBuilt]);
  const found = readObjects(gather(objects, (list) => recordsOf(list, "objects")));
  const facts: RoomFacts = {
    ...listed,
    ...withoutUndefined(found),
    sources:
      found.sources?.length || (!listed.sources && objects.length > 0)
        ? found.sources
        : listed.sources,
    terrain: readGround(own, features),
  };
  if (entry.isMineralTypeUnknown === true) delete facts.mineral?.mineralType;
  facts.rcl ??= readLevel(room.rcl, "rcl");
  facts.owner ??= ownerOf(room.owner);
  const lairs = own.keeperLairs.filter(isList);
  if (lairs.length > 0)
    facts.keeperLairs = gather(lairs, (list) => readMany(list, "keeperLairs", readTile));

  if (buildings.length > 0)
    facts.plan = readPlanFields(entry, readBuildings(buildings, "buildings"));
  else if (mayHoldPlan) facts.plan = planBeside(entry);
  const byType = own.structures.filter((holder) => !isList(holder));
  if (byType.length === 0) return facts;
  const structures = readBuildings(byType, "structures");
  if (facts.terrain || facts.plan) return { ...facts, structures };
  return { ...facts, plan: readPlanFields(room, structures) };
}

/** `key` is the name that the entry is filed under. */
export function entryPart(given: unknown, key?: string): RoomPart {
  if (!isRecord(given)) return { name: key, problem: mustBe("a room", "an object", given) };
  const entry = inOurCase(given);
  const { room, name, roomName } = entry;
  const ownName =
    nameOf(isRecord(room) ? inOurCase(room).name : room) ?? nameOf(name) ?? nameOf(roomName);
  return partOf(ownName ?? nameOf(key), () => readEntry(entry));
}
