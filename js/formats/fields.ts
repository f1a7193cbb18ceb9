// Names, numbers and positions, in each way that files spell them.

import { invalid, mustBe } from "../errors";
import { readList } from "../input/lists";
import { readPosition } from "../input/tile-set";
import { type Fields, isList, isObject, readInteger } from "../input/values";
import { ROOM_SIDE, STRUCTURE_TYPES, type StructureType, TOP_LEVEL } from "../model/facts";
import { type Position, ROOM_SIZE, showPosition } from "../model/geometry";
import { type Mineral, withoutUndefined } from "./parts";
import { normalForm, withKnownKeys, wordAmong } from "./spelling";

export const MINERAL_TYPES = ["H", "O", "U", "L", "K", "Z", "X", "T"];

export function isRecord(value: unknown): value is Fields {
  return isObject(value) && !isList(value);
}

/** A keyword, whatever its case and the space around it. */
export function wordOf(value: unknown): string {
  return typeof value === "string" ? value.trim().toLowerCase() : "";
}

/** The type that `word` means, also as a plural or as the game's `STRUCTURE_SPAWN` and `StructureSpawn`. */
export function structureTypeOf(word: string): StructureType | undefined {
  const stem = normalForm(word).replace(/^structurewall$/, "constructedwall");
  return wordAmong(stem.replace(/^structure/, "").replace(/ies$/, "y"), STRUCTURE_TYPES);
}

/** A number that was saved as a string becomes one again. */
export function numberFrom(value: unknown): unknown {
  return typeof value === "string" && /^-?\d+(\.\d+)?$/.test(value.trim()) ? Number(value) : value;
}

/** Level 0, that of a room without an owner, counts as none. */
export function readLevel(value: unknown, name: string): number | undefined {
  return readInteger(numberFrom(value ?? 0), name, 0, TOP_LEVEL) || undefined;
}

function readCoordinate(value: unknown, name: string): number {
  return readInteger(numberFrom(value), name, 0, ROOM_SIDE - 1);
}

/** Takes `{x, y}`, `{pos: {x, y}}`, `[x, y]` and `"x-y"`. */
export function readTile(value: unknown, name: string): Position {
  const given = isRecord(value) && value.x === undefined ? withKnownKeys(value) : value;
  let place = isRecord(given) && isRecord(given.pos) ? withKnownKeys(given.pos) : given;
  if (typeof place === "string")
    place = /^\s*(\d+) *[-,] *(\d+)\s*$/.exec(place)?.slice(1) ?? place;
  if (isList(place) && place.length === 2) place = { x: place[0], y: place[1] };
  if (isRecord(place)) {
    place = { x: readCoordinate(place.x, `${name}.x`), y: readCoordinate(place.y, `${name}.y`) };
  }
  return readPosition(place, name, ROOM_SIZE);
}

/** A list, maybe wrapped in `pos`, or an only item, as PowerShell writes a list of one. */
export function readMany<Item>(
  value: unknown,
  name: string,
  readItem: (item: unknown, name: string) => Item,
  most?: number,
): Item[] {
  const wrapped = isRecord(value) ? withKnownKeys(value).pos : undefined;
  const list = isList(wrapped) ? wrapped : (value ?? []);
  const isPair = isList(list) && list.length === 2 && typeof numberFrom(list[0]) === "number";
  if (isRecord(list) || isPair) return [readItem(list, name)];
  return readList(list, name, "positions {x, y}", readItem, most);
}

/** A list of objects, with their keys as we spell them. They may be a world's, so only the file's size limits them. */
export function recordsOf(value: unknown, name: string): Fields[] {
  const readRecord = (item: unknown, itemName: string) => {
    if (isRecord(item)) return withKnownKeys(item);
    throw mustBe(itemName, "an object", item);
  };
  return readMany(value, name, readRecord, Infinity);
}

export function readMineral(value: unknown, name: string, type?: unknown): Mineral {
  const given = wordOf(
    type ?? (isRecord(value) ? withKnownKeys(value).mineralType : undefined),
  ).toUpperCase();
  const mineralType = MINERAL_TYPES.includes(given) ? given : undefined;
  return withoutUndefined({ ...readTile(value, name), mineralType });
}

export function distinct<Tile extends Position>(tiles: Tile[]): Tile[] {
  const seen = new Set<string>();
  return tiles.filter((tile) => seen.size < seen.add(showPosition(tile)).size);
}

/** The one distinct tile, if any. Two throw an error, in which the plural `kinds` names them. */
export function onlyOne<Tile extends Position>(tiles: Tile[], kinds: string): Tile | undefined {
  const [first, second] = tiles.length > 1 ? distinct(tiles) : tiles;
  if (!second) return first;
  throw invalid(
    `there are ${kinds} at both ${showPosition(first)} and ${showPosition(second)}; keep one`,
  );
}

/** The mineral that a base mines. A seasonal world has thorium as a second one. */
export function onlyMineral(minerals: Mineral[]): Mineral | undefined {
  const thorium = minerals.filter(({ mineralType }) => mineralType === "T").map(showPosition);
  const ordinary = minerals.filter((mineral) => !thorium.includes(showPosition(mineral)));
  return onlyOne(ordinary.length > 0 ? ordinary : minerals, "minerals");
}

/** A player, as a name, an id or the game's `{username}`. */
export function ownerOf(value: unknown): string | undefined {
  if (!value) return undefined;
  const name = isRecord(value) ? value.username : value;
  return typeof name === "string" ? name : "somebody";
}
