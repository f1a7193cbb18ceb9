import { invalid, mustBe } from "../errors";
import { readTerrain, type TerrainLike } from "../input/board";
import type { CostMatrixLike } from "../input/cost-matrix";
import { readPosition, type TileSet } from "../input/tile-set";
import { isBytes, isObject } from "../input/values";
import { MOST_SOURCES } from "../model/facts";
import { type Place, ROOM_SIZE, ROOM_TILES } from "../model/geometry";
import type { RoomData } from "../model/room";
import { readName, readPlaces } from "./lists";

export interface PlainRoom {
  /** The room's name, which may be any text. */
  readonly name?: string;
  /** A `Room.Terrain`, a terrain string or buffer, or the walls as a tile set or `CostMatrix`. */
  readonly terrain: TerrainLike | string | TileSet | CostMatrixLike;
  readonly controller: Place;
  /** One to four sources. */
  readonly sources: readonly Place[];
  readonly mineral?: Place | null;
  /** For `planRemotes` alone: the tiles that something off the plan blocks. */
  readonly obstacles?: readonly Place[];
}

export function readRoomTerrain(terrain: unknown, name = "room.terrain"): Uint8Array {
  if (terrain == null) {
    throw mustBe(name, "a Room.Terrain, a terrain string or a buffer", terrain);
  }
  if ((typeof terrain === "string" || isBytes(terrain)) && terrain.length !== ROOM_TILES) {
    throw invalid(`${name} has ${terrain.length} tiles, but a room has ${ROOM_TILES}`);
  }
  return new Uint8Array(readTerrain(terrain, name, ROOM_SIZE));
}

export function readRoom(room: unknown): RoomData {
  if (!isObject(room))
    throw mustBe("room", "a Room, or an object {terrain, controller, sources}", room);
  const terrain = readRoomTerrain(room.terrain);
  const sources = readPlaces(room.sources, "room.sources");
  if (sources.length === 0 || sources.length > MOST_SOURCES) {
    throw mustBe("room.sources", `a list of 1 to ${MOST_SOURCES} positions`, sources);
  }
  const { mineral } = room;
  return {
    name: readName(room.name, "room.name"),
    terrain,
    controller: readPosition(room.controller, "room.controller", ROOM_SIZE),
    sources,
    mineral: mineral == null ? undefined : readPosition(mineral, "room.mineral", ROOM_SIZE),
  };
}
