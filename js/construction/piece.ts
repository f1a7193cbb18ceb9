// A structure or a construction site, as plain data.

import { OBSTACLE_TYPES, STRUCTURE_TYPES, type StructureType, WALL_BIT } from "../model/facts";
import { ROOM_TILES, tileOf } from "../model/geometry";
import type { Site } from "../model/rules";

export interface Piece extends Site {
  /** Another player owns the piece. */
  isForeign?: boolean;
  /** A wall, which has no owner, that counts as a former owner's. */
  isInherited?: boolean;
  /** Another player's rampart that lets everyone pass. */
  isPublic?: boolean;
  /** The structure holds resources that would be lost with it. */
  holdsStock?: boolean;
  isSpawning?: boolean;
  hits?: number;
  /** Set while the piece is a construction site. */
  site?: {
    progress: number;
    /** The energy that it takes in all, where the game says so. */
    total?: number;
    /** We placed it, and not the player's own code or hand. */
    isOurs: boolean;
  };
}

/** What stands in a room at one moment. */
export interface RoomContents {
  level: number;
  structures: readonly Piece[];
  sites: readonly Piece[];
}

/** Whether a type comes by the hundred, with no limit in practice. */
export const isBulk = (type: StructureType) =>
  type === "road" || type === "rampart" || type === "constructedWall";

/** A number for the type and the tile, which is stored in Memory. */
export const keyOf = (site: Site) =>
  STRUCTURE_TYPES.indexOf(site.structureType) * ROOM_TILES + tileOf(site);

export const isWall = ({ structureType }: Site) => structureType === "constructedWall";

export const isObstacle = ({ structureType }: Site) => OBSTACLE_TYPES.includes(structureType);

export const isTunnel = (site: Site, terrain: Uint8Array) =>
  site.structureType === "road" && (terrain[tileOf(site)] & WALL_BIT) !== 0;

/** Whether it stops attackers. */
export const isBarrier = (piece: Piece) =>
  isWall(piece) || (piece.structureType === "rampart" && !piece.isForeign);

/** Whether it is an obstacle of the player's, and no wall. */
export const isBuilding = (piece: Piece) => !piece.isForeign && isObstacle(piece) && !isWall(piece);

/** Another player's rampart that the player's creeps cannot pass, or withdraw through. */
export const isShutRampart = (piece: Piece) =>
  piece.structureType === "rampart" && !!piece.isForeign && !piece.isPublic;

/** Whether the player's creeps cannot step on it. */
export const blocksCreeps = (piece: Piece) => isShutRampart(piece) || isObstacle(piece);

/** A site of ours on which nobody has worked, so that withdrawing it loses nothing. */
export const isIdleSite = ({ site }: Piece) => !!site?.isOurs && site.progress === 0;

/** The game's `RAMPART_DECAY_AMOUNT`: with no more hits, a rampart does not outlast its next decay. */
export const DECAY_HITS = 300;

export const isUnrepairedRampart = (type: string, hits = Infinity) =>
  type === "rampart" && hits <= DECAY_HITS;
