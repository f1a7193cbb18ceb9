// The game's rules that are needed without the planner's module. They read its generated tables.

import { PLACEMENT, ROOM_SIDE, STEPS, type StructureType, TOWER_DAMAGE, WALL_BIT } from "./facts";
import type { Position } from "./geometry";

/** A structure of some type on a tile. */
export interface Site extends Position {
  structureType: StructureType;
}

export function canShareTile(one: StructureType, other: StructureType): boolean {
  return one !== other && (PLACEMENT[one].sharesTile || PLACEMENT[other].sharesTile);
}

export function isOnEdge(x: number, y: number): boolean {
  return x === 0 || y === 0 || x === ROOM_SIDE - 1 || y === ROOM_SIDE - 1;
}

/** Whether the site could be placed if the room were empty. */
export function suitsGround(
  { structureType, x, y }: Site,
  terrain: { get(x: number, y: number): number },
  minerals: readonly Position[],
): boolean {
  const { besideExit, inRock, onMineral } = PLACEMENT[structureType];
  const isOpen = (atX: number, atY: number) => (terrain.get(atX, atY) & WALL_BIT) === 0;
  const isExit = (step: Position) =>
    isOnEdge(x + step.x, y + step.y) && isOpen(x + step.x, y + step.y);
  if (isOnEdge(x, y) || (!besideExit && STEPS.some(isExit))) return false;
  if (onMineral) return minerals.some((at) => at.x === x && at.y === y);
  return inRock || isOpen(x, y);
}

export const towerDamage = (range: number) =>
  TOWER_DAMAGE[Math.min(range, TOWER_DAMAGE.length - 1)];
