// Turns the game's rooms into those of a world.

import { mustBe } from "../errors";
import type { TerrainLike } from "../input/board";
import { readPlaces } from "../input/lists";
import { type RoomLookup, readWorld } from "../input/world";
import type { ScoutedRoom } from "../model/colony";
import { ROOM_SIDE } from "../model/facts";
import { type Position, positionAt, rangeBetween, tileOf } from "../model/geometry";
import { roomNameAt } from "../model/room-names";
import { roomInSight } from "./host";
import {
  creepsIn,
  isLiveRoom,
  type LiveRoom,
  type LiveStructure,
  mineralIn,
  sitesIn,
  sourcesIn,
  structuresIn,
} from "./live-room";

declare const Game:
  | { rooms?: Record<string, LiveRoom>; map?: { getRoomTerrain?(name: string): TerrainLike } }
  | undefined;

/** The invaders' name. Their cores reserve a room only until they are destroyed. */
export const INVADER = "Invader";
/** The game's `EVENT_HARVEST`. */
const HARVEST = 5;
/** The structures that creeps walk over, and those that a scouted room names in fields of their own. */
const NO_OBSTACLES = ["road", "container", "extractor", "controller", "keeperLair"];

interface Holder {
  readonly username?: string;
  readonly ticksToEnd?: number;
}

export const reservationOf = ({ controller }: LiveRoom) =>
  (controller as { reservation?: Holder } | undefined)?.reservation;

export function holdersOf(room: LiveRoom): Pick<ScoutedRoom, "owner" | "reservedBy"> {
  const { owner, my } = (room.controller ?? {}) as { owner?: Holder; my?: boolean };
  if (owner ?? my) return { owner: owner?.username ?? "me" };
  const reservedBy = reservationOf(room)?.username;
  return reservedBy ? { reservedBy } : {};
}

/** Whether that is the name of another player. Outside the game, nobody is known to be one. */
export function isRival(username: unknown): boolean {
  if (!username || username === INVADER || typeof Game === "undefined") return false;
  for (const name in Game.rooms) {
    if (Game.rooms[name].controller?.my) return username !== holdersOf(Game.rooms[name]).owner;
  }
  return false;
}

function blocks({ structureType, my, isPublic }: LiveStructure): boolean {
  if (structureType === "rampart") return my === false && !isPublic;
  return !NO_OBSTACLES.includes(structureType);
}

/** The tiles that structures, and the player's sites, close to the player's creeps. */
export function obstaclesIn(room: LiveRoom): Position[] {
  const ownSites = sitesIn(room).filter(({ my }) => my);
  const blocking = structuresIn(room).concat(ownSites).filter(blocks);
  return Array.from(new Set(blocking.map(({ pos }) => tileOf(pos))))
    .sort((one, other) => one - other)
    .map((tile) => positionAt(tile, ROOM_SIDE));
}

/** The terrain of any room of the game. */
export const terrainOf = (name: string) =>
  (roomInSight(name)?.getTerrain() ?? Game?.map?.getRoomTerrain?.(name)) as TerrainLike;

/** Whether one of the player's creeps harvested the source on this tile in the last tick. */
export function isHarvested(room: LiveRoom, source: Position): boolean {
  // A creep may have stepped on since.
  const near = creepsIn(room).filter(({ my, pos }) => my && rangeBetween(pos, source) <= 2);
  if (near.length === 0) return false;
  type Event = { event: number; objectId: string; data?: { targetId?: string } };
  const { id } = (sourcesIn(room).find((each) => {
    return tileOf(readPlaces([each], "a source")[0]) === tileOf(source);
  }) ?? {}) as { id?: string };
  return (room as LiveRoom & { getEventLog(): Event[] })
    .getEventLog()
    .some(
      ({ event, objectId, data }) =>
        event === HARVEST && data?.targetId === id && near.some((creep) => creep.id === objectId),
    );
}

/** The few facts to remember of a room in sight, as a room of a `world`. */
export function scoutRoom(room: LiveRoom): ScoutedRoom {
  if (!isLiveRoom(room)) throw mustBe("room", "a Room of the game", room);
  const [controller] = readPlaces(room.controller ? [room.controller] : [], "the controller");
  const [mineral] = readPlaces([mineralIn(room)].filter(Boolean), "the mineral");
  const holders = holdersOf(room);
  const keeperLairs = readPlaces(
    structuresIn(room).filter(({ structureType }) => structureType === "keeperLair"),
    "the keeper lairs",
  );
  const obstacles = holders.owner && !room.controller?.my ? [] : obstaclesIn(room);
  return {
    name: room.name,
    ...(controller && { controller }),
    sources: readPlaces(sourcesIn(room), "the sources"),
    ...(mineral && { mineral }),
    ...(keeperLairs.length > 0 && { keeperLairs }),
    ...holders,
    ...(obstacles.length > 0 && { obstacles }),
  };
}

/** Looks the rooms of a world up as plain data. A room that lacks its terrain gets the game's. */
export function roomLookupOf(world: unknown): RoomLookup {
  const roomAt = readWorld(world);
  return (at) => {
    const room = roomAt(at);
    if (isLiveRoom(room)) return { ...scoutRoom(room), terrain: room.getTerrain() };
    if (!room || room.terrain != null || typeof Game === "undefined") return room;
    return { ...room, terrain: Game.map?.getRoomTerrain?.(roomNameAt(at)) };
  };
}

/** `roomLookupOf`, without the rooms that a rival has reserved, since those take no site. */
export function openRoomsOf(world: unknown): RoomLookup {
  const roomAt = roomLookupOf(world);
  return (at) => {
    const room = roomAt(at);
    return isRival(room?.reservedBy) ? undefined : room;
  };
}
