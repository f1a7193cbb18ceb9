// Writes the lists of 32-bit integers that bindings/planner/request.cpp reads.

import { keptByDefault } from "../game/kept";
import { isLiveRoom } from "../game/live-room";
import { type Position, tileOf } from "../geometry";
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

function inTileOrder<Item extends Position>(items: readonly Item[]): Item[] {
  return [...items].sort((one, other) => tileOf(one) - tileOf(other));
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

  /** In one order, whichever they come in, so that equal sets make equal words. */
  tiles(positions: readonly Position[]): this {
    return this.positions(inTileOrder(positions));
  }

  optional(position: Position | undefined): this {
    return this.positions(position ? [position] : []);
  }
}

function writeOptions(words: Words, options: OptionsData): void {
  const { exits, enclose, stamps, standing } = options;
  words.add(options.effort, options.seed, ...options.priorities);
  for (const type of STRUCTURE_TYPES) words.tiles(options.keep[type]);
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
  for (const type of STRUCTURE_TYPES) words.tiles(standing[type]);
  const barriers = inTileOrder([...standing.constructedWall, ...standing.rampart]);
  words.add(barriers.length);
  for (const { x, y, hits } of barriers) words.add(x, y, hits);
  words.add(options.keepsByDefault && options.keep.constructedWall.length > 0);
}

function wordsOf(room: RoomData, options: OptionsData): Int32Array {
  const words = new Words();
  words.add(room.controller.x, room.controller.y).positions(room.sources).optional(room.mineral);
  writeOptions(words, options);
  return new Int32Array(words.list);
}

export function readProblem(givenRoom: unknown, givenOptions: unknown): Problem {
  const room = readRoom(givenRoom);
  const options = readPlanOptions(givenOptions, () =>
    isLiveRoom(givenRoom) ? keptByDefault(givenRoom) : {},
  );
  return { room, options, words: wordsOf(room, options) };
}

/** The words of a problem, but the same in whichever order the room lists its sources. */
export function identityOf({ room, options }: Problem): Int32Array {
  return wordsOf({ ...room, sources: inTileOrder(room.sources) }, options);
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
