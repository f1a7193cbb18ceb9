import {
  type StructureType,
  SWAMP_BIT,
  SWAMP_ROAD_RATIO,
  TUNNEL_RATIO,
  WALL_BIT,
} from "../model/facts";

/** The rules of construction that a private server may change. */
export interface GameRules {
  /** How many of a type a controller level allows. */
  allowedAt(level: number, type: StructureType): number;
  /** The energy that it takes to build one on plain ground. */
  costOf(type: StructureType): number;
}

/** The energy that it takes to build a type on a tile with this terrain mask. */
export function costOn(terrain: number, type: StructureType, rules: GameRules): number {
  if (type !== "road") return rules.costOf(type);
  // The game multiplies both ratios for rock over swamp.
  const swamp = terrain & SWAMP_BIT ? SWAMP_ROAD_RATIO : 1;
  return rules.costOf(type) * swamp * (terrain & WALL_BIT ? TUNNEL_RATIO : 1);
}
