import type { PlanFigures, PlanOptions } from "screeps-bastion";
import { byFigure } from "../../model/figures";

export const EFFORTS = ["quick", "normal", "thorough"] as const;
export const SWITCHES = [
  "fastFiller",
  "controller",
  "nukeSpacing",
  "sources",
  "walls",
  "exitRoads",
  "keyRamparts",
  "fortify",
  "sourceExtensions",
  "remotes",
] as const;
export type Switch = (typeof SWITCHES)[number];
export const SEEDS = 2 ** 32;
export const HIGHEST_PRIORITY = 5;

/** What the player chooses for a search, beside the structures that it must leave in place. */
export interface Settings {
  readonly effort: (typeof EFFORTS)[number];
  readonly seed: number;
  readonly priorities: Readonly<Record<keyof PlanFigures, number>>;
  readonly switches: Readonly<Partial<Record<Switch, boolean>>>;
}

export const DEFAULT_SETTINGS: Settings = {
  effort: "normal",
  seed: 0,
  priorities: byFigure(() => 1),
  switches: {},
};

/** The settings as the planner's options. The caller adds `world` if the switch `remotes` is on. */
export function planOptionsOf({ effort, seed, priorities, switches }: Settings): PlanOptions {
  return {
    effort,
    seed,
    priorities: { ...priorities, built: priorities.ramparts },
    enclose: (["controller", "sources"] as const).filter((landmark) => switches[landmark]),
    stamps: switches.fastFiller ? ["fastFiller"] : [],
    nukeSpacing: switches.nukeSpacing,
    walls: switches.walls,
    exitRoads: switches.exitRoads,
    keyRamparts: switches.keyRamparts,
    fortify: switches.fortify,
    sourceExtensions: switches.sourceExtensions,
  };
}
