// Finds what shuts the player's creeps off from a place where they are needed.

import { BLOCKED, CREEP_RANGE, ROOM_SIDE } from "../model/facts";
import { type Position, positionAt, ROOM_TILES, tileOf } from "../model/geometry";
import { tilesOfSpot } from "../model/plan";
import type { Comparison } from "./comparison";
import { borderTiles, CheapestWays, reachFrom, tilesAround } from "./floods";
import { blocksCreeps, isObstacle, isWall, keyOf, type Piece } from "./piece";

export interface Obstruction {
  piece: Piece;
  /** What it shuts off, for people to read. */
  place: string;
}

/** What a way pays for a piece that must go. A former owner's costs 1, which is the least. */
export type RemovalCost = (piece: Piece) => number;

/** The question under which the obstructions are recalled. */
export const WAYS = "ways";

const PLACES = [
  "a miner's tile",
  "a source",
  "the controller",
  "an upgrader's tile",
  "every exit",
  "an exit",
  "the mineral",
  "a parked creep's tile",
  "a planned building",
] as const;

interface Destination {
  place: (typeof PLACES)[number];
  /** The tiles that serve. A way to any one of them will do. */
  tiles: number[];
  /** The way may cost only what a former owner left. */
  isOptional?: boolean;
}

function besideAny(tiles: readonly number[]): number[] {
  return ([] as number[]).concat(...tiles.map((tile) => tilesAround(positionAt(tile, ROOM_SIDE))));
}

const exitsIn = (open: Uint8Array) => borderTiles().filter((tile) => open[tile]);

function exitDestinations(open: Uint8Array): Destination[] {
  const exits = exitsIn(open);
  const border = new Uint8Array(ROOM_TILES);
  for (const tile of exits) border[tile] = 1;
  const destinations: Destination[] = [{ place: "every exit", tiles: besideAny(exits) }];
  for (let left = exits; left.length > 0;) {
    const isInStretch = reachFrom([left[0]], border);
    destinations.push({
      place: "an exit",
      tiles: besideAny(left.filter(isInStretch)),
      isOptional: true,
    });
    left = left.filter((tile) => !isInStretch(tile));
  }
  return destinations;
}

function destinationsOf({ blueprint, due }: Comparison, open: Uint8Array): Destination[] {
  const { sources, controller, mineral } = blueprint.ground.room;
  const { spots } = blueprint.plan;
  const { miners, upgraders, fillers } = spots;
  const [hub, mineralMiner] = [tilesOfSpot(spots, "hub"), tilesOfSpot(spots, "mineralMiner")];
  const within = (range: number, place: Destination["place"]) => (at: Position) => ({
    place,
    tiles: tilesAround(at, range),
  });
  const isDue = (type: string) => due.some(({ structureType }) => structureType === type);
  const visited = due.filter(
    (piece) => isObstacle(piece) && !isWall(piece) && piece.structureType !== "observer",
  );
  return [
    ...miners.map(within(0, "a miner's tile")),
    ...sources.map(within(1, "a source")),
    ...upgraders.map(within(0, "an upgrader's tile")),
    within(CREEP_RANGE, "the controller")(controller),
    // Players wall their controller in on purpose, since upgrading needs no tile beside it.
    { ...within(1, "the controller")(controller), isOptional: true },
    ...exitDestinations(open),
    ...(isDue("extractor") ? mineralMiner.map(within(0, "a miner's tile")) : []),
    ...(isDue("extractor") && mineral ? [within(1, "the mineral")(mineral)] : []),
    ...(isDue("storage") ? [...hub, ...fillers].map(within(0, "a parked creep's tile")) : []),
    ...visited.map(within(1, "a planned building")),
  ];
}

/** Pairs of a piece's key and the index of a place. */
function searchObstructions(room: Comparison, strays: Piece[], costOf: RemovalCost): number[] {
  const { now, plan, due } = room;
  const open = now.groundWithout(() => false);
  for (const piece of due) if (plan.isTunnel(piece)) open[tileOf(piece)] = 1;
  for (const piece of plan.pieces) if (isObstacle(piece)) open[tileOf(piece)] = 0;
  const costs = new Uint8Array(ROOM_TILES);
  for (const piece of strays)
    costs[tileOf(piece)] = Math.min(costs[tileOf(piece)] + costOf(piece), BLOCKED - 1);

  const spawns = now.own("spawn").length > 0 ? now.own("spawn") : plan.all("spawn").slice(0, 1);
  if (spawns.length === 0) return [];
  const found: number[] = [];
  let ways = new CheapestWays(spawns, open, costs);
  for (const { place, tiles, isOptional } of destinationsOf(room, open)) {
    const way = ways.costlyTilesTo(tiles);
    if (way.length === 0) continue;
    const pieces = strays.filter((piece) => way.includes(tileOf(piece)));
    if (isOptional && pieces.some((piece) => costOf(piece) > 1)) continue;
    for (const piece of pieces) found.push(keyOf(piece), PLACES.indexOf(place));
    for (const tile of way) costs[tile] = 0;
    ways = new CheapestWays(spawns, open, costs);
  }
  return found;
}

/**
 * The pieces off the plan that must go for creeps to get from the spawns to the mines, the
 * controller, the exits and all that is due. The ways keep clear of the finished base, so they last.
 */
export function findObstructions(room: Comparison, costOf: RemovalCost): Obstruction[] {
  const strays = room.now.pieces.filter((piece) => blocksCreeps(piece) && room.isOffPlan(piece));
  if (strays.length === 0) return [];
  const found = room.recall(WAYS, () => searchObstructions(room, strays, costOf));
  const obstructions: Obstruction[] = [];
  for (let index = 0; index < found.length; index += 2) {
    const piece = strays.find((stray) => keyOf(stray) === found[index]);
    if (piece) obstructions.push({ piece, place: PLACES[found[index + 1]] });
  }
  return obstructions;
}

/**
 * The tiles of the fewest planned obstacles that must wait for creeps to get to an exit from spawns
 * that the plan does not know. None where the room has a planned spawn.
 */
export function wayOutOfOldSpawns(room: Comparison): number[] {
  const { now, plan, sites } = room;
  const spawns = now.own("spawn");
  if (spawns.length === 0 || spawns.some((spawn) => plan.has(spawn))) return [];
  return room.recall("way out", () => {
    const open = now.walkable();
    for (const site of sites.pieces) if (isObstacle(site)) open[tileOf(site)] = 0;
    const costs = new Uint8Array(ROOM_TILES);
    for (const piece of plan.pieces) if (isObstacle(piece)) costs[tileOf(piece)] = 1;
    return new CheapestWays(spawns, open, costs).costlyTilesTo(besideAny(exitsIn(open)));
  });
}
