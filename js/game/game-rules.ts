import type { GameRules } from "../construction/game-rules";
import { BUILD_ENERGY, GAME_LIMITS } from "../model/facts";

declare const CONTROLLER_STRUCTURES:
  Partial<Record<string, Partial<Record<number, number>>>> | undefined;
declare const CONSTRUCTION_COST: Partial<Record<string, number>> | undefined;

/** A private server may have limits and costs of its own, so the game's tables count where there are any. */
export const SERVER_RULES: GameRules = {
  allowedAt(level, type) {
    const limits =
      typeof CONTROLLER_STRUCTURES === "undefined" ? undefined : CONTROLLER_STRUCTURES[type];
    return (limits ? limits[level] : GAME_LIMITS[type][level - 1]) ?? 0;
  },
  costOf: (type) =>
    (typeof CONSTRUCTION_COST === "undefined" ? undefined : CONSTRUCTION_COST[type]) ??
    BUILD_ENERGY[type],
};
