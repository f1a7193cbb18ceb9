// What stands in a room, in the terms of the planner's options.

import { CREEP_RANGE, type StructureType } from "../model/facts";
import { type Position, rangeBetween, ROOM_TILES, tileOf } from "../model/geometry";
import type { Plan } from "../model/plan";
import { type ByStructure, byStructure } from "../model/structures";
import { lastingPieces, mustStay } from "./fit";
import { reachFrom } from "./floods";
import type { Ground } from "./ground";
import type { Demolish } from "./ownership";
import { isTunnel, type Piece, type RoomContents } from "./piece";

export interface Constraints {
  keep: ByStructure<Position[]>;
  /** All that is no other player's, what is kept included. */
  standing: ByStructure<(Position & { hits?: number })[]>;
  avoid: Position[];
}

const ALWAYS_KEPT: readonly StructureType[] = ["spawn", "storage", "terminal"];

/** What a plan must respect for `demolish` to allow all that it asks for. */
export function constraintsOf(
  contents: RoomContents,
  ground: Ground,
  demolish: Demolish,
): Constraints {
  const constraints: Constraints = {
    keep: byStructure(() => []),
    standing: byStructure(() => []),
    avoid: [],
  };
  // Anything can be built over a rampart or a road, but a tunnel may lead past the perimeter.
  const canBeInTheWay = (piece: Piece) =>
    !["road", "rampart"].includes(piece.structureType) || isTunnel(piece, ground.terrain);
  for (const piece of lastingPieces(contents).sort((one, other) => tileOf(one) - tileOf(other))) {
    const { structureType: type, x, y, hits } = piece;
    if (piece.isForeign) {
      if (mustStay(piece, demolish) && type !== "extractor") constraints.avoid.push({ x, y });
      continue;
    }
    constraints.standing[type].push({ x, y, hits });
    // A first spawn beside an exit can take no rampart, so it moves if it may.
    const isKept = ALWAYS_KEPT.includes(type) && ground.suits(piece);
    if (isKept || (mustStay(piece, demolish) && canBeInTheWay(piece)))
      constraints.keep[type].push({ x, y });
  }
  return constraints;
}

/** How many containers a plan must be allowed for each source to get one beside those that are kept. */
export function containersNeeded({ keep }: Constraints, { room }: Ground): number {
  const isServed = (source: Position) =>
    keep.container.some((at) => rangeBetween(at, source) === 1);
  return keep.container.length + room.sources.filter((source) => !isServed(source)).length;
}

function usefulContainers({ buildings, spots }: Plan, { room }: Ground): Position[] {
  const isAt = (places: readonly Position[], range: number) => (container: Position) =>
    places.some((place) => rangeBetween(place, container) <= range);
  const parked = [spots.hub, ...spots.miners, ...(spots.mineralMiner ? [spots.mineralMiner] : [])];
  const others = buildings.container.filter((container) => !isAt(parked, 0)(container));
  const forUpgraders =
    others.find(isAt(spots.upgraders, 1)) ?? others.find(isAt([room.controller], CREEP_RANGE + 1));
  return buildings.container.filter(
    (each) => !others.includes(each) || each === forUpgraders || isAt(spots.fillers, 1)(each),
  );
}

/** The roads but for the tunnels that no other road leads to. */
function usefulRoads({ buildings: { road: roads } }: Plan, ground: Ground): Position[] {
  const tunnels = roads.filter((road) =>
    isTunnel({ ...road, structureType: "road" }, ground.terrain),
  );
  if (tunnels.length === 0) return roads;
  const paved = new Uint8Array(ROOM_TILES);
  for (const road of roads) paved[tileOf(road)] = 1;
  const isJoined = reachFrom(roads.filter((road) => !tunnels.includes(road)).map(tileOf), paved);
  return roads.filter((road) => isJoined(tileOf(road)));
}

/** A plan without the containers and tunnels that it only had to keep. They decay, and are not built again. */
export function withoutUnused(plan: Plan, { keep }: Constraints, ground: Ground): Plan {
  const without = (type: "container" | "road", useful: readonly Position[]) =>
    plan.buildings[type].filter(
      (each) => useful.includes(each) || !keep[type].some((kept) => rangeBetween(kept, each) === 0),
    );
  const container = without("container", usefulContainers(plan, ground));
  const road = without("road", usefulRoads(plan, ground));
  return { ...plan, buildings: { ...plan.buildings, container, road } };
}
