// Every format that is read: a test for its shape, and its reader. The first that fits takes the file.

import { describe, invalid } from "../errors";
import { type Fields, isList } from "../input/values";
import { byLevelPart, isByLevel } from "./by-level";
import { unreadable } from "./content";
import { isRecord, numberFrom, recordsOf, wordOf } from "./fields";
import { forEachJson, hasJson, MODULE_START, parseModule } from "./json";
import { jsonOfLinks, LINK_START } from "./link";
import { ROOM_NAME } from "./names";
import { PACKED_START, packedParts } from "./packed";
import { flatMap, partOf, type RoomPart } from "./parts";
import { isRoomOrPlan, roomOrPlanPart } from "./room-or-plan";
import {
  databaseParts,
  historyPart,
  inWorld,
  namedPart,
  objectParts,
  replyParts,
  terrainParts,
} from "./servers";
import { holdsTiles, TERRAIN_START, withKnownKeys, wordAmong } from "./spelling";
import { readAnyTerrain, TERRAIN_TYPES } from "./terrain";
import { readTextMaps } from "./text-map";

export const JSON_FORMAT = "screeps-bastion";
export const JSON_VERSION = 1;

/** A file's text, or a list or an object in it. */
type Given = string | readonly unknown[] | Fields;

interface Format<Shape = never> {
  fits(given: Shape): boolean;
  read(given: Shape): RoomPart[];
}

const formatOf =
  <Shape extends Given>(isShape: (given: Given) => given is Shape) =>
  (fits: Format<Shape>["fits"], read: Format<Shape>["read"]): Format<Given> => ({
    fits: (given) => isShape(given) && fits(given),
    read: (given) => read(given as Shape),
  });
const text = formatOf((given) => typeof given === "string");
const list = formatOf<readonly unknown[]>(isList);
const object = formatOf<Fields>(isRecord);

const matches = (pattern: RegExp) => (given: string) => pattern.test(given);
const refuse = (cause: string) => (): never => {
  throw unreadable(cause);
};

/** The start of a PNG, JPEG, GIF, WebP or PDF file, once it is decoded as text. */
const IMAGE_START = /^(?:\ufffdPNG|\ufffd{3}|GIF8[79]a|RIFF[^]{1,4}WEBP|%PDF-)/;
/** The start of a gzip or zip file, once it is decoded as text. */
// eslint-disable-next-line no-control-regex
const isArchive = (text: string) => /^(\x1f\ufffd|PK\x03\x04)/.test(text);
/** An SVG file, or the legend under a plan that was drawn as text. */
const DRAWN_PLAN = /<svg\b|## wall +~~ swamp/;

/** Throws if none of the values that `forEachValue` visits is of a known format. */
function documentParts(forEachValue: (visit: (value: unknown) => void) => void): RoomPart[] {
  const parts: RoomPart[] = [];
  forEachValue((value) => {
    for (const part of partsOfValue(value)) parts.push(part);
  });
  if (parts.length > 0) return parts;
  throw unreadable(
    "the JSON holds no room and no plan: " +
      "it has nothing under terrain, objects, rooms, collections, ticks, buildings or structures",
  );
}

const jsonParts = (json: string) => documentParts((visit) => forEachJson(json, visit));

function linkParts(links: string): RoomPart[] {
  return flatMap(Array.from(jsonOfLinks(links)), (json) => {
    if (hasJson(json)) return jsonParts(json);
    throw unreadable("the share link holds no plan of screeps-tools");
  });
}

/** A terrain as one text of digits, or as a list of its rows. */
const isTerrainDigits = (value: unknown) => {
  const start = isList(value) ? value[0] : value;
  return typeof start === "string" && TERRAIN_START.test(start);
};
const firstOf = ([first]: readonly unknown[]): Fields =>
  isRecord(first) ? withKnownKeys(first) : {};
const isTypedTile = (record: Fields) => ("x" in record || "pos" in record) && "type" in record;
const isListedRoom = (item: unknown) =>
  isRoomOrPlan(item) || (isRecord(item) && "objects" in withKnownKeys(item));

/** A highway, a keepers' room or the center between those: the game gives none a controller. */
function isUnclaimable({ controller, sources, keeperLairs }: Fields): boolean {
  return (
    controller === undefined &&
    isList(sources) &&
    (sources.length === 0 || sources.length > 2 || isList(keeperLairs))
  );
}

function listedParts(item: unknown, isAmongOthers: boolean): RoomPart[] {
  const parts = isRecord(item) ? partsOfValue(item) : [];
  if (!isRecord(item) || parts.length === 0) return [roomOrPlanPart(item)];
  const room = withKnownKeys(item);
  return room.controller === null || (isAmongOthers && isUnclaimable(room))
    ? inWorld(parts)
    : parts;
}

function isReply({ room, name, controller, terrain, objects }: Fields): boolean {
  const hasRecords = terrain == null ? isList(objects) : isList(terrain) && isRecord(terrain[0]);
  return hasRecords && (room ?? name ?? controller) == null;
}

