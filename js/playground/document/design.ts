// A room's plan, and what it comes from.

import {
  checkPlan,
  type PlanFigures,
  type PlanLike,
  type PlanOptions,
  type Site,
} from "screeps-bastion";
import type { FileRoom } from "../../formats";
import { readPartialPlan } from "../../input/plan";
import { GAME_LIMITS, ROOM_SIDE, STRUCTURE_TYPES, TOP_LEVEL } from "../../model/facts";
import { type Position, rangeBetween } from "../../model/geometry";
import { suitsGround } from "../../model/rules";
import { byStructure, type ByStructure } from "../../model/structures";
import { DEFAULT_SETTINGS, planOptionsOf, type Settings } from "./settings";

/** Where a plan comes from: a search, a file, what stands in the room, or edits by hand. */
export const ORIGINS = ["planner", "opened", "standing", "edited"] as const;

export interface Design {
  readonly settings: Settings;
  /** Where every search puts the storage and spawns. */
  readonly pins: readonly Site[];
  /** The plan is missing until a search has found it. */
  readonly plan?: PlanLike;
  readonly origin: (typeof ORIGINS)[number];
  /** The structures that the player placed, by hand or in a file. */
  readonly placed: readonly Site[];
  /** The plan that a search completes: it keeps what is `placed`, and reuses the rest where that pays. */
  readonly partialPlan?: PlanLike;
  /** The figures before the last change. */
  readonly earlierFigures?: Partial<PlanFigures>;
}

export const MOST_SPAWNS = GAME_LIMITS.spawn[TOP_LEVEL - 1];

export const isSameTile = (a: Position | undefined, b: Position) => a?.x === b.x && a.y === b.y;

export const isAmong = (sites: readonly Site[], site: Site) =>
  sites.some((other) => other.structureType === site.structureType && isSameTile(other, site));

export function suitsRoom(site: Site, { terrain, mineral }: FileRoom): boolean {
  const ground = { get: (x: number, y: number) => Number(terrain[y * ROOM_SIDE + x]) };
  return suitsGround(site, ground, mineral ? [mineral] : []);
}

export function sitesOf(plan: PlanLike | undefined): Site[] {
  const { buildings } = readPartialPlan(plan ?? { buildings: {} });
  return STRUCTURE_TYPES.flatMap((structureType) =>
    buildings[structureType].map(({ x, y }) => ({ structureType, x, y })),
  );
}

export function buildingsOf(sites: readonly Site[]): ByStructure<Position[]> {
  return byStructure((type) =>
    sites.filter(({ structureType }) => structureType === type).map(({ x, y }) => ({ x, y })),
  );
}

export function freshDesign(settings = DEFAULT_SETTINGS): Design {
  return { settings, pins: [], origin: "planner", placed: [] };
}

/** Tells from a plan which switches it was made with, as far as a plan shows that. */
function switchesOf(room: FileRoom, plan: PlanLike): Settings["switches"] {
  const { buildings, spots } = readPartialPlan(plan);
  const faults = checkPlan(room, plan, { keyRamparts: true, exitRoads: true });
  const keeps = (name: string) =>
    buildings.storage.length > 0 && !faults.some(({ rule }) => rule === name);
  const touchesMiner = (tile: Position) =>
    spots.miners.some((miner) => rangeBetween(miner, tile) <= 1);
  return {
    fastFiller: spots.fillers.length > 0,
    walls: buildings.constructedWall.length > 0,
    keyRamparts: keeps("keyRamparts"),
    exitRoads: keeps("exitRoads"),
    sourceExtensions:
      spots.miners.length > 0 &&
      buildings.extension.filter(touchesMiner).length > spots.miners.length,
  };
}

/** The design of an opened plan. Spawns that stand are pinned, so that no later search drops them. */
export function openedDesign(room: FileRoom, plan: PlanLike, isStanding: boolean): Design {
  const placed = sitesOf(plan);
  const spawns = placed.filter(({ structureType }) => structureType === "spawn");
  return {
    settings: { ...DEFAULT_SETTINGS, switches: switchesOf(room, plan) },
    pins: isStanding ? spawns.slice(0, MOST_SPAWNS) : [],
    plan,
    origin: isStanding ? "standing" : "opened",
    placed,
  };
}

/** The planner's options for this design. */
export function searchOptionsOf({ settings, pins, placed, partialPlan }: Design): PlanOptions {
  const kept = partialPlan ? placed : [];
  const spawns = pins.filter((pin) => pin.structureType === "spawn" && !isAmong(kept, pin));
  return {
    ...planOptionsOf(settings),
    anchor: pins.find(({ structureType }) => structureType === "storage"),
    keep: buildingsOf([...kept, ...spawns]),
    standing:
      partialPlan &&
      buildingsOf(sitesOf(partialPlan).filter((site) => !isAmong([...kept, ...spawns], site))),
  };
}

/**
 * The options for auditing the plan. Rules give way to what a search had to leave in place, but not to
 * what was just placed by hand, since the player wants to hear which rules an edit breaks.
 */
export function auditOptionsOf(design: Design): PlanOptions {
  if (design.origin === "planner") return { ...searchOptionsOf(design), standing: undefined };
  const [sites, partialSites] = [sitesOf(design.plan), sitesOf(design.partialPlan)];
  const given = [...design.pins, ...design.placed.filter((site) => isAmong(partialSites, site))];
  const keep = sites.filter((site) => isAmong(given, site));
  return {
    ...planOptionsOf(design.settings),
    keep: design.origin === "edited" ? buildingsOf(keep) : {},
  };
}
