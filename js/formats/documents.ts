// Tells what a JSON value is from its keys, and reads the rooms and plans in it.

import { describe, invalid, mustBe } from "../errors";
import { type Fields, isList } from "../input/values";
import type { Position } from "../model/geometry";
import { unreadable } from "./content";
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
  ROOM_NAME,
  unquoted,
  wordOf,
} from "./fields";
import { type Mineral, partOf, type RoomFacts, type RoomPart, withoutUndefined } from "./findings";
import { readObjects } from "./objects";
import { readBuildings, readPlanFields } from "./plans";
import { readAnyTerrain, readTerrainList, readTerrainTiles } from "./terrain";

export const JSON_FORMAT = "screeps-bastion";
export const JSON_VERSION = 1;

const ROOM_KEYS = ["terrain", "controller", "sources", "buildings", "structures", "roomFeatures"];

const isRoomOrPlan = (value: unknown): boolean =>
  isRecord(value) && ROOM_KEYS.some((key) => value[key] != null);

function recordsOf(value: unknown, name: string): Fields[] {
  return readMany(value, name, (item, itemName) => {
    if (isRecord(item)) return item;
    throw mustBe(itemName, "an object", item);
  });
}

/** The controller, sources and mineral, from the room itself and from a tool's lists by type. */
function readFeatures(room: Fields, lists: unknown[]): RoomFacts {
  const own = { controller: room.controller, sources: room.sources, mineral: room.mineral };
  let controllers: Position[] = [];
  let sources: Position[] | undefined;
  let minerals: Mineral[] = [];
  for (const holder of [own, ...lists].filter(isRecord)) {
    for (const [key, value] of Object.entries(holder)) {
      if (value == null) continue;
      const word = wordOf(key);
      if (word === "controller") controllers = controllers.concat(readMany(value, word, readTile));
      else if (word === "source" || word === "sources") {
        sources = readMany(value, word, readTile).concat(sources ?? []);
      } else if (word === "mineral" || MINERAL_TYPES.includes(word.toUpperCase())) {
        const type = word === "mineral" ? undefined : word;
        const read = (item: unknown, name: string) => readMineral(item, name, type);
        minerals = minerals.concat(readMany(value, "mineral", read));
      }
    }
  }
  const controller = onlyOne(controllers, "controllers");
  return { controller, sources, mineral: onlyMineral(minerals) };
}

/** A room, a plan, or both: ours, one of a map file, or another tool's. */
function readEntry(entry: Fields): RoomFacts {
  const room = isRecord(entry.room) ? entry.room : entry;
  const { roomFeatures, buildings } = entry;
  const { terrain, objects, structures } = room;
  const facts: RoomFacts = {
    ...readFeatures(room, [roomFeatures, buildings, structures]),
    ...(objects != null && withoutUndefined(readObjects(recordsOf(objects, "objects")))),
  };
  facts.rcl ??= readLevel(room.rcl, "rcl");
  facts.owner ??= ownerOf(room.owner);
  if (isList(room.keeperLairs))
    facts.keeperLairs = readMany(room.keeperLairs, "keeperLairs", readTile);
  if (terrain != null) facts.terrain = readAnyTerrain(terrain);
  else if (isRecord(roomFeatures)) facts.terrain = readTerrainTiles(roomFeatures, "roomFeatures");

  if (buildings != null) facts.plan = readPlanFields(entry);
  if (structures == null) return facts;
  if (facts.terrain || facts.plan) facts.structures = readBuildings(structures, "structures");
  else facts.plan = readPlanFields(room, "structures");
  return facts;
}

function entryPart(entry: unknown, key?: string): RoomPart {
  if (!isRecord(entry)) return { name: key, problem: mustBe("a room", "an object", entry) };
  const { room, name, roomName } = entry;
  const ownName = nameOf(isRecord(room) ? room.name : room) ?? nameOf(name) ?? nameOf(roomName);
  return partOf(ownName ?? nameOf(key), () => readEntry(entry));
}

/** Reads records that each name their room, as one part for each room. */
function partsByRoom(records: Fields[], read: (records: Fields[]) => RoomFacts): RoomPart[] {
  const rooms = new Map<string | undefined, Fields[]>();
  for (const record of records) {
    const name = nameOf(record.room);
    const others = rooms.get(name);
    if (others) others.push(record);
    else rooms.set(name, [record]);
  }
  return Array.from(rooms, ([name, ofRoom]) => partOf(name, () => read(ofRoom)));
}

