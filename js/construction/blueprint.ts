import { STRUCTURE_TYPES } from "../model/facts";
import { type Position, rangeBetween } from "../model/geometry";
import type { PlanData } from "../model/plan";
import type { Site } from "../model/rules";
import type { Ground } from "./ground";
import { StructureMap } from "./structure-map";

export interface Planned extends Site {
  /** 0 for one that is due as soon as the game allows it. */
  rcl: number;
}

/** A plan, laid on its room. */
export class Blueprint {
  readonly structures: StructureMap<Planned>;

  constructor(
    readonly ground: Ground,
    readonly plan: PlanData,
  ) {
    const planned: Planned[] = [];
    for (const structureType of STRUCTURE_TYPES) {
      for (const { x, y, rcl } of plan.buildings[structureType])
        planned.push({ structureType, x, y, rcl });
    }
    this.structures = new StructureMap(ground.terrain, planned);
  }

  /** The structures that the game would refuse on this ground. */
  misfits(): Planned[] {
    return this.structures.pieces.filter((piece) => !this.ground.suits(piece));
  }

  /** Whether it is the container on the hub tile, which serves only until the storage stands. */
  isStandIn(site: Site): boolean {
    const isHere = (hub: Position) => rangeBetween(hub, site) === 0;
    return site.structureType === "container" && this.plan.spots.hub.some(isHere);
  }

  isSourceContainer(site: Site): boolean {
    const isBeside = (source: Position) => rangeBetween(source, site) === 1;
    return site.structureType === "container" && this.ground.room.sources.some(isBeside);
  }
}
