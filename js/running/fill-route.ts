import { readList } from "../input/lists";
import { readPosition } from "../input/tile-set";
import { type Fields, readInteger } from "../input/values";
import { type Place, ROOM_SIZE } from "../model/geometry";
import type { FillStep } from "../model/runbook";
import { ask, type Occasion } from "./occasion";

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
/** For `amount`: all that the structure holds. */
const WHOLE = -1;
// As in src/running/fill_route.hpp.
const WORDS_A_STEP = 5;
const WITHDRAW = 1;
const FILL = 2;

function readNeed(item: unknown, name: string): number[] {
  const { x, y } = readPosition(item, name, ROOM_SIZE);
  const { store } = item as { store?: { getFreeCapacity?(resource: string): unknown } };
  const { amount = store?.getFreeCapacity?.("energy") } = item as { amount?: unknown };
  // The game's own figure is negative in an extension of a room that has lost a level.
  const lacks = store && typeof amount === "number" ? Math.max(amount, 0) : amount;
  return [x, y, lacks == null ? WHOLE : readInteger(lacks, `${name}.amount`, 0, MOST_ENERGY)];
}

export function findFillRoute(occasion: Occasion, options: Fields): FillStep[] {
  const capacity =
    options.capacity === undefined
      ? 0
      : readInteger(options.capacity, "capacity", LEAST_CAPACITY, MOST_ENERGY);
  const needs =
    options.empty === undefined
      ? undefined
      : ([] as number[]).concat(
          ...readList(options.empty, "empty", "structures or positions {x, y}", readNeed),
        );
  return ask(occasion, (exchange, about) => {
    const refill = { capacity, empty: exchange.sendWords(needs) };
    const words = exchange.wordsAt(exchange.unwrap(exchange.module.fillRoute(...about, refill)));
    const route: FillStep[] = [];
    for (let word = 0; word < words.length; word += WORDS_A_STEP) {
      const step: FillStep = { x: words[word], y: words[word + 1] };
      if (words[word + 2] === WITHDRAW) step.withdraw = true;
      if (words[word + 2] === FILL) step.fill = { x: words[word + 3], y: words[word + 4] };
      route.push(step);
    }
    return route;
  });
}
