// What to repair, and how far.

import type { Blueprint } from "../../construction/blueprint";
import { isBarrier, isBuilding, type Piece } from "../../construction/piece";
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

/** The hits of ramparts and walls by level: what the level's income keeps up beside its growth. */
const BARRIER_HITS = [0, 5_000, 10_000, 30_000, 100_000, 300_000, 1_000_000, 10_000_000];
/** A rampart with fewer hits is gone within some hundred ticks. */
const FAILING_HITS = 2_000;
/** What decays is listed below this share of its hits, so that one visit does a fair amount of work. */
const WORN_SHARE = 0.8;

// Urgency is a class, plus the share of the hits that is missing.
const FAILING = 3;
const DAMAGED = 2;
const WORN = 1;
const UNFINISHED = 0;

/** Roads, containers and barriers are kept up only where the plan wants them, and any building is. */
function isKeptUp(item: Item, blueprint: Blueprint, hasStorage: boolean): boolean {
  if (item.isForeign || (hasStorage && blueprint.isStandIn(item))) return false;
  return blueprint.structures.has(item) || isBuilding(item);
}

export function repairsOf(
  { structures }: Inventory,
  blueprint: Blueprint,
  level: number,
  nukeRamparts: readonly NukeRampart[],
  ofMines: readonly LiveStructure[],
): Repair[] {
  const hasStorage = structures.own("storage").length > 0;
  const againstNukes = (piece: Piece) =>
    (piece.structureType === "rampart" &&
      nukeRamparts.find((cover) => tileOf(cover) === tileOf(piece))?.hits) ||
    0;
  const repairs: (Repair & { priority: number })[] = [];
  for (const item of structures.pieces) {
    const cover = item.isForeign ? 0 : againstNukes(item);
    const object = (cover > 0 || isKeptUp(item, blueprint, hasStorage)) && objectWithId(item.id);
    if (!object) continue;
    const { hits: now = 0, hitsMax = 0 } = object;
    const hits = isBarrier(item)
      ? Math.min(Math.max(BARRIER_HITS[level - 1], cover), hitsMax)
      : hitsMax;
    const needsAllHits = isBuilding(item) || now < cover;
    if (now >= (needsAllHits ? hits : WORN_SHARE * hits)) continue;
    const isFailing = item.structureType === "rampart" && now < FAILING_HITS;
    const urgency = isFailing
      ? FAILING
      : needsAllHits
        ? DAMAGED
        : isBarrier(item)
          ? UNFINISHED
          : WORN;
    repairs.push({
      structure: object,
      hits: isFailing ? Math.min(hits, 2 * FAILING_HITS) : hits,
      priority: urgency + 1 - now / hits,
    });
  }
  for (const structure of ofMines) {
    const { hits: now = 0, hitsMax: hits = 0 } = structure;
    if (now < WORN_SHARE * hits && !repairs.some((other) => other.structure === structure))
      repairs.push({ structure, hits, priority: WORN + 1 - now / hits });
  }
  return inOrder(repairs).map(({ structure, hits }) => ({ structure, hits }));
}
