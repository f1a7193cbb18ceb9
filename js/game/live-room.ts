// What this package uses of the game's objects. The types fit @types/screeps without needing it.

import type { TerrainLike } from "../input/board";
import { isObject } from "../input/values";
import type { Place, Position } from "../model/geometry";

/** The game's `Room`. */
export interface LiveRoom {
  readonly name: string;
  readonly controller?:
    | {
        readonly pos: Readonly<Position>;
        readonly level: number;
        readonly progress?: number;
        readonly my?: boolean;
        readonly safeMode?: number | undefined;
      }
    | undefined;
  getTerrain(): TerrainLike;
  /** `never` lets the game's overloads fit. */
  find(type: never): readonly unknown[];
}

/** A structure or a construction site. Roads, walls and containers have no `my`. */
export interface LiveStructure {
  readonly structureType: string;
  readonly pos: Readonly<Position>;
  readonly my?: boolean;
  readonly id?: string;
  readonly store?: { getUsedCapacity?(): number | null };
  readonly hits?: number;
  readonly hitsMax?: number;
  /** The energy that has gone into a construction site, and that it takes in all. */
  readonly progress?: number;
  readonly progressTotal?: number;
  readonly spawning?: unknown;
  readonly isPublic?: boolean;
}

// The game's FIND constants, which are missing outside it.
const CREEPS = 101;
const HOSTILE_CREEPS = 103;
const SOURCES = 105;
const STRUCTURES = 107;
const CONSTRUCTION_SITES = 111;
const MINERALS = 116;
const NUKES = 117;

export function isLiveRoom(value: unknown): value is LiveRoom {
  return (
    isObject(value) && typeof value.find === "function" && typeof value.getTerrain === "function"
  );
}

function find<Found>(room: LiveRoom, type: number): readonly Found[] {
  return room.find(type as never) as readonly Found[];
}

export const sourcesIn = (room: LiveRoom) => find<Place>(room, SOURCES);
export const mineralsIn = (room: LiveRoom) =>
  find<Place & { mineralType?: string }>(room, MINERALS);
/** The one that a base mines: a seasonal world has thorium beside it. */
export function mineralIn(room: LiveRoom): Place | undefined {
  const minerals = mineralsIn(room);
  return minerals.find(({ mineralType }) => mineralType !== "T") ?? minerals[0];
}
/** Every player's, and the controller. */
export const structuresIn = (room: LiveRoom) => find<LiveStructure>(room, STRUCTURES);
export const nukesIn = (room: LiveRoom) => find<Place>(room, NUKES);
export const sitesIn = (room: LiveRoom) => find<LiveStructure>(room, CONSTRUCTION_SITES);
type Occupant = {
  readonly id?: string;
  readonly my?: boolean;
  readonly name: string;
  readonly pos: Readonly<Position>;
};

export const creepsIn = (room: LiveRoom) => find<Occupant>(room, CREEPS);

type Hostile = Occupant & {
  readonly owner?: { readonly username?: string };
  readonly body: readonly { readonly type: string }[];
};

export const hostilesIn = (room: LiveRoom) => find<Hostile>(room, HOSTILE_CREEPS);

export function creepsOn(room: LiveRoom, { x, y }: Position): readonly Occupant[] {
  type Looking = LiveRoom & { lookForAt(type: string, x: number, y: number): Occupant[] };
  return (room as Looking).lookForAt("creep", x, y);
}
