// Turns the game's rooms into those of a world.

import { mustBe } from "../errors";
import { readPlaces } from "../input/lists";
import { type RoomLookup, readWorld } from "../input/world";
import type { ScoutedRoom } from "../model/colony";
import { roomNameAt } from "../model/room-names";
import { isLiveRoom, type LiveRoom, mineralIn, sourcesIn, structuresIn } from "./live-room";

declare const Game: { map?: { getRoomTerrain?(name: string): unknown } } | undefined;

interface Holder {
  readonly username?: string;
}

export function holdersOf({ controller }: LiveRoom): Pick<ScoutedRoom, "owner" | "reservedBy"> {
  const { owner, reservation, my } = (controller ?? {}) as {
    owner?: Holder;
    reservation?: Holder;
    my?: boolean;
  };
  if (owner ?? my) return { owner: owner?.username ?? "me" };
  return reservation?.username ? { reservedBy: reservation.username } : {};
}

/** The few facts to remember of a room in sight, as a room of a `world`. */
export function scoutRoom(room: LiveRoom): ScoutedRoom {
  if (!isLiveRoom(room)) throw mustBe("room", "a Room of the game", room);
  const tilesOf = (type: string) =>
    readPlaces(
      structuresIn(room).filter(({ structureType }) => structureType === type),
      type,
    );
  const [controller] = readPlaces(room.controller ? [room.controller] : [], "the controller");
  const [mineral] = readPlaces([mineralIn(room)].filter(Boolean), "the mineral");
  const holders = holdersOf(room);
  const keeperLairs = tilesOf("keeperLair");
  const obstacles = holders.owner ? [] : [...tilesOf("constructedWall"), ...tilesOf("portal")];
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
