import { mustBe } from "../errors";
import { type Position, ROOM_SIZE } from "../model/geometry";
import { roomNameAt } from "../model/room-names";
import { readPlaces } from "./lists";
import { readRoomName } from "./remotes";
import { readRoomTerrain } from "./room";
import { readPosition } from "./tile-set";
import { checkCount, type Fields, isList, isObject } from "./values";

/** Thirty times the rooms of the largest official shard. */
const MOST_ROOMS = 1_000_000;

/** The room at some coordinates, not checked yet. */
export type RoomLookup = (at: Position) => Fields | undefined;

/** A room of a world, checked. */
export interface Neighbor {
  terrain: Uint8Array;
  controller: Position | undefined;
  sources: Position[];
  mineral: Position | undefined;
  obstacles: Position[];
}

export function readWorld(world: unknown): RoomLookup {
  const checked = (room: unknown, name: string) => {
    if (isObject(room)) return room;
    throw mustBe(name, "a room {name, terrain, controller, sources}", room);
  };
  if (typeof world === "function") {
    return (at) => {
      const room = (world as (name: string) => unknown)(roomNameAt(at));
      return room == null ? undefined : checked(room, `world("${roomNameAt(at)}")`);
    };
  }
  if (!isList(world))
    throw mustBe("world", "a list of rooms, or a function from a name to a room", world);
  checkCount(world.length, "world", MOST_ROOMS);
  const rooms = new Map<string, Fields>();
  world.forEach((item, index) => {
    const room = checked(item, `world[${index}]`);
    rooms.set(readRoomName(room.name, `world[${index}].name`), room);
  });
  return (at) => rooms.get(roomNameAt(at));
}

export const isOwned = ({ owner }: Fields) => Boolean(owner);
export const hasKeepers = ({ keeperLairs }: Fields) =>
  isList(keeperLairs) ? keeperLairs.length > 0 : Boolean(keeperLairs);

export function readNeighbor(room: Fields, at: Position): Neighbor {
  const name = `the world's ${roomNameAt(at)}`;
  const one = (key: string) =>
    room[key] == null ? undefined : readPosition(room[key], `${name}.${key}`, ROOM_SIZE);
  return {
    terrain: readRoomTerrain(room.terrain, `${name}.terrain`),
    controller: one("controller"),
    sources: readPlaces(room.sources ?? [], `${name}.sources`),
    mineral: one("mineral"),
    obstacles: readPlaces(room.obstacles ?? [], `${name}.obstacles`),
  };
}
