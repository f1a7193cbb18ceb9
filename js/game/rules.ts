// Where and how often the game lets a structure be built.

import { type Position, ROOM_SIDE, STEPS } from "../geometry";
import { type TerrainLike, WALL_BIT } from "../input/board";
import { GAME_LIMITS, STRUCTURE_TYPES, type StructureType } from "../wasm/facts";

declare const CONTROLLER_STRUCTURES:
  Partial<Record<string, Partial<Record<number, number>>>> | undefined;

/** A structure of some type on a tile. */
export interface Site extends Position {
  structureType: StructureType;
}

/** Every structure type, the most useful first. */
export const BUILD_ORDER: readonly StructureType[] = [
  "spawn",
  "tower",
  "extension",
  "storage",
  "container",
  "link",
  "terminal",
  "extractor",
  "lab",
  "factory",
  "powerSpawn",
  "nuker",
  "observer",
  "constructedWall",
  "road",
  "rampart",
];

/** A private server may have limits of its own, so the game's table counts where there is one. */
export function allowedAt(level: number, type: StructureType): number {
  const table = typeof CONTROLLER_STRUCTURES === "undefined" ? undefined : CONTROLLER_STRUCTURES;
  const limits = table?.[type];
  return (limits ? limits[level] : GAME_LIMITS[type][level - 1]) ?? 0;
}

const isLayer = (type: StructureType) => type === "road" || type === "rampart";

export function canShareTile(one: StructureType, other: StructureType): boolean {
  return one !== other && (isLayer(one) || isLayer(other));
}

export function isStructureType(type: string): type is StructureType {
  return (STRUCTURE_TYPES as readonly string[]).includes(type);
}

export function isOnEdge(x: number, y: number): boolean {
  return x === 0 || y === 0 || x === ROOM_SIDE - 1 || y === ROOM_SIDE - 1;
}

/** Whether the site could be placed if the room were empty. */
export function suitsGround(
  { structureType, x, y }: Site,
  terrain: TerrainLike,
  minerals: readonly Position[],
): boolean {
  const isOpen = (atX: number, atY: number) => (terrain.get(atX, atY) & WALL_BIT) === 0;
  const isExit = (step: Position) =>
    isOnEdge(x + step.x, y + step.y) && isOpen(x + step.x, y + step.y);
  if (isOnEdge(x, y)) return false;
  if (structureType === "road") return true;
  if (structureType !== "container" && STEPS.some(isExit)) return false;
  if (structureType === "extractor") return minerals.some((at) => at.x === x && at.y === y);
  return isOpen(x, y);
}
