import { mustBe } from "../errors";
import type { RemoteBuilding, Remotes, RemoteSource } from "../model/colony";
import { type Position, ROOM_SIZE } from "../model/geometry";
import { coordinatesOf, roomNameAt } from "../model/room-names";
import { readList } from "./lists";
import { readPosition } from "./tile-set";
import { checkCount, isList, isObject, readInteger, readOptions } from "./values";

const MOST_COUNT = 1_000_000;
/** The limit of all roads and containers together. The mines of the longest `reach` have a few thousand. */
const MOST_SITES = 50_000;

export function readCoordinates(value: unknown, name: string): Position {
  const at = typeof value === "string" ? coordinatesOf(value) : undefined;
  if (at) return at;
  throw mustBe(name, 'a room\'s coordinates, such as "W1N1"', value);
}

/** Reads a room's name, and gives it as the game writes it. */
export const readRoomName = (value: unknown, name: string) =>
  roomNameAt(readCoordinates(value, name));

function readNumber(value: unknown, name: string): number {
  if (typeof value === "number" && Number.isFinite(value)) return value;
  throw mustBe(name, "a number", value);
}

function readSource(value: unknown, name: string): RemoteSource {
  if (!isObject(value)) throw mustBe(name, "a source from planRemotes", value);
  return {
    room: readRoomName(value.room, `${name}.room`),
    ...readPosition(value, name, ROOM_SIZE),
    container: readPosition(value.container, `${name}.container`, ROOM_SIZE),
    distance: readInteger(value.distance, `${name}.distance`, 0, MOST_COUNT),
    carryParts: readInteger(value.carryParts, `${name}.carryParts`, 0, MOST_COUNT),
    net: readNumber(value.net, `${name}.net`),
  };
}

function readBuilding(value: unknown, name: string): RemoteBuilding {
  const { x, y } = readPosition(value, name, ROOM_SIZE);
  const { source } = value as { source?: unknown };
  return source == null
    ? { x, y }
    : { x, y, source: readInteger(source, `${name}.source`, 0, MOST_COUNT) };
}

/** A checked copy. */
export function readRemotes(value: unknown): Remotes {
  if (!isObject(value) || !isObject(value.rooms) || isList(value.rooms))
    throw mustBe("remotes", "what planRemotes gave", value);
  checkCount(Object.keys(value.rooms).length, "remotes.rooms");
  let siteCount = 0;
  const rooms: Remotes["rooms"] = {};
  for (const [key, room] of Object.entries(value.rooms)) {
    const name = `remotes.rooms.${readRoomName(key, "a key of remotes.rooms")}.buildings`;
    const lists = readOptions(
      isObject(room) ? (room.buildings ?? null) : room,
      ["road", "container"],
      name,
    );
    const listOf = (type: string) =>
      readList(lists[type] ?? [], `${name}.${type}`, "positions {x, y}", readBuilding);
    const [road, container] = [listOf("road"), listOf("container")];
    siteCount += road.length + container.length;
    checkCount(siteCount, "the list of all roads and containers of remotes", MOST_SITES);
    rooms[readRoomName(key, name)] = { buildings: { road, container } };
  }
  return {
    net: readNumber(value.net, "remotes.net"),
    parts: readNumber(value.parts, "remotes.parts"),
    sources: readList(value.sources, "remotes.sources", "sources", readSource),
    rooms,
  };
}
