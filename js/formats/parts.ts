// The rooms and plans that files hold, and the parts of a room before they are joined.

import { BastionError } from "../errors";
import type { PlanFigures } from "../model/figures";
import type { Position } from "../model/geometry";
import type { Spots } from "../model/plan";
import type { ByStructure } from "../model/structures";

export interface Mineral extends Position {
  mineralType?: string;
}

/** A room as `planRoom` takes it. */
export interface FileRoom {
  name?: string;
  /** 2,500 digits, row by row: 0 plain, 1 wall, 2 swamp. */
  terrain: string;
  controller: Position;
  sources: Position[];
  mineral?: Mineral;
  /** What stands in the room, or else what a plan for it holds. It has every type. */
  structures?: ByStructure<Position[]>;
  /** The controller's level, if it has one. */
  rcl?: number;
}

/** A room of a `world`, which need not be claimable. */
export interface FileWorldRoom extends Partial<Pick<FileRoom, "controller" | "mineral">> {
  name: string;
  terrain: string;
  sources: Position[];
  keeperLairs?: Position[];
  owner?: string;
}

/** A `PlanLike` with all that the file holds, and with every structure type. */
export interface FilePlan {
  name?: string;
  buildings: ByStructure<(Position & { rcl?: number })[]>;
  spots?: Partial<Spots>;
  inputLabs?: Position[];
  figures?: Partial<PlanFigures>;
}

/** What one place in one file says of a room. */
export interface RoomPart extends Partial<Omit<FileRoom, "name">> {
  name: string | undefined;
  plan?: FilePlan;
  keeperLairs?: Position[];
  owner?: string;
  /** Whether the room is one of a world, where a room without a controller is no mistake. */
  isInWorld?: boolean;
  /** Why the rest of the part could not be read. */
  problem?: BastionError;
}

export type RoomFacts = Omit<RoomPart, "name">;

/** Keeps an error with its room, so that the other rooms of the file can still be read. */
export function partOf(name: string | undefined, read: () => RoomFacts): RoomPart {
  try {
    return { name, ...read() };
  } catch (problem) {
    if (problem instanceof BastionError) return { name, problem };
    throw problem;
  }
}

export function withoutUndefined<Value extends object>(value: Value): Value {
  const defined = {} as Value;
  for (const key of Object.keys(value) as (keyof Value)[]) {
    if (value[key] !== undefined) defined[key] = value[key];
  }
  return defined;
}

/** `Array.flatMap`, which the ES2018 that this folder is typed for lacks. */
export function flatMap<Item, Found>(
  items: readonly Item[],
  find: (item: Item) => readonly Found[],
): Found[] {
  const all: Found[] = [];
  for (const item of items) for (const found of find(item)) all.push(found);
  return all;
}
