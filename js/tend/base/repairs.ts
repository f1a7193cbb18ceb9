// What to repair, and how far.

import type { Blueprint } from "../../construction/blueprint";
import { isBarrier, isBuilding } from "../../construction/piece";
import { inOrder } from "../../construction/queue";
import type { LiveStructure } from "../../game/live-room";
import { objectWithId } from "../../game/objects";
import { tileOf } from "../../model/geometry";
import type { NukeRampart } from "../../model/runbook";
import type { Inventory, Item } from "./inventory";

export interface Repair {
  structure: Structure;
  /** The hits to bring it to. */
  hits: number;
}

/** The hits of the perimeter by level: what the level's income keeps up beside its growth. */
const BARRIER_HITS = [0, 5_000, 10_000, 30_000, 100_000, 300_000, 1_000_000, 10_000_000];
/** The share of those hits for other barriers. Most are only shot at, which does a fifth of a dismantler's damage. */
const OFF_PERIMETER_SHARE = 0.25;
/** A rampart with fewer hits is gone within some hundred ticks. */
const FAILING_HITS = 2_000;
/** What decays is listed below this share of its hits, so that one visit does a fair amount of work. */
const WORN_SHARE = 0.8;

// Urgency is a class, plus the share of the hits that is missing.
const FAILING = 4;
const THREATENED = 3;
const DAMAGED = 2;
const WORN = 1;
const UNFINISHED = 0;

/** What decides the repairs beside the plan. */
export interface Concerns {
  /** The tiles of the planned perimeter. None while the plan does not close one at this level. */
  perimeter: readonly number[];
  nukeRamparts: readonly NukeRampart[];
  /** The tiles of the ramparts behind a barrier that is in danger. */
  covers: readonly number[];
  /** The barriers in range of attackers, the worst first. */
  threatened: readonly LiveStructure[];
  ofMines: readonly LiveStructure[];
}

/** Roads, containers and barriers are kept up only where the plan wants them, and any building is. */
function isKeptUp(item: Item, blueprint: Blueprint, hasStorage: boolean): boolean {
  if (item.isForeign || (hasStorage && blueprint.isStandIn(item))) return false;
  return blueprint.structures.has(item) || isBuilding(item);
}

/** The hits that a rampart must have against a danger, or 0. */
function hitsAgainstDanger(item: Item, usual: number, { nukeRamparts, covers }: Concerns): number {
  if (item.structureType !== "rampart" || item.isForeign) return 0;
  const tile = tileOf(item);
  const againstNukes = nukeRamparts.find((cover) => tileOf(cover) === tile)?.hits;
  return againstNukes ?? (covers.includes(tile) ? usual : 0);
}

export function repairsOf(
  { structures }: Inventory,
  blueprint: Blueprint,
  level: number,
  concerns: Concerns,
): Repair[] {
  const repairs = new Map<LiveStructure, Repair & { priority: number }>();
  const add = (structure: LiveStructure, hits: number, priority: number) => {
    if (priority > (repairs.get(structure)?.priority ?? -Infinity))
      repairs.set(structure, { structure, hits, priority });
  };
  const hasStorage = structures.own("storage").length > 0;
  const usual = BARRIER_HITS[level - 1];
  const perimeter = new Set(concerns.perimeter);
  const hitsInPeace = (barrier: Item) =>
    perimeter.size === 0 || perimeter.has(tileOf(barrier))
      ? usual
      : Math.max(OFF_PERIMETER_SHARE * usual, Math.min(usual, 2 * FAILING_HITS));
  for (const item of structures.pieces) {
    const cover = hitsAgainstDanger(item, usual, concerns);
    const object = (cover > 0 || isKeptUp(item, blueprint, hasStorage)) && objectWithId(item.id);
    if (!object) continue;
    const { hits: now = 0, hitsMax = 0 } = object;
    const hits = isBarrier(item) ? Math.min(Math.max(hitsInPeace(item), cover), hitsMax) : hitsMax;
    const missing = 1 - now / hits;
    if (item.structureType === "rampart" && now < Math.min(FAILING_HITS, hits))
      add(object, Math.min(hits, 2 * FAILING_HITS), FAILING + missing);
    else if (isBuilding(item) ? now < hits : now < Math.min(cover, hits))
      add(object, hits, DAMAGED + missing);
    else if (now < WORN_SHARE * hits)
      add(object, hits, (isBarrier(item) ? UNFINISHED : WORN) + missing);
  }
  concerns.threatened.forEach((barrier, index) => {
    const { hits = 0, hitsMax = 0 } = barrier;
    if (hits < hitsMax) add(barrier, hitsMax, THREATENED + 1 / (index + 2));
  });
  for (const structure of concerns.ofMines) {
    const { hits: now = 0, hitsMax: hits = 0 } = structure;
    if (now < WORN_SHARE * hits) add(structure, hits, WORN + 1 - now / hits);
  }
  return inOrder(Array.from(repairs.values())).map(({ structure, hits }) => ({ structure, hits }));
}
