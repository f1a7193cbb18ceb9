import type { StructureType } from "../model/facts";
import { tileOf } from "../model/geometry";
import { canShareTile, type Site } from "../model/rules";
import type { Blueprint, Planned } from "./blueprint";
import { type Recall, searchAnew } from "./floods";
import type { GameRules } from "./game-rules";
import type { Cover } from "./job";
import { blocksCreeps, isIdleSite, isShutRampart, type Piece, type RoomContents } from "./piece";
import { StructureMap } from "./structure-map";

/** What there is to know beside what stands and what is planned. */
export interface Conditions {
  rules: GameRules;
  /** The most urgent first. */
  covers?: readonly Cover[];
  recall?: Recall;
}

/** What stands in a room, beside what its plan has. */
export class Comparison {
  readonly level: number;
  readonly rules: GameRules;
  readonly recall: Recall;
  readonly now: StructureMap;
  readonly plan: StructureMap<Planned>;
  /** What the plan has by this level, without what has retired. */
  readonly due: readonly Planned[];
  readonly covers: StructureMap<Cover>;
  /** Idle sites of ours that are not wanted. They are withdrawn, so `sites` is without them. */
  readonly staleSites: readonly Piece[];
  readonly sites: StructureMap;

  constructor(
    contents: RoomContents,
    readonly blueprint: Blueprint,
    { rules, covers = [], recall = searchAnew }: Conditions,
  ) {
    const { terrain } = blueprint.ground;
    this.level = contents.level;
    this.rules = rules;
    this.recall = recall;
    this.now = new StructureMap(terrain, contents.structures);
    this.plan = blueprint.structures;
    const hasStorage = this.now.own("storage").length > 0;
    this.due = this.plan.pieces.filter(
      (piece) => piece.rcl <= this.level && !(hasStorage && blueprint.isStandIn(piece)),
    );
    this.covers = new StructureMap(terrain, covers);
    this.staleSites = contents.sites.filter((site) => isIdleSite(site) && !this.isWanted(site));
    const staying = contents.sites.filter((site) => !this.staleSites.includes(site));
    this.sites = new StructureMap(terrain, staying);
  }

  /** Whether the piece is the player's, and is due or one of the covers. */
  isWanted(piece: Piece): boolean {
    const isDue = (planned: Planned) =>
      planned.structureType === piece.structureType && this.due.includes(planned);
    return !piece.isForeign && (this.plan.at(tileOf(piece)).some(isDue) || this.covers.has(piece));
  }

  /** Whether the plan lacks the piece at every level. */
  isOffPlan(piece: Piece): boolean {
    return !this.plan.has(piece);
  }

  /** The structures and sites that count towards a type's limit, whoever owns them. */
  counted(type: StructureType): Piece[] {
    return this.sites.all(type).concat(this.now.all(type));
  }

  /** What must leave the tile of a planned structure before it is built. */
  occupantsOf(planned: Site): Piece[] {
    const tile = tileOf(planned);
    return [...this.now.at(tile), ...this.sites.at(tile)].filter(
      (old) =>
        !canShareTile(old.structureType, planned.structureType) ||
        isShutRampart(old) ||
        (!!old.site && !!old.isForeign) ||
        // The game would build the road, but no creep could use it.
        (planned.structureType === "road" && blocksCreeps(old) && this.isOffPlan(old)),
    );
  }

  /** Whether the player has spawns, and all of them are among `doomed`. */
  takesLastSpawn(doomed: readonly Piece[]): boolean {
    const spawns = this.now.own("spawn");
    return spawns.length > 0 && spawns.every((spawn) => doomed.includes(spawn));
  }
}
