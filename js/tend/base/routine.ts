// What is costly to derive of a standing base: roles, orders, places and the filler's trips. It is
// kept in the room's record, so that no global reset loads the planner's module for it.

import { keyOf } from "../../construction/piece";
import { type Position, tileOf } from "../../model/geometry";
import type { FillStep } from "../../model/runbook";
import { findFillRoute } from "../../running/fill-route";
import { deriveRunbook } from "../../running/runbook";
import { digestOf } from "../../stored/envelope";
import type { Routine } from "../store";
import type { Inventory } from "./inventory";

const NO_TILE = -1;

const tileOrNone = (at: Position | null) => (at ? tileOf(at) : NO_TILE);

/** A digest of all that a routine follows from. */
export function layoutOf({ structures }: Inventory, level: number, planStamp: string): number {
  const codes = structures.pieces.map((item) => 2 * keyOf(item) + (item.isActive ? 1 : 0));
  return digestOf(`${planStamp} ${level} ${codes.sort((one, other) => one - other).join()}`);
}

function tripsOf(route: readonly FillStep[]): number[][] {
  const trips: number[][] = [];
  for (const step of route) {
    if (step.withdraw) trips.push([tileOf(step)]);
    if (step.fill) trips[trips.length - 1].push(tileOf(step), tileOf(step.fill));
  }
  return trips;
}

/** Loads the planner's module. The trips are for the largest filler that the level spawns. */
export function deriveRoutine(inventory: Inventory, level: number, layout: number): Routine {
  const { ground, plan } = inventory;
  const standing = { room: ground.room, plan: inventory.asPlan(), rcl: level, exits: undefined };
  const { links, containers, spawnDirections, boostSpots } = deriveRunbook(standing);
  // Creeps park clear of what is still to be built, too.
  const { parking } = deriveRunbook({ ...standing, plan });
  const route = findFillRoute(standing, {});
  return {
    layout,
    links: [links.hub, links.controller, ...links.sources].map(tileOrNone),
    containers: [containers.mineral, containers.controller, ...containers.sources].map(tileOrNone),
    spawns: spawnDirections.map((spawn) => [tileOf(spawn), ...spawn.directions]),
    boostSpots: boostSpots.map(({ lab, spot }) => [tileOf(lab), tileOf(spot)]),
    parking: parking.map(tileOf),
    trips: tripsOf(route),
  };
}
