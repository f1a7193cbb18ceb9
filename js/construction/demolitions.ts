// Decides for each piece in the plan's way whether it goes now, or what it waits for.

import { type StructureType, TOP_LEVEL } from "../model/facts";
import { tileOf } from "../model/geometry";
import { canShareTile } from "../model/rules";
import { nounOf } from "../model/structures";
import type { Builds } from "./builds";
import type { Comparison } from "./comparison";
import {
  ACCESS,
  type Blocker,
  blockerAt,
  type Build,
  type Demolition,
  PERIMETER,
  type Rank,
  rankOf,
} from "./job";
import { type Demolish, isLeftover, mayDemolish } from "./ownership";
import { mayOpenOldPerimeter, opensOldPerimeter, tunnelsPastNewPerimeter } from "./perimeter";
import { blocksCreeps, isBulk, isObstacle, isShutRampart, isWall, type Piece } from "./piece";
import { findObstructions } from "./ways";

export interface Demolitions {
  /** What goes now. What goes for one build is in that build's `replaces` instead. */
  demolitions: Demolition[];
  blockers: Blocker[];
  /** The types of the blockers that wait only to be emptied, or to end their spawning. */
  inUse: Set<StructureType>;
}

// What taking a piece away costs, as a number of a former owner's.
const OWN_COST = 20;
const IN_USE_COST = 60;
const FORBIDDEN_COST = 120;

/** A cause as the first sentence of a reason. */
export const sentenceOf = (cause: string) => `${cause[0].toUpperCase()}${cause.slice(1)}.`;

const onTileOf = (type: StructureType) => `it stands on the tile of a planned ${nounOf(type)}`;

class DemolitionFinder implements Demolitions {
  readonly demolitions: Demolition[] = [];
  readonly blockers: Blocker[] = [];
  readonly inUse = new Set<StructureType>();
  private readonly going: Piece[] = [];
  private readonly staying: Piece[] = [];
  /** The types of which one is being built or replaced. No second one of the player's goes meanwhile. */
  private readonly down = new Set<StructureType>();
  private readonly free: Builds["free"];
  /** The pieces off the plan whose place under the limit no build has taken yet, the cheapest first. */
  private readonly spare = new Map<StructureType, Piece[]>();
  private isPlanSound: boolean | undefined;

  constructor(
    private readonly room: Comparison,
    { builds, free }: Builds,
    private readonly demolish: Demolish,
  ) {
    this.free = { ...free };
    for (const { structureType: type, state } of builds) {
      if ((state === "ready" || state === "open") && !isBulk(type)) this.down.add(type);
    }
    for (const { piece, place } of findObstructions(room, (each) => this.removalCost(each)))
      this.demolitions.push(...this.clear([piece], ACCESS, () => `it shuts off ${place}`));
    for (const build of builds) if (build.state === "obstructed") this.makeRoomFor(build);
    this.clearLanes();
    this.closeTunnels();
  }

  private removalCost(piece: Piece): number {
    if (!mayDemolish(piece, this.demolish)) return isLeftover(piece) ? 1 : FORBIDDEN_COST;
    if (piece.holdsStock || this.room.takesLastSpawn([piece])) return IN_USE_COST;
    return isLeftover(piece) ? 1 : OWN_COST;
  }

  private spareOf(type: StructureType): Piece[] {
    const { room } = this;
    // A piece on a tile that the plan needs must go anyway.
    const isOnNeededTile = (old: Piece) =>
      room.plan.at(tileOf(old)).some(({ structureType }) => !canShareTile(structureType, type));
    const costOf = (old: Piece) =>
      4 * this.removalCost(old) + (old.site ? 0 : 2) + (isOnNeededTile(old) ? 0 : 1);
    return room
      .counted(type)
      .filter((old) => room.isOffPlan(old))
      .map((old) => ({ old, cost: costOf(old) }))
      .sort((one, other) => one.cost - other.cost || tileOf(one.old) - tileOf(other.old))
      .map(({ old }) => old);
  }

  private makeRoomFor(build: Build): void {
    const type = build.structureType;
    const occupants = this.room.occupantsOf(build);
    const spare = this.spare.get(type) ?? this.spareOf(type);
    this.spare.set(type, spare);
    const freed = occupants.filter((old) => spare.includes(old));
    for (const old of freed) spare.splice(spare.indexOf(old), 1);
    const surplus = spare.splice(0, Math.max(1 - this.free[type] - freed.length, 0));
    this.free[type] += freed.length + surplus.length - 1;
    const causeOf = (old: Piece) =>
      occupants.includes(old)
        ? onTileOf(type)
        : `it takes the place of a planned ${nounOf(type)} under this level's limit`;
    for (const demolition of this.clear([...occupants, ...surplus], build, causeOf))
      (isLeftover(demolition.piece) ? this.demolitions : build.replaces).push(demolition);
  }