function terrainParts(records: Fields[]): RoomPart[] {
  if (records.some((record) => "terrain" in record)) {
    return records.map(({ room, terrain }) =>
      partOf(nameOf(room), () => ({ terrain: readAnyTerrain(terrain) })),
    );
  }
  return partsByRoom(records, (tiles) => ({ terrain: readTerrainList(tiles) }));
}

function inWorld(parts: RoomPart[]): RoomPart[] {
  for (const part of parts) part.isInWorld = true;
  return parts;
}

function databaseParts(collections: readonly unknown[]): RoomPart[] {
  const recordsIn = (name: string) => {
    const collection = collections.filter(isRecord).find((other) => other.name === name);
    if (!isList(collection?.data)) throw invalid(`the database has no collection "${name}"`);
    // A power creep that is not spawned is an object in no room.
    return collection.data.filter(isRecord).filter(({ room }) => room != null);
  };
  const terrain = terrainParts(recordsIn("rooms.terrain"));
  return inWorld(terrain.concat(partsByRoom(recordsIn("rooms.objects"), readObjects)));
}

/** A highway, a keepers' room or the center between those: the game gives none a controller. */
function isWilderness({ controller, sources, keeperLairs }: Fields): boolean {
  return (
    controller === undefined &&
    isList(sources) &&
    (sources.length === 0 || sources.length > 2 || isList(keeperLairs))
  );
}

function listParts(list: readonly unknown[]): RoomPart[] {
  const first = list[0];
  if (typeof first === "number" || typeof first === "string" || isList(first)) {
    const isTerrain = /^[0-3]/.test(JSON.stringify(first).replace(/^[["]+/, ""));
    return isTerrain ? [partOf(undefined, () => ({ terrain: readAnyTerrain(list) }))] : [];
  }
  if (isRecord(first) && "x" in first && "type" in first) {
    const records = recordsOf(list, "the list");
    const isTerrain = ["wall", "swamp"].includes(wordOf(first.type));
    return isTerrain ? terrainParts(records) : partsByRoom(records, readObjects);
  }
  if (!list.some((item) => isRoomOrPlan(item) || (isRecord(item) && "objects" in item))) return [];
  const parts: RoomPart[] = [];
  for (const item of list) {
    const found = isRecord(item) ? readDocument(item) : [];
    if (isRecord(item) && (item.controller === null || (list.length > 1 && isWilderness(item))))
      inWorld(found);
    for (const part of found.length > 0 ? found : [entryPart(item)]) parts.push(part);
  }
  return parts;
}

function checkVersion({ format, version }: Fields): void {
  if (format !== JSON_FORMAT || unquoted(version) === JSON_VERSION) return;
  throw unreadable(
    `the file has version ${describe(version)} of our JSON, but this release reads ` +
      `version ${JSON_VERSION}; update screeps-bastion`,
  );
}

/** Gives no parts for a value of no known format. */
export function readDocument(value: unknown): RoomPart[] {
  if (isList(value)) return listParts(value);
  if (!isRecord(value)) return [];
  checkVersion(value);
  const { error, collections, rooms, terrain, objects } = value;
  if (isList(collections)) return databaseParts(collections);
  if (isList(rooms)) return inWorld(rooms.map((room) => entryPart(room)));

  const isReply = ["room", "name", "controller"].every((key) => value[key] == null);
  const hasTerrain = isList(terrain) && isRecord(terrain[0]);
  if (isReply && (hasTerrain || (terrain == null && isList(objects)))) {
    const parts = hasTerrain ? terrainParts(recordsOf(terrain, "terrain")) : [];
    const records = recordsOf(objects, "objects");
    if (!hasTerrain && records.length === 0) return [{ name: undefined, sources: [] }];
    return parts.concat(partsByRoom(records, readObjects));
  }
  if (isRoomOrPlan(value) || isRoomOrPlan(value.room) || isList(objects)) return [entryPart(value)];
  if (error != null) throw invalid(`the server answered with the error ${describe(error)}`);

  const named = Object.keys(value).filter((key) => ROOM_NAME.test(key) && isRoomOrPlan(value[key]));
  return named.map((key) => entryPart(value[key], key));
}
