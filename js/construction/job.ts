// What there is to do in a room, and the default order of it.

import type { StructureType } from "../model/facts";
import type { Site } from "../model/rules";
import type { Blueprint } from "./blueprint";
import type { Piece } from "./piece";

/**
 * - `"core"`: the buildings of the base
 * - `"haul"`: its roads, containers and links
 * - `"perimeter"`: its ramparts and walls
 * - `"breach"`: a rampart or wall that a closed perimeter has lost
 * - `"cover"`: a rampart behind one that attackers are breaking, or for its repairers
 * - `"nuke"`: a rampart against a nuke that is on its way
 * - `"access"`: a demolition that opens a way for creeps
 * - `"mine"`: a road, container or link of a remote mine
 */
export type Purpose =
  "core" | "haul" | "perimeter" | "breach" | "cover" | "nuke" | "access" | "mine";

export interface Job extends Site {
  action: "build" | "demolish";
  /** The name of the room that it is in, which for a mine is not the home. */
  room: string;
  /** Why it is done. A demolition has the purpose of what it makes room for. */
  purpose: Purpose;
  /** What is left to pay. */
  energy: number;
  /** Higher goes first. */
  priority: number;
}

export interface Blocker extends Site {
  /** Why the room waits for it, and what the player can do. */
  reason: string;
}

export type Rank = Pick<Job, "purpose" | "priority">;

/** A barrier that cannot wait, whether the plan has it or not. */
export interface Cover extends Site {
  rank: Rank;
}

export interface Build extends Site, Rank {
  /** The energy that it takes in all. */
  cost: number;
  /**
   * `"ready"`: the game accepts its site, once any other on its tile is gone. `"open"`: it has a site.
   * `"obstructed"`: something must be demolished first. `"waiting"`: it follows another build, or a blocker.
   */
  state: "ready" | "open" | "obstructed" | "waiting";
  /** The player's own pieces that go for it as soon as its site would get a place. */
  replaces: Demolition[];
}

export interface Demolition extends Rank {
  piece: Piece;
  /** How the piece is in the way, as a clause such as "it shuts off a source". */
  cause: string;
}

export const blockerAt = ({ structureType, x, y }: Site, reason: string): Blocker => ({
  x,
  y,
  structureType,
  reason,
});

// Spawning and defence come first, then what raises the income, then what only saves upkeep or
// matters late. Roads come last, since a room works without them.
const RANKS: Record<StructureType, Rank> = {
  spawn: { purpose: "core", priority: 900 },
  tower: { purpose: "core", priority: 850 },
  extension: { purpose: "core", priority: 800 },
  storage: { purpose: "core", priority: 700 },
  link: { purpose: "haul", priority: 650 },
  container: { purpose: "haul", priority: 600 },
  constructedWall: { purpose: "perimeter", priority: 500 },
  rampart: { purpose: "perimeter", priority: 500 },
  terminal: { purpose: "core", priority: 450 },
  extractor: { purpose: "core", priority: 400 },
  lab: { purpose: "core", priority: 380 },
  factory: { purpose: "core", priority: 360 },
  powerSpawn: { purpose: "core", priority: 340 },
  observer: { purpose: "core", priority: 320 },
  nuker: { purpose: "core", priority: 300 },
  road: { purpose: "haul", priority: 200 },
};
const SOURCE_CONTAINER: Rank = { purpose: "haul", priority: 750 };
/** The extensions before these already spawn a whole miner, so these raise no income. */
const LATE_EXTENSION: Rank = { purpose: "core", priority: 680 };
/** A tunnel costs as much as 150 roads. */
const TUNNEL: Rank = { purpose: "haul", priority: 50 };

export const BREACH: Rank = { purpose: "breach", priority: 1100 };
export const COVER: Rank = { purpose: "cover", priority: 1050 };
export const ACCESS: Rank = { purpose: "access", priority: 1000 };
export const NUKE_COVER: Rank = { purpose: "nuke", priority: 950 };
export const PERIMETER = RANKS.rampart;
/** A mine's container stops a loss, and its link and roads only make hauling cheaper. */
export const MINE_RANKS: Record<"container" | "link" | "road", Rank> = {
  container: { purpose: "mine", priority: 120 },
  link: { purpose: "mine", priority: 110 },
  road: { purpose: "mine", priority: 100 },
};

/** Whether a room cannot spawn, defend itself or keep its energy as its level allows without this build. */
export const isPressing = (build: Build, blueprint: Blueprint) =>
  rankOf(build, blueprint).priority >= LATE_EXTENSION.priority;

/** Whether a job stops attackers who are there, or may come at any time. */
export const stopsAttackers = ({ purpose }: Pick<Job, "purpose">) =>
  purpose === "breach" || purpose === "cover";

/** Whether a job gets a site whatever the quota. */
export const isCover = (job: Pick<Job, "purpose">) => stopsAttackers(job) || job.purpose === "nuke";

export function rankOf(site: Site, blueprint: Blueprint): Rank {
  if (blueprint.isSourceContainer(site)) return SOURCE_CONTAINER;
  if (blueprint.isLateExtension(site)) return LATE_EXTENSION;
  return blueprint.structures.isTunnel(site) ? TUNNEL : RANKS[site.structureType];
}