/** The rooms under their names. One may be only its terrain. */
function namedRooms(rooms: Fields): [string, Fields][] {
  const isRoom = (room: unknown) =>
    isRoomOrPlan(room) || (isRecord(room) && "serial" in withKnownKeys(room));
  return Object.entries(rooms)
    .map(([name, room]) => [name, isTerrainDigits(room) ? { terrain: room } : room])
    .filter(
      (named): named is [string, Fields] => ROOM_NAME.test(String(named[0])) && isRoom(named[1]),
    );
}

/** Lists of walls and swamps, and nothing else that holds tiles. */
function isTerrainByType(record: Fields): boolean {
  const keys = Object.keys(record).filter((key) => holdsTiles(record[key]));
  return keys.length > 0 && keys.every((key) => wordAmong(key, TERRAIN_TYPES));
}

const FORMATS: Record<string, Format<Given>> = {
  image: text(
    matches(IMAGE_START),
    refuse("the file is a picture; give the room or the plan as text or JSON"),
  ),
  archive: text(isArchive, refuse("the file is a gzip or zip archive; unpack it first")),
  binary: text(
    (given) => given.slice(0, 2).includes("\0"),
    refuse("the file is binary, or UTF-16 without a byte-order mark; save it as UTF-8 text"),
  ),
  // JSON comes before the other texts, since a name inside it could look like any of them.
  json: text(matches(/^\s*[[{]\s*["[{]/), jsonParts),
  module: text(matches(MODULE_START), (code) => documentParts((visit) => visit(parseModule(code)))),
  drawnPlan: text(
    matches(DRAWN_PLAN),
    refuse(
      "the file is a picture of a plan, which hides terrain and levels and cannot be read back; " +
        "save the plan as json, tools, link or packed",
    ),
  ),
  jsonAmongLines: text(hasJson, jsonParts),
  shareLink: text(matches(LINK_START), linkParts),
  packedPlan: text(matches(PACKED_START), packedParts),
  textMap: text(() => true, readTextMaps),

  terrainDigits: list(
    ([first]) => !isRecord(first) && /^[["]*[0-3]/.test(JSON.stringify(first ?? null)),
    (digits) => [partOf(undefined, () => ({ terrain: readAnyTerrain(digits) }))],
  ),
  terrainTiles: list(
    (tiles) => isTypedTile(firstOf(tiles)) && /^(wall|swamp)s?$/.test(wordOf(firstOf(tiles).type)),
    (tiles) => terrainParts(recordsOf(tiles, "the list")),
  ),
  objects: list(
    (objects) => isTypedTile(firstOf(objects)),
    (objects) => objectParts(recordsOf(objects, "the list")),
  ),
  rooms: list(
    (rooms) => rooms.some(isListedRoom),
    (rooms) => flatMap(rooms, (room) => listedParts(room, rooms.length > 1)),
  ),

  laterVersion: object(
    ({ format, version }) => format === JSON_FORMAT && numberFrom(version) !== JSON_VERSION,
    ({ version }) => {
      throw unreadable(
        `the file has version ${describe(version)} of our JSON, but this release reads ` +
          `version ${JSON_VERSION}; update screeps-bastion`,
      );
    },
  ),
  database: object(
    ({ collections }) => isList(collections),
    ({ collections }) => databaseParts(collections as unknown[]),
  ),
  mapFile: object(
    ({ rooms }) => isList(rooms),
    ({ rooms }) => inWorld((rooms as unknown[]).map((room) => roomOrPlanPart(room))),
  ),
  reply: object(isReply, replyParts),
  roomOrPlan: object(
    (entry) =>
      isRoomOrPlan(entry) ||
      isRoomOrPlan(entry.room) ||
      isRoomOrPlan(entry.plan) ||
      isList(entry.objects),
    (entry) => [roomOrPlanPart(entry)],
  ),
  byLevel: object(isByLevel, (layout) => [byLevelPart(layout)]),
  mockupRoom: object(
    ({ serial }) => isTerrainDigits(serial),
    (room) => [roomOrPlanPart({ terrain: room.serial, ...room })],
  ),
  terrainByType: object(isTerrainByType, (terrain) => [roomOrPlanPart({ terrain })]),
  history: object(
    ({ ticks }) => isRecord(ticks),
    ({ room, ticks }) => [historyPart(room, ticks as Fields)],
  ),
  serverError: object(
    ({ error }) => error != null,
    ({ error }) => {
      throw invalid(`the server answered with the error ${describe(error)}`);
    },
  ),
  roomsByName: object(
    (rooms) => namedRooms(rooms).length > 0,
    (rooms) => namedRooms(rooms).map(([name, room]) => namedPart(name, room)),
  ),
};

const IN_ORDER = Object.values(FORMATS);

/** The parts of rooms that `given` holds. The list is empty if its format is unknown. */
export function partsIn(given: Given): RoomPart[] {
  return IN_ORDER.find((format) => format.fits(given))?.read(given) ?? [];
}

function partsOfValue(value: unknown): RoomPart[] {
  return isList(value) ? partsIn(value) : isRecord(value) ? partsIn(withKnownKeys(value)) : [];
}
