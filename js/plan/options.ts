import { mustBe } from "../errors";
import { forOneOrMany, readByStructure, readList, readPlaces, readTiles } from "../input/lists";
import { readPosition, type TileSet } from "../input/tile-set";
import { isObject, readChoice, readInteger, readOptions } from "../input/values";
import {
  DEFAULT_PRIORITY,
  GAME_LIMITS,
  HIGHEST_PRIORITY,
  MOST_EFFORT,
  MOST_OF_A_STRUCTURE,
  NORMAL_EFFORT,
  QUICK_EFFORT,
  type StructureType,
  THOROUGH_EFFORT,
} from "../model/facts";
import { MAIN_FIGURES, byFigure, FIGURE_NAMES, type PlanFigures } from "../model/figures";
import type { MiningOptions, World } from "../model/colony";
import { type Place, type Position, ROOM_SIZE } from "../model/geometry";
import type { BuildingsLike } from "../model/plan";
import type { Clock } from "./clock";
import { readStamps, type SavedBase, type Stamp } from "./stamps";

/** Structures by type, as for `keep`. A wall or rampart may have its `hits`. */
export type Standing = {
  readonly [Type in StructureType]?: readonly (Place & { readonly hits?: number })[];
};

export type Landmark = "controller" | "sources" | "mineral";

/** The count at the top level, or the count at each level as in `CONTROLLER_STRUCTURES`. */
export type Limit = number | { readonly [level: number]: number };

export interface PlanOptions {
  /** How long to search: a name, or a number of work units. The default is `"normal"`. */
  effort?: "quick" | "normal" | "thorough" | number;
  /** Another seed explores other candidates. The default is 0. */
  seed?: number;
  /**
   * How much each figure matters: 0 or more. Only the ratios count. `ramparts`, `refill`, `haul`,
   * `towers` and `upkeep` are 1 by default, `built` follows `ramparts`, and the others follow the
   * median of those five, as does `remotes`, which is for what the mines of `world` earn.
   */
  priorities?: { readonly [Name in keyof PlanFigures | "remotes"]?: number };
  /**
   * Structures that stay where they are. For a live room the default is the player's spawns,
   * storage and terminal, and every constructed wall that shuts nothing in.
   */
  keep?: BuildingsLike;
  /** Structures that stand but may go. Each is reused where that pays. */
  standing?: Standing;
  /** Tiles to leave empty. */
  avoid?: TileSet;
  /** Where the storage goes. */
  anchor?: Place;
  /** The tiles that attackers come from. The default is every exit. */
  exits?: TileSet;
  /** What must be inside the perimeter. */
  enclose?: Landmark | TileSet | readonly (Landmark | TileSet)[];
  stamps?: "fastFiller" | Stamp | SavedBase | readonly ("fastFiller" | Stamp | SavedBase)[];
  /** No nuke hits two spawns. Without it, none hits all three. */
  nukeSpacing?: boolean;
  /** Constructed walls for the perimeter tiles where no defender needs to stand. */
  walls?: boolean;
  /** A road to the exits of each side. */
  exitRoads?: boolean;
  /** A rampart on each spawn and tower, the storage and the terminal. */
  keyRamparts?: boolean;
  /** For war: the controller inside, a second layer where the towers are weak, cover for repairers, and `keyRamparts`. */
  fortify?: boolean;
  /** Extensions beside the sources' miners, who fill them. Outside, each gets a rampart. */
  sourceExtensions?: boolean;
  /** Structure counts for a modded server. */
  limits?: { readonly [Type in StructureType]?: Limit };
  /** The rooms around, whose remote mines count when the base is sited. */
  world?: World;
  /** How those are mined. */
  remotes?: MiningOptions;
  /** What a planner's `step` measures time by. The default is `Game.cpu.getUsed`. */
  clock?: Clock;
}

export interface StandingPiece extends Position {
  /** The hits of a wall or rampart, or 0 where they are not known. */
  hits: number;
}

/** `PlanOptions`, checked, in the terms of `bastion::PlanOptions`. */
export type OptionsData = ReturnType<typeof readPlanOptions>;

export const PLAN_OPTIONS: readonly (keyof PlanOptions)[] = [
  "effort",
  "seed",
  "priorities",
  "keep",
  "standing",
  "avoid",
  "anchor",
  "exits",
  "enclose",
  "stamps",
  "nukeSpacing",
  "walls",
  "exitRoads",
  "keyRamparts",
  "fortify",
  "sourceExtensions",
  "limits",
  "world",
  "remotes",
  "clock",
];
const HIGHEST_SEED = 2 ** 32 - 1;
const MOST_HITS = 2 ** 31 - 1;

function readEffort(effort: unknown = "normal"): number {
  if (effort === "quick") return QUICK_EFFORT;
  if (effort === "normal") return NORMAL_EFFORT;
  if (effort === "thorough") return THOROUGH_EFFORT;
  if (typeof effort === "number") return readInteger(effort, "effort", 1, MOST_EFFORT);
  throw mustBe("effort", '"quick", "normal", "thorough" or a number of work units', effort);
}

