// What is costly to derive of a standing base: roles, orders, places and the filler's trips. It is
// kept in the room's record, so that no global reset loads the planner's module for it.

import { keyOf } from "../../construction/piece";
import { type Position, rangeBetween, tileOf } from "../../model/geometry";
import type { FillStep } from "../../model/runbook";
import { findFillRoute } from "../../running/fill-route";
import type { PlanAtLevel } from "../../running/plan-at-level";
import { deriveRunbook } from "../../running/runbook";
import { digestOf } from "../../stored/envelope";
import type { Routine } from "../store";
import { type Inventory, isByFillerSpot, isDrained } from "./inventory";

const NO_TILE = -1;

const tileOrNone = (at: Position | null) => (at ? tileOf(at) : NO_TILE);

/** A digest of all that a routine follows from. */
export function layoutOf({ structures }: Inventory, level: number, planStamp: string): number {
  const codes = structures.pieces.map((item) => 2 * keyOf(item) + (item.isActive ? 1 : 0));
  return digestOf(`${planStamp} ${level} ${codes.sort((one, other) => one - other).join()}`);
}

/** The ticks that a filler loses for each tile between the end of one trip and the start of the next. */
const TICKS_ROUND_THE_DEPOT = 2;

/**
 * The route's trips, those with the least walking first: a base that is never full cycles through only the first
 * few. The last one stays last, since it is the farthest and has no way back.
 */
function tripsOf(route: readonly FillStep[]): number[][] {
  const starts = route.map((_, tick) => tick).filter((tick) => route[tick].withdraw);
  const trips = starts.map((start, index) => {
    const steps = route.slice(start, starts[index + 1]);
    const tiles = [tileOf(route[start])];
    for (const step of steps) if (step.fill) tiles.push(tileOf(step), tileOf(step.fill));
    return {
      tiles,
      walked: steps.filter(({ fill }) => !fill).length,
      from: steps[0],
      to: route[starts[index + 1]],
    };
  });
  const last = trips.splice(-1);
  const ordered: typeof trips = [];
  while (trips.length > 0) {
    const at = ordered[ordered.length - 1]?.to;
    const costs = trips.map(
      ({ walked, from }) => walked + (at ? TICKS_ROUND_THE_DEPOT * rangeBetween(at, from) : 0),
    );
    ordered.push(...trips.splice(costs.indexOf(Math.min(...costs)), 1));
  }
  return [...ordered, ...last].map(({ tiles }) => tiles);
}

/** A fast filler's structures come last, since its own creeps are the first to fill them. */
function tripsThrough(inventory: Inventory, standing: PlanAtLevel): number[][] {
  const drained = inventory.structures.pieces.filter((item) => item.isActive && isDrained(item));
  const tripsTo = (isQuick: boolean) => {
    const empty = drained.filter((item) => isByFillerSpot(item, inventory) === isQuick);
    return empty.length > 0 ? tripsOf(findFillRoute(standing, { empty })) : [];
  };
  return [...tripsTo(false), ...tripsTo(true)];
}

/** Loads the planner's module. The trips are for the largest filler that the level spawns. */
export function deriveRoutine(inventory: Inventory, level: number, layout: number): Routine {
  const { ground, plan } = inventory;
  const standing = { room: ground.room, plan: inventory.asPlan(), rcl: level, exits: undefined };
  const { links, containers, spawnDirections, boostSpots } = deriveRunbook(standing);
  // Creeps park clear of what is still to be built, too, and a breach leaves the perimeter what it is.
  const { parking, sections } = deriveRunbook({ ...standing, plan });
  return {
    layout,
    links: [links.hub, links.controller, ...links.sources].map(tileOrNone),
    containers: [containers.mineral, containers.controller, ...containers.sources].map(tileOrNone),
    spawns: spawnDirections.map((spawn) => [tileOf(spawn), ...spawn.directions]),
    boostSpots: boostSpots.map(({ lab, spot }) => [tileOf(lab), tileOf(spot)]),
    parking: parking.map(tileOf),
    perimeter: ([] as Position[]).concat(...sections.map(({ walls }) => walls)).map(tileOf),
    trips: tripsThrough(inventory, standing),
  };
}
