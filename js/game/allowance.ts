// In what order, and how often, structures are built.

import { GAME_LIMITS, type StructureType } from "../model/facts";

declare const CONTROLLER_STRUCTURES:
  Partial<Record<string, Partial<Record<number, number>>>> | undefined;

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
