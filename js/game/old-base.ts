import type { TerrainLike } from "../input/board";
import { readByStructure, readPlaces } from "../input/lists";
import { type PlainRoom, readRoom } from "../input/room";
import { readInteger } from "../input/values";
import { ROOM_SIDE, STRUCTURE_TYPES, TOP_LEVEL, WALL_BIT } from "../model/facts";
import { tileOf } from "../model/geometry";
import type { BuildingsLike } from "../model/plan";
import type { RoomData } from "../model/room";
import { type Site, suitsGround } from "../model/rules";
import { isStructureType } from "../model/structures";
import type { Piece } from "./floor";
import { plainRoomOf, type RoomLike } from "./rooms";
import {
  isLiveRoom,
  type LiveRoom,
  type LiveStructure,
  mineralsIn,
  sitesIn,
  structuresIn,
} from "./live-room";

/** A room as plain data, with what stands in it. */
export interface BuiltRoom extends PlainRoom {
  /** The controller's level. */
  readonly rcl: number;
  readonly structures?: BuildingsLike;
}

/** What never changes in a room. */
export interface Ground {
  room: RoomData;
  /** With walls under the controller, the sources and the minerals, which no creep can cross. */
  terrain: Uint8Array;
  suits: (site: Site) => boolean;
}

/** A `LiveRoom` or `BuiltRoom`, checked and copied. */
export interface OldBase extends Ground {
  /** 0 for a room that is not the player's. */
  level: number;
  structures: Piece[];
  sites: Piece[];
}

/** A piece with the game's object, which is good for this tick. */
export interface LivePiece extends Piece {
  object: LiveStructure;
}

export function readGround(given: unknown): Ground {
  const room = readRoom(plainRoomOf(given as RoomLike));
  const places = isLiveRoom(given) ? mineralsIn(given) : room.mineral ? [room.mineral] : [];
  const minerals = readPlaces(places, "the minerals");
  const natural: TerrainLike = { get: (x, y) => room.terrain[y * ROOM_SIDE + x] };
  const terrain = room.terrain.slice();
  for (const at of [room.controller, ...room.sources, ...minerals]) terrain[tileOf(at)] |= WALL_BIT;
  return { room, terrain, suits: (site) => suitsGround(site, natural, minerals) };
}

function piecesOf(found: readonly LiveStructure[], isSite: boolean): LivePiece[] {
  const pieces: LivePiece[] = [];
  for (const object of found) {
    const { structureType, pos, my, isPublic } = object;
    if (!isStructureType(structureType)) continue;
    pieces.push({
      structureType,
      x: pos.x,
      y: pos.y,
      isForeign: my === false,
      isPublic,
      isSite,
      object,
    });
  }
  return pieces;
}

/** Without the game's own walls, around novice areas, which cannot be demolished. */
export function piecesIn(room: LiveRoom, { suits }: Ground) {
  const structures = piecesOf(structuresIn(room), false).filter(
    (piece) => piece.structureType !== "constructedWall" || suits(piece),
  );
  return { structures, sites: piecesOf(sitesIn(room), true) };
}

export function readOldBase(room: unknown): OldBase {
  const ground = readGround(room);
  if (isLiveRoom(room)) {
    const { structures, sites } = piecesIn(room, ground);
    for (const piece of structures) piece.isEmpty = piece.object.store?.getUsedCapacity?.() === 0;
    return { ...ground, level: room.controller?.my ? room.controller.level : 0, structures, sites };
  }
  const { rcl, structures: given = {} } = room as BuiltRoom;
  const lists = readByStructure(given, "room.structures", (list = [], name) =>
    readPlaces(list, name),
  );
  const structures: Piece[] = [];
  for (const structureType of STRUCTURE_TYPES) {
    for (const { x, y } of lists[structureType]) structures.push({ structureType, x, y });
  }
  return { ...ground, level: readInteger(rcl, "room.rcl", 1, TOP_LEVEL), structures, sites: [] };
}
