// Writes the lists of 32-bit integers that bindings/planner/request.cpp reads.

import { keptByDefault } from "../game/kept";
import { isLiveRoom } from "../game/live-room";
import type { Position } from "../geometry";
import { STRUCTURE_TYPES } from "../wasm/facts";
import { type OptionsData, readPlanOptions } from "./options";
import type { PlanData } from "./plan";
import { readRoom, type RoomData } from "./room";

/** A room and its options, which no later change to the caller's objects reaches. */
export interface Problem {
  room: RoomData;
  options: OptionsData;
  /** All of both but the room's name and terrain. */
  words: Int32Array;
  /** Worked out when a planner is first saved or resumed. */
  fingerprint?: number;
}

class Words {
  readonly list: number[] = [];

  add(...values: (number | boolean)[]): this {
    for (const value of values) this.list.push(Number(value));
    return this;
  }

  positions(positions: readonly Position[]): this {
    this.list.push(positions.length);
    for (const { x, y } of positions) this.list.push(x, y);
    return this;
  }

  optional(position: Position | undefined): this {
    return this.positions(position ? [position] : []);
  }
}

function writeOptions(words: Words, options: OptionsData): void {
  const { exits, enclose, stamps } = options;
  words.add(options.effort, options.seed, ...options.priorities);
  for (const type of STRUCTURE_TYPES) words.positions(options.keep[type]);
  words
    .positions(options.avoid)
    .optional(options.anchor)
    .add(exits !== undefined);
  if (exits) words.positions(exits);
  words.add(enclose.controller, enclose.sources, enclose.mineral).positions(enclose.tiles);
  words.add(stamps.fastFiller, stamps.blocks.length);
  for (const { buildings, fillers } of stamps.blocks) {
    for (const type of STRUCTURE_TYPES) words.positions(buildings[type]);
    words.positions(fillers);
  }
  words.add(options.nukeSpacing, options.walls);
  for (const type of STRUCTURE_TYPES) words.add(...options.limits[type]);
}

export function readProblem(givenRoom: unknown, givenOptions: unknown): Problem {
  const room = readRoom(givenRoom);
  const options = readPlanOptions(givenOptions, () =>
    isLiveRoom(givenRoom) ? keptByDefault(givenRoom) : {},
  );
  const words = new Words();
  words.add(room.controller.x, room.controller.y).positions(room.sources).optional(room.mineral);
  writeOptions(words, options);
  return { room, options, words: new Int32Array(words.list) };
}

export function wordsOfPlan({ buildings, spots, inputLabs }: PlanData): Int32Array {
  const words = new Words();
  for (const type of STRUCTURE_TYPES) {
    words.add(buildings[type].length);
    for (const { x, y, rcl } of buildings[type]) words.add(x, y, rcl);
  }
  words.positions(spots.hub).positions(spots.miners).positions(spots.mineralMiner);
  words.positions(spots.upgraders).positions(spots.fillers).positions(inputLabs);
  return new Int32Array(words.list);
}
