// What stands in the way of a plan, and which changes are safe. `planMigration` asks this of a copy
// of the room as it plays the move through, and `tendRooms` of the room as it is.

import { type StructureType, TOP_LEVEL } from "../model/facts";
import { tileOf } from "../model/geometry";
import type { PlanData } from "../model/plan";
import { canShareTile, type Site } from "../model/rules";
import { BUILD_ORDER } from "./allowance";
import {
  blocksCreeps,
  edgeTiles,
  type Floor,
  isBarrier,
  isObstacle,
  TILES,
  tilesBeside,
} from "./floor";
import { Handover } from "./handover";
import type { Piece } from "./floor";
import { SHUT, TollWays } from "./tolls";

export interface Planned extends Site {
  rcl: number;
}

/** A plan's structures, the most useful first. */
export function plannedIn({ buildings }: PlanData): Planned[] {
  const planned: Planned[] = [];
  for (const structureType of BUILD_ORDER) {
    for (const { x, y, rcl } of buildings[structureType])
      planned.push({ structureType, x, y, rcl });
  }
  return planned;
}

export class Move {
  // Both take floods, which most rooms never need.
  private knownHandover: Handover | undefined;
  private wayOut: number[] | undefined;

  constructor(
    readonly now: Floor,
    readonly goal: Floor,
    private readonly sites: readonly Piece[] = [],
  ) {}

  get handover(): Handover {
    return (this.knownHandover ??= new Handover(this.now, this.goal));
  }

  ownSpawns(): Piece[] {
    return this.now.all("spawn").filter((spawn) => !spawn.isForeign);
  }

  /** What must leave the tile of a planned piece. Another player's rampart always must. */
  inTheWayOf(piece: Piece, among = this.now.at(tileOf(piece))): Piece[] {
    return among.filter(
      (old) =>
        !canShareTile(old.structureType, piece.structureType) ||
        (old.structureType === "rampart" && blocksCreeps(old)),
    );
  }

  /** Those of a type that the plan lacks: another player's first, then those on a needed tile. */
  straysOf(type: StructureType): Piece[] {
    const { now, goal } = this;
    const strays = now.all(type).filter((old) => !goal.has(old));
    const blocks = (old: Piece) =>
      goal.at(tileOf(old)).some(({ structureType }) => !canShareTile(structureType, type));
    const foreign = strays.filter((old) => old.isForeign);
    return Array.from(new Set([...foreign, ...strays.filter(blocks), ...strays]));
  }

  takesLastSpawn(doomed: readonly Piece[]): boolean {
    const spawns = this.ownSpawns();
    return spawns.length > 0 && spawns.every((spawn) => doomed.includes(spawn));
  }

  /** Whether the old perimeter has a gap once `doomed` are gone and `built` stands. */
  opens(doomed: readonly Piece[], built?: Piece): boolean {
    const remains = (other: Piece) => isBarrier(other) && !doomed.includes(other);
    const leavesGap = (old: Piece) =>
      isBarrier(old) && !old.isSite && !this.now.at(tileOf(old)).some(remains);
    const gaps = doomed.filter(leavesGap);
    if (built && this.now.isTunnel(built)) gaps.push(built);
    return gaps.some((gap) => this.handover.wouldOpen(gap));
  }

  /** An old spawn that waits for a higher level keeps its perimeter, also once the new one is closed. */
  needsOldPerimeter(level: number): boolean {
    return level < TOP_LEVEL && !this.ownSpawns().every((spawn) => this.goal.has(spawn));
  }

  /** The plan leaves no way out of a spawn that it does not know, and the room may have no other. */
  shutsInOldSpawn(piece: Piece): boolean {
    if (!isObstacle(piece) || piece.structureType === "spawn") return false;
    const spawns = this.ownSpawns();
    if (spawns.length === 0 || spawns.some((spawn) => this.goal.has(spawn))) return false;
    return (this.wayOut ??= this.findWayOut(spawns)).includes(tileOf(piece));
  }

  /** The fewest planned obstacles that must wait for creeps to get from these spawns to an exit. */
  private findWayOut(spawns: readonly Piece[]): number[] {
    const { now, goal } = this;
    const tollAt = new Int32Array(TILES).map((_, tile) =>
      now.isWalkable(tile) ? Number(goal.at(tile).some(isObstacle)) : SHUT,
    );
    for (const site of this.sites.filter(isObstacle)) tollAt[tileOf(site)] = SHUT;
    return new TollWays(tilesBeside(spawns), tollAt).tollsTo(edgeTiles());
  }
}
