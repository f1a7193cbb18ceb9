import { describe, invalid, mustBe } from "../errors";
import { isLiveRoom, type LiveRoom, mineralIn, sourcesIn } from "../game/live-room";
import { type Place, type Position, ROOM_SIDE, ROOM_SIZE } from "../geometry";
import { readTerrain, type TerrainLike } from "../input/board";
import type { CostMatrixLike } from "../input/cost-matrix";
import { readPosition, type TileSet } from "../input/tile-set";
import { isBytes, isObject } from "../input/values";
import { MOST_SOURCES } from "../wasm/facts";
import { readName, readPlaces } from "./values";

/** A `Room` of the game, or the same facts as plain data. */
export type RoomLike = LiveRoom | PlainRoom;

export interface PlainRoom {
  /** Any text. */
  readonly name?: string;
  /** A `Room.Terrain`, a terrain string or buffer, or the walls as a tile set or `CostMatrix`. */
  readonly terrain: TerrainLike | string | TileSet | CostMatrixLike;
  readonly controller: Place;
  /** One to four. */
  readonly sources: readonly Place[];
  readonly mineral?: Place | null;
}

/** A `RoomLike`, checked and copied. */
export interface RoomData {
  name: string | undefined;
  terrain: Uint8Array;
  controller: Position;
  sources: Position[];
  mineral: Position | undefined;
}

const ROOM_TILES = ROOM_SIDE * ROOM_SIDE;

function readRoomTerrain(terrain: unknown): Uint8Array {
  if (terrain == null) {
    throw mustBe("room.terrain", "a Room.Terrain, a terrain string or a buffer", terrain);
  }
  if ((typeof terrain === "string" || isBytes(terrain)) && terrain.length !== ROOM_TILES) {
    throw invalid(`room.terrain has ${terrain.length} tiles, but a room has ${ROOM_TILES}`);
  }
  return new Uint8Array(readTerrain(terrain, "room.terrain", ROOM_SIZE));
}

function factsOf(room: LiveRoom): PlainRoom {
  const { name, controller } = room;
  if (!controller)
    throw invalid(`room ${describe(name)} has no controller, so no base can stand in it`);
  const mineral = mineralIn(room);
  return { name, terrain: room.getTerrain(), controller, sources: sourcesIn(room), mineral };
}

export function readRoom(given: unknown): RoomData {
  const room: unknown = isLiveRoom(given) ? factsOf(given) : given;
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
