import type { StructureType } from "./facts";
import type { PlanFigures } from "./figures";
import type { Place, Position } from "./geometry";
import type { ByStructure } from "./structures";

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

/** What a stored plan from another tool may lack is optional here. */
export interface PartialPlan extends Pick<Plan, "name" | "inputLabs"> {
  buildings: ByStructure<(Position & { rcl?: number })[]>;
  spots: Omit<Spots, "hub"> & Partial<Pick<Spots, "hub">>;
  figures: Partial<PlanFigures>;
}

/** A plan whose structures may leave it without some of its spots. */
export interface MendedPlan extends Pick<Plan, "name" | "buildings" | "figures"> {
  spots?: Partial<Spots>;
  inputLabs?: Position[];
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

/** A `PlanLike`, checked. */
export interface PlanData {
  name: string | undefined;
  buildings: ByStructure<Building[]>;
  /** Each a list, also where there is one at most. */
  spots: Record<keyof Spots, Position[]>;
  inputLabs: Position[];
  figures: Partial<Record<keyof PlanFigures, number>>;
}

/** The `rcl` of a building that was given without one. */
export const NO_LEVEL = 0;
