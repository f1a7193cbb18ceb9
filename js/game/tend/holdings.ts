// What the player has in a room, as the planner's `keep` and `standing`.

import { type Position, tileOf } from "../../model/geometry";
import { type ByStructure, byStructure } from "../../model/structures";
import type { LiveRoom } from "../live-room";
import { type Ground, piecesIn } from "../old-base";

export interface Holdings {
  keep: ByStructure<Position[]>;
  /** All that is no other player's, what is kept included. */
  standing: ByStructure<(Position & { hits?: number })[]>;
}

export function holdingsOf(room: LiveRoom, ground: Ground): Holdings {
  const { structures, sites } = piecesIn(room, ground);
  const holdings: Holdings = { keep: byStructure(() => []), standing: byStructure(() => []) };
  const pieces = [...structures, ...sites].sort((one, other) => tileOf(one) - tileOf(other));
  for (const piece of pieces.filter(({ isForeign }) => !isForeign)) {
    const { structureType: type, x, y } = piece;
    holdings.standing[type].push({ x, y, hits: piece.object.hits });
    // A first spawn beside an exit can take no rampart, so the plan moves it.
    const stays = type === "spawn" || type === "storage" || type === "terminal";
    if (stays && ground.suits(piece)) holdings.keep[type].push({ x, y });
  }
  return holdings;
}
