import type { StructureType } from "./facts";
import type { PlanFigures } from "./figures";
import type { Place, Position } from "./geometry";
import { type ByStructure, byStructure } from "./structures";

export interface Building extends Position {
  /** The controller level at which it is built. */
  rcl: number;
}

/** Where creeps stand for good. */
export interface Spots {
  /** Touches the storage, the terminal and a link. */
  hub: Position;
  /** The tile of each source's miner, in the room's order. */
  miners: Position[];
  mineralMiner: Position | null;
  upgraders: Position[];
  /** The tiles of the stamps' fillers. */
  fillers: Position[];
}

/** A whole base, as plain data. */
export interface Plan {
  /** The room's, if it has one. */
  name?: string;
  /** Has every structure type. Each list is in build order. */
  buildings: ByStructure<Building[]>;
  spots: Spots;
  /** The two labs that feed the others. */
  inputLabs: Position[];
  figures: PlanFigures;
}

/** A plan from any tool, checked and copied. It has every list, but may lack levels, the hub and figures. */
export interface PartialPlan extends Pick<Plan, "name" | "inputLabs"> {
  buildings: ByStructure<(Position & { rcl?: number })[]>;
  spots: Omit<Spots, "hub"> & Partial<Pick<Spots, "hub">>;
  figures: Partial<PlanFigures>;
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
  readonly figures?: Partial<PlanFigures>;
}

/** A spot as a list, also where a plan has one at most. */
export function tilesOfSpot(spots: PartialPlan["spots"], name: keyof Spots): Position[] {
  return ([] as Position[]).concat(spots[name] ?? []);
}

/** The buildings that stand at a level. One without a level counts from the start. */
export function builtBy({ buildings }: PartialPlan, level: number): PartialPlan["buildings"] {
  return byStructure((type) => buildings[type].filter(({ rcl = 1 }) => rcl <= level));
}
