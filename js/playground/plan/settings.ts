import type { PlanFigures, PlanOptions } from "screeps-bastion";
import { byFigure } from "../../model/figures";
import type { Position } from "../../model/geometry";

export type Switch =
  | "fastFiller"
  | "nukeSpacing"
  | "walls"
  | "controller"
  | "sources"
  | "exitRoads"
  | "keyRamparts"
  | "sourceExtensions";

/** All that the player chooses for a search. */
export interface Settings {
  readonly effort: "quick" | "normal" | "thorough";
  readonly seed: number;
  readonly priorities: Readonly<Record<keyof PlanFigures, number>>;
  readonly switches: Readonly<Partial<Record<Switch, boolean>>>;
  readonly storage: Position | undefined;
  readonly spawns: readonly Position[];
}

export const DEFAULT_SETTINGS: Settings = {
  effort: "normal",
  seed: 0,
  priorities: byFigure(() => 1),
  switches: {},
  storage: undefined,
  spawns: [],
};

export const NO_PINS = { storage: undefined, spawns: [] } as const;

const MOST_SPAWNS = 3;

export function isSameTile(a: Position | undefined, b: Position): boolean {
  return a?.x === b.x && a.y === b.y;
}

/** Takes away the pin on `tile` if it is of this type, and else puts one there. */
export function togglePin(settings: Settings, type: "storage" | "spawn", tile: Position): Settings {
  const spawns = settings.spawns.filter((spawn) => !isSameTile(spawn, tile));
  const storage = isSameTile(settings.storage, tile) ? undefined : settings.storage;
  if (type === "storage") {
    return { ...settings, spawns, storage: storage === settings.storage ? tile : undefined };
  }
  if (spawns.length === settings.spawns.length) spawns.push(tile);
  return { ...settings, storage, spawns: spawns.slice(-MOST_SPAWNS) };
}

export function planOptionsOf(settings: Settings): PlanOptions {
  const { effort, seed, priorities, switches, storage, spawns } = settings;
  return {
    effort,
    seed,
    priorities: { ...priorities, built: priorities.ramparts },
    anchor: storage,
    keep: { spawn: spawns },
    enclose: (["controller", "sources"] as const).filter((landmark) => switches[landmark]),
    stamps: switches.fastFiller ? ["fastFiller"] : [],
    nukeSpacing: switches.nukeSpacing,
    walls: switches.walls,
    exitRoads: switches.exitRoads,
    keyRamparts: switches.keyRamparts,
    sourceExtensions: switches.sourceExtensions,
  };
}
