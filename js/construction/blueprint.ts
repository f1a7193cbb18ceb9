import { STRUCTURE_TYPES } from "../model/facts";
import { type Position, rangeBetween, tileOf } from "../model/geometry";
import type { PartialPlan } from "../model/plan";
import type { Site } from "../model/rules";
import type { Ground } from "./ground";
import { StructureMap } from "./structure-map";

export interface Planned extends Site {
  /** The level at which it is due, if the game allows it by then. */
  rcl: number;
}

/** A plan, laid on its room. */
export class Blueprint {
  readonly structures: StructureMap<Planned>;

  constructor(
    readonly ground: Ground,
    readonly plan: PartialPlan,
  ) {
    const planned: Planned[] = [];
    for (const structureType of STRUCTURE_TYPES) {
      for (const { x, y, rcl = 1 } of plan.buildings[structureType])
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
    const { hub } = this.plan.spots;
    return site.structureType === "container" && !!hub && rangeBetween(hub, site) === 0;
  }

  /** Whether it is an extension that is due no sooner than the storage. */
  isLateExtension(site: Site): boolean {
    if (site.structureType !== "extension") return false;
    const [storage] = this.structures.all("storage");
    const isLate = (planned: Planned) =>
      planned.structureType === "extension" && planned.rcl >= storage.rcl;
    return !!storage && this.structures.at(tileOf(site)).some(isLate);
  }

  isSourceContainer(site: Site): boolean {
    const isBeside = (source: Position) => rangeBetween(source, site) === 1;
    return site.structureType === "container" && this.ground.room.sources.some(isBeside);
  }
}
