// Finds what shuts the player's creeps off from a place where they are needed.

import { type Position, tileOf } from "../model/geometry";
import type { PlanData } from "../model/plan";
import type { RoomData } from "../model/room";
import {
  blocksCreeps,
  edgeTiles,
  isEdgeTile,
  isObstacle,
  reachFrom,
  TILES,
  tilesBeside,
} from "./floor";
import type { Piece } from "./floor";
import type { Move, Planned } from "./move";
import { SHUT, TollWays } from "./tolls";

export interface Obstruction {
  piece: Piece;
  /** What it shuts off, for people to read. */
  place: string;
}

/** How reluctantly a piece is taken out of a way. 1 is the least. */
export type Reluctance = (piece: Piece) => number;

interface Destination {
  place: string;
  /** Any one of them will do. */
  tiles: number[];
  /** It is only worth pieces of the least reluctance. */
  isOptional?: boolean;
}

function exitsOf({ now }: Move): Destination[] {
  const isExit = (tile: number) => isEdgeTile(tile) && now.isGround(tile);
  const tiles = edgeTiles().filter(isExit);
  const stretches: Destination[] = [];
  for (let left = tiles; left.length > 0;) {
    const stretch = reachFrom([left[0]], isExit);
    stretches.push({
      place: "an exit",
      tiles: left.filter((tile) => stretch[tile]),
      isOptional: true,
    });
    left = left.filter((tile) => !stretch[tile]);
  }
  return [{ place: "every exit", tiles }, ...stretches];
}

function destinationsOf(
  move: Move,
  room: RoomData,
  plan: PlanData,
  due: readonly Planned[],
): Destination[] {
  const beside = (place: string) => (at: Position) => ({ place, tiles: tilesBeside([at]) });
  const on = (place: string) => (at: Position) => ({ place, tiles: [tileOf(at)] });
  const has = (type: string) => due.some(({ structureType }) => structureType === type);
  const { hub, miners, mineralMiner, upgraders, fillers } = plan.spots;
  const visited = due.filter(
    (piece) => isObstacle(piece) && !["constructedWall", "observer"].includes(piece.structureType),
  );
  return [
    ...miners.map(on("a miner's tile")),
    ...room.sources.map(beside("a source")),
    beside("the controller")(room.controller),
    ...upgraders.map(on("an upgrader's tile")),
    ...exitsOf(move),
    ...(has("extractor") ? mineralMiner.map(on("a miner's tile")) : []),
    ...(has("extractor") && room.mineral ? [beside("the mineral")(room.mineral)] : []),
    ...(has("storage") ? [...hub, ...fillers].map(on("a parked creep's tile")) : []),
    ...visited.map((piece) => beside(`the planned ${piece.structureType}`)(piece)),
  ];
}

/**
 * The pieces off the plan that must go for creeps to get from the spawns to the mines, the
 * controller, the exits and all that is `due`. The ways keep clear of the finished base, so they last.
 */
export function findObstructions(
  move: Move,
  [room, plan, due]: [RoomData, PlanData, readonly Planned[]],
  reluctanceFor: Reluctance,
): Obstruction[] {
  const { now, goal } = move;
  const strays = now.pieces().filter((piece) => blocksCreeps(piece) && !goal.has(piece));
  if (strays.length === 0) return [];
  const tollAt = new Int32Array(TILES).map((_, tile) => {
    const isOpen = goal.isGround(tile) || now.isGround(tile);
    return isOpen && !goal.at(tile).some(isObstacle) ? 0 : SHUT;
  });
  for (const piece of strays) tollAt[tileOf(piece)] += reluctanceFor(piece);

  const spawns = move.ownSpawns();
  const starts = tilesBeside(spawns.length > 0 ? spawns : goal.all("spawn").slice(0, 1));
  const obstructions: Obstruction[] = [];
  let ways = new TollWays(starts, tollAt);
  for (const { place, tiles, isOptional } of destinationsOf(move, room, plan, due)) {
    const way = ways.tollsTo(tiles);
    if (way.length === 0) continue;
    const pieces = strays.filter((piece) => way.includes(tileOf(piece)));
    if (isOptional && pieces.some((piece) => reluctanceFor(piece) > 1)) continue;
    for (const piece of pieces) obstructions.push({ piece, place });
    for (const tile of way) tollAt[tile] = 0;
    ways = new TollWays(starts, tollAt);
  }
  return obstructions;
}
