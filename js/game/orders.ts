// The orders that construction gives to the game. Each costs 0.2 ms, and shows in the next tick.

import type { Piece } from "../construction/piece";
import type { Site } from "../model/rules";
import { type LiveRoom, type LiveStructure, sitesIn, structuresIn } from "./live-room";
import { isInUse } from "./contents";

// The game's return codes.
export const OK = 0;
export const ERR_BUSY = -4;
export const ERR_FULL = -8;

type Removable = LiveStructure & { destroy(): number; remove(): number };

function objectOf(room: LiveRoom, { structureType, x, y, site }: Piece): Removable | undefined {
  const isIt = (each: LiveStructure) =>
    each.structureType === structureType && each.pos.x === x && each.pos.y === y;
  return (site ? sitesIn(room) : structuresIn(room)).find(isIt) as Removable | undefined;
}

export function placeSite(room: LiveRoom, { x, y, structureType }: Site): number {
  type Buildable = LiveRoom & {
    createConstructionSite(x: number, y: number, type: string): number;
  };
  return (room as Buildable).createConstructionSite(x, y, structureType);
}

/**
 * Destroys a structure or removes a site, and gives the game's answer. A piece may have been read
 * ticks ago: if it has gone, or is in use by now, no order is given and the answer is undefined.
 */
export function demolish(room: LiveRoom, piece: Piece): number | undefined {
  const object = objectOf(room, piece);
  if (!object || isInUse(object)) return undefined;
  return piece.site ? object.remove() : object.destroy();
}
