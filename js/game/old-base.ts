import { ROOM_SIDE } from "../geometry";
import type { TerrainLike } from "../input/board";
import { readInteger } from "../input/values";
import type { BuildingsLike } from "../plan/plan";
import { type PlainRoom, readRoom } from "../plan/room";
import { readByStructure, readPlaces } from "../plan/values";
import { STRUCTURE_TYPES, TOP_LEVEL } from "../wasm/facts";
import type { Piece } from "./layout";
import { isLiveRoom, type LiveStructure, sitesIn, structuresIn } from "./live-room";
import { isStructureType, type Site, suitsGround } from "./rules";

/** A room as plain data, with what stands in it. */
export interface BuiltRoom extends PlainRoom {
  /** The controller's level. */
  readonly rcl: number;
  readonly structures?: BuildingsLike;
}

/** A `LiveRoom` or `BuiltRoom`, checked and copied. */
export interface OldBase {
  terrain: Uint8Array;
  /** 0 for a room that is not the player's. */
  level: number;
  structures: Piece[];
  sites: Piece[];
  suits: (site: Site) => boolean;
}

function piecesOf(found: readonly LiveStructure[]): Piece[] {
  const pieces: Piece[] = [];
  for (const { structureType, pos, my, store } of found) {
    if (!isStructureType(structureType)) continue;
    const isEmpty = store?.getUsedCapacity?.() === 0;
    pieces.push({ structureType, x: pos.x, y: pos.y, isForeign: my === false, isEmpty });
  }
  return pieces;
}

export function readOldBase(room: unknown): OldBase {
  const { terrain, mineral } = readRoom(room);
  const ground: TerrainLike = { get: (x, y) => terrain[y * ROOM_SIDE + x] };
  const suits = (site: Site) => suitsGround(site, ground, mineral ? [mineral] : []);
  if (isLiveRoom(room)) {
    const level = room.controller?.my ? room.controller.level : 0;
    // The game's own walls, around novice areas, cannot be demolished.
    const structures = piecesOf(structuresIn(room)).filter(
      (piece) => piece.structureType !== "constructedWall" || suits(piece),
    );
    return { terrain, suits, level, structures, sites: piecesOf(sitesIn(room)) };
  }
  const { rcl, structures: given = {} } = room as BuiltRoom;
  const lists = readByStructure(given, "room.structures", (list = [], name) =>
    readPlaces(list, name),
  );
  const structures: Piece[] = [];
  for (const structureType of STRUCTURE_TYPES) {
    for (const { x, y } of lists[structureType]) structures.push({ structureType, x, y });
  }
  const level = readInteger(rcl, "room.rcl", 1, TOP_LEVEL);
  return { terrain, suits, level, structures, sites: [] };
}
