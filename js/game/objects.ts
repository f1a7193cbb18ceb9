// The game's objects that the live base hands out and takes. A bot with @types/screeps gets its types,
// since these declarations merge with those.

import type { RoomTile } from "../model/colony";
import type { Position } from "../model/geometry";
import type { LiveStructure } from "./live-room";

/* eslint-disable @typescript-eslint/no-empty-object-type */
declare global {
  interface ConstructionSite {}
  interface RoomPosition {}
  interface Structure {}
  interface StructureContainer {}
  interface StructureExtension {}
  interface StructureLab {}
  interface StructureLink {}
  interface StructureSpawn {}
}

interface EnergyStore {
  readonly energy?: number;
  getFreeCapacity(resource: never): number | null;
}

/** What this package uses of the game's `Creep`. */
export interface LiveCreep {
  readonly name: string;
  readonly pos: Readonly<Position> & { readonly roomName?: string };
  readonly store: EnergyStore;
  readonly fatigue?: number;
  readonly spawning?: boolean;
  move(direction: never): number;
  transfer(target: never, resource: never): number;
  withdraw(target: never, resource: never): number;
}

type Holder = { readonly store?: unknown };

export const energyIn = ({ store }: Holder) => (store as EnergyStore).energy ?? 0;

/** The game's figure is negative in an extension of a room that has lost a level. */
export const energyLackedBy = ({ store }: Holder) =>
  Math.max((store as EnergyStore).getFreeCapacity("energy" as never) ?? 0, 0);

declare const Game: { getObjectById(id: string): unknown };

export const objectWithId = (id: string | undefined) =>
  (id === undefined ? undefined : (Game.getObjectById(id) ?? undefined)) as
    LiveStructure | undefined;

declare const RoomPosition: new (x: number, y: number, roomName: string) => RoomPosition;

/** Also for a room that is out of sight. */
export const roomPositionOf = ({ x, y, room }: RoomTile) => new RoomPosition(x, y, room);
