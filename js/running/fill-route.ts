import { readList } from "../input/lists";
import { readPosition } from "../input/tile-set";
import { type Fields, readInteger } from "../input/values";
import {
  EMPTY_STRUCTURE,
  FILL_ACTION,
  FILL_STEP,
  WHOLE_STORE,
  WITHDRAW_ACTION,
} from "../model/facts";
import { type Place, type Position, ROOM_SIZE } from "../model/geometry";
import type { FillStep } from "../model/runbook";
import { ask, type PlanAtLevel } from "./plan-at-level";

/** A spawn, extension or tower of the game, or its position with the `amount` that it lacks. */
export type EmptyStructure = Place & { readonly amount?: number };

export interface FillOptions {
  /** Counts only what is built up to this controller level. The default is 8. */
  rcl?: number;
  /** What the filler carries. The default is the most that the level spawns, up to 1,600. */
  capacity?: number;
  /** What is to be filled. The default is every spawn and extension, from empty. */
  empty?: readonly EmptyStructure[];
}

export const FILL_OPTIONS: readonly (keyof FillOptions)[] = ["rcl", "capacity", "empty"];

/** One CARRY part. */
const LEAST_CAPACITY = 50;
const MOST_ENERGY = 1_000_000;

function readNeed(item: unknown, name: string): Position & { energy: number } {
  const { x, y } = readPosition(item, name, ROOM_SIZE);
  const { store } = item as { store?: { getFreeCapacity?(resource: string): unknown } };
  const { amount = store?.getFreeCapacity?.("energy") } = item as { amount?: unknown };
  // The game's own figure is negative in an extension of a room that has lost a level.
  const lacks = store && typeof amount === "number" ? Math.max(amount, 0) : amount;
  const energy = lacks == null ? WHOLE_STORE : readInteger(lacks, `${name}.amount`, 0, MOST_ENERGY);
  return { x, y, energy };
}

export function findFillRoute(base: PlanAtLevel, options: Fields): FillStep[] {
  const capacity =
    options.capacity === undefined
      ? 0
      : readInteger(options.capacity, "capacity", LEAST_CAPACITY, MOST_ENERGY);
  const needs =
    options.empty === undefined
      ? undefined
      : readList(options.empty, "empty", "structures or positions {x, y}", readNeed);
  return ask(base, (exchange, about) => {
    const refill = { capacity, empty: exchange.sendRecords(EMPTY_STRUCTURE, needs) };
    const route = exchange.unwrap(exchange.module.fillRoute(...about, refill));
    return exchange.recordsOf(FILL_STEP, route).map(({ x, y, action, targetX, targetY }) => {
      const step: FillStep = { x, y };
      if (action === WITHDRAW_ACTION) step.withdraw = true;
      if (action === FILL_ACTION) step.fill = { x: targetX, y: targetY };
      return step;
    });
  });
}
