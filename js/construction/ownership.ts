// Whose a piece is, and who may demolish it. Walls, roads and containers have no owner, and what may
// be the player's is the player's.

import { isWall, type Piece, type RoomContents } from "./piece";
import type { GameRules } from "./game-rules";

export type Demolish = "none" | "foreign" | "all";

/** A controller that falls to level 1 is left with at least this progress, of 200. */
const PROGRESS_AFTER_DOWNGRADE = 180;

/** Whether a former owner left it. */
export const isLeftover = (piece: Piece) => !!piece.isForeign || !!piece.isInherited;

export const mayDemolish = (piece: Piece, demolish: Demolish) =>
  demolish === "all" || (demolish === "foreign" && isLeftover(piece));

/** Whether the controller has just been claimed, as far as its level and progress tell. */
export const isJustClaimed = (level: number, progress = 0) =>
  level <= 1 && progress < PROGRESS_AFTER_DOWNGRADE;

/**
 * Whether nothing suggests that the player has had the room above level 1. Walls take level 2, so
 * those in such a room are a former owner's.
 */
export function isNewRoom(
  { level, structures, sites }: RoomContents,
  progress: number | undefined,
  rules: GameRules,
): boolean {
  if (!isJustClaimed(level, progress)) return false;
  const own = [...structures.filter((piece) => !isWall(piece)), ...sites].filter(
    (piece) => !piece.isForeign,
  );
  const counts = new Map<string, number>();
  return own.every(({ structureType: type }) => {
    const count = (counts.get(type) ?? 0) + 1;
    counts.set(type, count);
    return count <= rules.allowedAt(1, type);
  });
}
