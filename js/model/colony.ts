import type { Place, Position } from "./geometry";

/** What there is to know of a room around a home. A `Room` of the game serves too. */
export interface WorldRoom {
  /** The game's, such as "W1N1". */
  readonly name: string;
  /** The terrain, as for `planRoom`. In the game it may be left out. */
  readonly terrain?: unknown;
  readonly controller?: Place | null;
  readonly sources?: readonly Place[];
  readonly mineral?: Place | null;
  /** A room with keeper lairs, or with an owner, is neither mined nor crossed. */
  readonly keeperLairs?: readonly Place[] | boolean;
  readonly owner?: unknown;
  /** Other tiles that no road can cross, such as those of walls and of a former owner's buildings. */
  readonly obstacles?: readonly Place[];
}

/** What `scoutRoom` gives. */
export interface ScoutedRoom extends WorldRoom {
  controller?: Position;
  sources: Position[];
  mineral?: Position;
  keeperLairs?: Position[];
  owner?: string;
  /** The player who has reserved it. */
  reservedBy?: string;
  obstacles?: Position[];
}

export type World = readonly WorldRoom[] | ((name: string) => WorldRoom | null | undefined);

export interface MiningOptions {
  /** The spawn time to spend, as body parts alive. The default is 300. */
  parts?: number;
  /** How many rooms away a mine or a road may be, in each direction. The default is 2. */
  reach?: number;
  /** The names of rooms to keep out of. */
  avoid?: readonly string[];
  /** Sources that another home mines, such as the `sources` of its remotes. */
  taken?: readonly Readonly<Position & { room: string; container?: Position }>[];
}

/** A tile of the room of this name. */
export interface RoomTile extends Position {
  room: string;
}

export interface RemoteSource extends RoomTile {
  container: Position;
  /** Steps from the storage to the container, which are a loaded hauler's ticks. */
  distance: number;
  /** The CARRY parts of all the source's haulers together. */
  carryParts: number;
  /** Energy a tick, with the roads and the reserver that no source before it needs. */
  net: number;
}

export interface RemoteBuilding extends Position {
  /** The index of the first source that needs it. */
  source?: number;
}

/** A home's remote mines, as plain data. */
export interface Remotes {
  /** Energy a tick, and body parts alive. */
  net: number;
  parts: number;
  /** The mines, in the order to open them. */
  sources: RemoteSource[];
  /** What to build, by room: each source's roads from the storage outward. The home has its new roads. */
  rooms: Record<string, { buildings: { road: RemoteBuilding[]; container: RemoteBuilding[] } }>;
}
