import { FIGURES } from "./facts";

/** What plans are compared by. Ticks are those of a loaded hauler. A stored plan has the figures that it was stored with. */
export interface PlanFigures {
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
  /** Every rampart and wall that the plan builds, and any that it needs and lacks. */
  built: number;
  /** The most spawns, extensions, towers and labs that one creep, idle on a road, shuts off. */
  choke: number;
  /** Mean ticks from the storage to a lab; null if it reaches none. */
  labs: number | null;
  /** Tiles in range of the controller, off the roads, beside a link, a container or the storage. */
  upgraders: number;
  /** Mean steps from the storage to the nearest exit of each side; null if it reaches none. */
  gates: number | null;
  /** Ticks from the storage to the farthest tile of the perimeter, staying inside. */
  rally: number;
  /** The most towers under one nuke. */
  nuked: number;
  /** Attack spots within 3 steps of an exit, from which attackers slip out to heal. */
  doorstep: number;
}

export type FigureName = keyof typeof FIGURES;

export const FIGURE_NAMES = /* @__PURE__ */ Object.keys(FIGURES) as FigureName[];

/** The figures in the caption of a picture, whose priorities the others follow. */
export const MAIN_FIGURES: readonly FigureName[] = [
  "ramparts",
  "refill",
  "haul",
  "towers",
  "upkeep",
];

/** The order in which people read them: `built` leads, since that is what a base costs. */
export const shownFigures = (): FigureName[] => [
  "built",
  ...FIGURE_NAMES.filter((name) => name !== "built"),
];

export function byFigure<Value>(valueOf: (name: FigureName) => Value): Record<FigureName, Value> {
  const values = {} as Record<FigureName, Value>;
  for (const name of FIGURE_NAMES) values[name] = valueOf(name);
  return values;
}