function readPriorities(value: unknown) {
  const given = readOptions(value, [...FIGURE_NAMES, "remotes"], "priorities");
  const weightOf = (name: string, fallback: number) => {
    const { [name]: weight = fallback } = given;
    if (typeof weight === "number" && weight >= 0 && weight < Infinity) return weight;
    throw mustBe(`priorities.${name}`, "a finite number of 0 or more", weight);
  };
  const main = MAIN_FIGURES.map((name) => weightOf(name, 1)).sort((one, other) => one - other);
  const median = main[main.length >> 1];
  const weights = byFigure((name) => {
    if (MAIN_FIGURES.includes(name)) return weightOf(name, 1);
    return weightOf(name, name === "built" ? weightOf("ramparts", 1) : median);
  });
  const remotes = weightOf("remotes", median);
  // Only the ratios count, so weights of any size are scaled into the range of the integers.
  const largest = Math.max(remotes, ...Object.values(weights));
  const top = Math.min(Math.max(largest, 1) * DEFAULT_PRIORITY, HIGHEST_PRIORITY);
  const scaled = (weight: number) => weight && Math.round((weight / largest) * top);
  return {
    priorities: byFigure((name) => scaled(weights[name])),
    earningsPriority: scaled(remotes),
  };
}

function readEnclose(value: unknown = []) {
  const enclose = { controller: false, sources: false, mineral: false, tiles: [] as Position[] };
  forOneOrMany(value, "enclose", (item, name) => {
    if (item === "controller" || item === "sources" || item === "mineral") enclose[item] = true;
    else if (isObject(item) || typeof item === "function") {
      enclose.tiles.push(...readTiles(item, name));
    } else throw mustBe(name, '"controller", "sources", "mineral" or a tile set', item);
  });
  return enclose;
}

function readPieces(list: unknown = [], listName: string): StandingPiece[] {
  return readList(list, listName, "positions {x, y}", (item, name) => {
    const { x, y } = readPosition(item, name, ROOM_SIZE);
    const { hits = 0 } = item as { hits?: unknown };
    return { x, y, hits: Math.min(readInteger(hits, `${name}.hits`, 0), MOST_HITS) };
  });
}

function readLimit(limit: unknown, name: string, type: StructureType): readonly number[] {
  const usual = GAME_LIMITS[type];
  if (limit === undefined) return usual;
  if (typeof limit === "number") {
    const top = readInteger(limit, name, 0, MOST_OF_A_STRUCTURE);
    return [...usual.slice(0, -1).map((count) => Math.min(count, top)), top];
  }
  if (!isObject(limit)) throw mustBe(name, "a count, or an object of counts by level", limit);
  const levels = usual.map((_, index) => String(index + 1));
  // The game's table also has a level 0, at which nothing is planned.
  const counts = readOptions(limit, ["0", ...levels], name);
  let below = 0;
  return levels.map((level) => {
    const { [level]: count = below } = counts;
    return (below = readInteger(count, `${name}[${level}]`, below, MOST_OF_A_STRUCTURE));
  });
}

/** All but the clock and the world. Where `keep` is left out, `keptByDefault` stands in, and its walls give way. */
export function readPlanOptions(given: unknown, keptByDefault: () => BuildingsLike = () => ({})) {
  const options = readOptions(given, PLAN_OPTIONS);
  const { seed = 0, keep = keptByDefault(), standing = {}, limits = {} } = options;
  const { avoid, anchor, exits } = options;
  const kept = readByStructure(keep, "keep", (list = [], name) => readPlaces(list, name));
  const isOn = (name: keyof PlanOptions) => readChoice(options[name], name, [false, true]);
  return {
    effort: readEffort(options.effort),
    seed: readInteger(seed, "seed", 0, HIGHEST_SEED),
    ...readPriorities(options.priorities),
    /** What `world` comes to for each tile. Only a search needs it. */
    earnings: undefined as number[] | undefined,
    keep: kept,
    keptWallsGiveWay: options.keep === undefined && kept.constructedWall.length > 0,
    standing: readByStructure(standing, "standing", readPieces),
    avoid: avoid === undefined ? [] : readTiles(avoid, "avoid"),
    anchor: anchor === undefined ? undefined : readPosition(anchor, "anchor", ROOM_SIZE),
    exits: exits === undefined ? undefined : readTiles(exits, "exits"),
    enclose: readEnclose(options.enclose),
    ...readStamps(options.stamps),
    nukeSpacing: isOn("nukeSpacing"),
    walls: isOn("walls"),
    exitRoads: isOn("exitRoads"),
    keyRamparts: isOn("keyRamparts"),
    fortify: isOn("fortify"),
    sourceExtensions: isOn("sourceExtensions"),
    limits: readByStructure(limits, "limits", readLimit),
  };
}
