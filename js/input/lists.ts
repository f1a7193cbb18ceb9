import { mustBe } from "../errors";
import { membersOf, positionIn, readPosition, readTileSet } from "../input/tile-set";
import { checkCount, isList, readOptions } from "../input/values";
import { ROOM_SIDE, STRUCTURE_TYPES, type StructureType } from "../model/facts";
import { type Position, positionAt, ROOM_SIZE } from "../model/geometry";
import { type ByStructure, byStructure } from "../model/structures";

/** `read` gets undefined for a type that is left out. */
export function readByStructure<Value>(
  value: unknown,
  name: string,
  read: (value: unknown, name: string, type: StructureType) => Value,
): ByStructure<Value> {
  if (value === undefined) throw mustBe(name, "an object keyed by structure type", value);
  const given = readOptions(value, STRUCTURE_TYPES, name);
  return byStructure((type) => read(given[type], `${name}.${type}`, type));
}

function checkList(
  value: unknown,
  name: string,
  itemsAre: string,
  most?: number,
): asserts value is readonly unknown[] {
  if (!isList(value)) throw mustBe(name, `a list of ${itemsAre}`, value);
  checkCount(value.length, name, most);
}

export function readList<Item>(
  value: unknown,
  name: string,
  itemsAre: string,
  readItem: (item: unknown, name: string) => Item,
  most?: number,
): Item[] {
  checkList(value, name, itemsAre, most);
  const items: Item[] = [];
  for (let index = 0; index < value.length; index++)
    items.push(readItem(value[index], `${name}[${index}]`));
  return items;
}

/** Visits the items of a list, or any other value as the only one. */
export function forOneOrMany(
  value: unknown,
  name: string,
  visit: (item: unknown, name: string) => void,
  most?: number,
): void {
  if (isList(value)) readList(value, name, "items", visit, most);
  else visit(value, name);
}

export function readPlaces(value: unknown, name: string): Position[] {
  checkList(value, name, "positions {x, y}");
  const places: Position[] = [];
  for (let index = 0; index < value.length; index++) {
    // The name of an item is only put together for a message.
    const item = value[index];
    places.push(positionIn(item, ROOM_SIZE) ?? readPosition(item, `${name}[${index}]`, ROOM_SIZE));
  }
  return places;
}

export function readTiles(value: unknown, name: string): Position[] {
  return membersOf(readTileSet(value, name, ROOM_SIZE)).map((tile) => positionAt(tile, ROOM_SIDE));
}

export function readName(value: unknown, name: string): string | undefined {
  if (value == null) return undefined;
  if (typeof value !== "string") throw mustBe(name, "a string", value);
  return value;
}
