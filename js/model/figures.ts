import { FIGURES } from "./facts";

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

export type FigureName = keyof typeof FIGURES;

export const FIGURE_NAMES = /* @__PURE__ */ Object.keys(FIGURES) as FigureName[];

export function byFigure<Value>(valueOf: (name: FigureName) => Value): Record<FigureName, Value> {
  const values = {} as Record<FigureName, Value>;
  for (const name of FIGURE_NAMES) values[name] = valueOf(name);
  return values;
}
