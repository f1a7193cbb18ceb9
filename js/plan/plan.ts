import { mustBe } from "../errors";
import { type Place, type Position, ROOM_SIZE } from "../geometry";
import { readPosition } from "../input/tile-set";
import { isObject, readInteger } from "../input/values";
import { type StructureType, TOP_LEVEL } from "../wasm/facts";
import { type ByStructure, readByStructure, readList, readName, readPlaces } from "./values";

export interface Building extends Position {
  /** The controller level at which it is built. */
  rcl: number;
}

/** Where creeps stand for good. */
export interface Spots {
  /** Touches the storage, the terminal and a link. */
  hub: Position;
  /** One for each source, in the room's order. */
  miners: Position[];
  mineralMiner: Position | null;
  upgraders: Position[];
  /** Those of the stamps. */
  fillers: Position[];
}

/** What plans are compared by. Ticks are those of a loaded hauler. */
export interface Figures {
  /** The tiles that must be fortified, whether or not the plan does so. */
  ramparts: number;
  /** Mean ticks from the storage to a spawn, extension or tower; null if it reaches none. */
  refill: number | null;
  /** Ticks from the storage to each source and to upgrading range; null if one has no way. */
  haul: number | null;
  /** The damage of all towers on the worst tile from which the perimeter can be hit in melee. */
  towers: number;
  /** Energy a tick for those ramparts and all roads. */
  upkeep: number;
}

export const FIGURE_NAMES = ["ramparts", "refill", "haul", "towers", "upkeep"] as const;

/** A whole base, as plain data. */
export interface Plan {
  /** The room's, if it has one. */
  name?: string;
  /** Has every structure type. Each list is in build order. */
  buildings: ByStructure<Building[]>;
  spots: Spots;
  /** The two labs that feed the others. */
  inputLabs: Position[];
  figures: Figures;
}

/** Structures by type. A type may be left out. */
export type BuildingsLike = {
  readonly [Type in StructureType]?: readonly (Place & { readonly rcl?: number })[];
};

/** A `Plan`, or as much of one as another tool gives. */
export interface PlanLike {
  readonly name?: string;
  readonly buildings: BuildingsLike;
  readonly spots?: Partial<Spots>;
  readonly inputLabs?: readonly Place[];
  readonly figures?: Partial<Figures>;
}

/** A `PlanLike`, checked. */
export interface PlanData {
  name: string | undefined;
  buildings: ByStructure<Building[]>;
  /** Each a list, also where there is one at most. */
  spots: Record<keyof Spots, Position[]>;
  inputLabs: Position[];
  figures: Partial<Record<keyof Figures, number>>;
}

/** The `rcl` of a building that was given without one. */
export const NO_LEVEL = 0;

function readBuilding(value: unknown, name: string): Building {
  const { x, y } = readPosition(value, name, ROOM_SIZE);
  const { rcl } = value as { rcl?: unknown };
  return { x, y, rcl: rcl == null ? NO_LEVEL : readInteger(rcl, `${name}.rcl`, 1, TOP_LEVEL) };
}

function readSpots(spots: unknown): PlanData["spots"] {
  if (!isObject(spots)) throw mustBe("plan.spots", "an object", spots);
  const one = (key: string) =>
    spots[key] == null ? [] : [readPosition(spots[key], `plan.spots.${key}`, ROOM_SIZE)];
  const many = (key: string) => readPlaces(spots[key] ?? [], `plan.spots.${key}`);
  return {
    hub: one("hub"),
    miners: many("miners"),
    mineralMiner: one("mineralMiner"),
    upgraders: many("upgraders"),
    fillers: many("fillers"),
  };
}

/** Another tool may have figures of its own, so whatever is not one of ours is left out. */
function knownFigures(given: unknown): PlanData["figures"] {
  const figures: PlanData["figures"] = {};
  for (const name of FIGURE_NAMES) {
    const value = isObject(given) ? given[name] : undefined;
    if (typeof value === "number") figures[name] = value;
  }
  return figures;
}

export function readPlanData(plan: unknown): PlanData {
  if (!isObject(plan)) throw mustBe("plan", "an object with buildings", plan);
  return {
    name: readName(plan.name, "plan.name"),
    buildings: readByStructure(plan.buildings, "plan.buildings", (list = [], name) =>
      readList(list, name, "positions {x, y, rcl}", readBuilding),
    ),
    spots: readSpots(plan.spots ?? {}),
    inputLabs: readPlaces(plan.inputLabs ?? [], "plan.inputLabs"),
    figures: knownFigures(plan.figures),
  };
}
