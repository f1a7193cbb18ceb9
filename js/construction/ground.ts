import { ROOM_SIDE, WALL_BIT } from "../model/facts";
import { type Position, tileOf } from "../model/geometry";
import type { RoomData } from "../model/room";
import { type Site, suitsGround } from "../model/rules";

/** What never changes in a room. */
export interface Ground {
  room: RoomData;
  /** The terrain with walls under the controller, the sources and the minerals, which no creep crosses. */
  terrain: Uint8Array;
  /** Whether the game would accept the site if the room were empty. */
  suits(site: Site): boolean;
}

/** A seasonal world has more `minerals` than the one that a base mines. */
export function groundOf(room: RoomData, minerals: readonly Position[]): Ground {
  const natural = { get: (x: number, y: number) => room.terrain[y * ROOM_SIDE + x] };
  const terrain = room.terrain.slice();
  for (const at of [room.controller, ...room.sources, ...minerals]) terrain[tileOf(at)] |= WALL_BIT;
  return { room, terrain, suits: (site) => suitsGround(site, natural, minerals) };
}