  /** Clears the roads and ramparts that stand, where the plan has creeps walk on them. */
  private clearLanes(): void {
    const { now, plan, due, blueprint } = this.room;
    const strays = now.pieces.filter((old) => blocksCreeps(old) && this.room.isOffPlan(old));
    for (const old of strays) {
      const planned = plan.at(tileOf(old));
      const lane = planned.find((piece) => now.has(piece) && due.includes(piece));
      if (!lane || planned.some(isObstacle)) continue;
      const rank = rankOf(lane, blueprint);
      this.demolitions.push(...this.clear([old], rank, () => onTileOf(lane.structureType)));
    }
  }

  private closeTunnels(): void {
    const { room } = this;
    if (!room.now.all("road").some((road) => room.now.isTunnel(road) && room.isOffPlan(road)))
      return;
    const cause = "it is a tunnel that lets attackers past the perimeter";
    this.demolitions.push(
      ...this.clear(tunnelsPastNewPerimeter(room) ?? [], PERIMETER, () => cause),
    );
  }

  /**
   * Gives the demolitions of those `pieces` that can go now, and a blocker for those that cannot.
   * The player's own go only if all can, since else they would be lost for nothing.
   */
  private clear(
    pieces: readonly Piece[],
    rank: Rank,
    causeOf: (piece: Piece) => string,
  ): Demolition[] {
    const { going, staying, down } = this;
    const undecided = pieces.filter((piece) => !going.includes(piece) && !staying.includes(piece));
    for (const piece of undecided) {
      const hindrance = this.hindranceTo(piece, [...going, ...undecided]);
      if (!hindrance) continue;
      staying.push(piece);
      this.blockers.push(blockerAt(piece, `${sentenceOf(causeOf(piece))} ${hindrance}`));
      if (piece.holdsStock && piece.isForeign) this.uncover(piece, rank);
    }
    const mustWait = (piece: Piece) =>
      staying.includes(piece) ||
      (undecided.includes(piece) && !isLeftover(piece) && down.has(piece.structureType));
    const ownMayGo = !pieces.some(mustWait);
    const doomed = undecided.filter(
      (piece) =>
        !staying.includes(piece) && !going.includes(piece) && (ownMayGo || isLeftover(piece)),
    );
    going.push(...doomed);
    for (const piece of doomed) if (!isLeftover(piece)) down.add(piece.structureType);
    const { purpose, priority } = rank;
    return doomed.map((piece) => ({ piece, purpose, priority, cause: causeOf(piece) }));
  }

  private uncover(piece: Piece, rank: Rank): void {
    const covers = this.room.now.at(tileOf(piece)).filter(isShutRampart);
    const cause = "it covers resources that must be taken out";
    this.demolitions.push(...this.clear(covers, rank, () => cause));
  }

  /** Why a piece cannot go now along with the others of `doomed`, and what the player can do. */
  private hindranceTo(piece: Piece, doomed: readonly Piece[]): string | undefined {
    const { room } = this;
    const isAllowed = mayDemolish(piece, this.demolish);
    const byHand = piece.site ? "remove its site" : "destroy it";
    const remedy = `${byHand}, or set demolish to "${isLeftover(piece) ? "foreign" : "all"}"`;
    const then = isAllowed ? "it goes by itself" : remedy;
    if (room.now.own("spawn").includes(piece) && room.takesLastSpawn(doomed))
      return `It is your last spawn. Once a second one stands, from level ${this.secondSpawnLevel()} on, ${then}.`;
    if (piece.holdsStock) {
      this.inUse.add(piece.structureType);
      // The game lets nothing be withdrawn from a nuker.
      if (piece.structureType === "nuker")
        return "It is loaded: destroy it, and collect its load from the ruin.";
      return `It holds resources. Empty it; then ${then}.`;
    }
    if (!isAllowed && isLeftover(piece)) return `It is another player's: ${remedy}.`;
    if (!isAllowed)
      return `It is yours: ${remedy}. A new plan, by setPlan with null, keeps it if a base fits around it.`;
    if (isLeftover(piece)) return undefined;
    // An extractor that the game refuses is no sign of a plan for another room.
    this.isPlanSound ??= room.blueprint
      .misfits()
      .every((each) => each.structureType === "extractor");
    if (!this.isPlanSound) return "It stays, since the plan does not fit this room: see setPlan.";
    const own = doomed.filter((each) => !isLeftover(each));
    if (isWall(piece) && opensOldPerimeter(room, own) && !mayOpenOldPerimeter(room))
      return "It is part of your old perimeter, and goes by itself once the new one is closed.";
    if (!piece.isSpawning) return undefined;
    this.inUse.add(piece.structureType);
    return "It is spawning. Leave it idle for a tick, and it goes by itself.";
  }

  private secondSpawnLevel(): number {
    let level = 1;
    while (level < TOP_LEVEL && this.room.rules.allowedAt(level, "spawn") < 2) level++;
    return level;
  }
}

export const findDemolitions = (
  room: Comparison,
  builds: Builds,
  demolish: Demolish,
): Demolitions => new DemolitionFinder(room, builds, demolish);
