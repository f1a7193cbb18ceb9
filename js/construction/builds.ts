// Finds what a room lacks of its level, and which of that can be placed now.

import { type StructureType, TOP_LEVEL } from "../model/facts";
import { tileOf } from "../model/geometry";
import type { Site } from "../model/rules";
import { byStructure, countedStructures, nounOf } from "../model/structures";
import type { Planned } from "./blueprint";
import type { Comparison } from "./comparison";
import { costOn } from "./game-rules";
import { type Blocker, blockerAt, type Build, type Rank, rankOf } from "./job";
import { mayOpenOldPerimeter, opensOldPerimeter } from "./perimeter";
import { isBarrier, isObstacle, type Piece } from "./piece";
import { wayOutOfOldSpawns } from "./ways";

export interface Builds {
  builds: Build[];
  blockers: Blocker[];
  /** How many more of each type the game accepts beside the builds that are ready. It may be negative. */
  free: Record<StructureType, number>;
}

export function costOf({ blueprint, rules }: Comparison, piece: Piece): number {
  const terrain = blueprint.ground.room.terrain[tileOf(piece)];
  return piece.site?.total ?? costOn(terrain, piece.structureType, rules);
}

export function buildOf(room: Comparison, piece: Piece, state: Build["state"], rank?: Rank): Build {
  const { structureType, x, y } = piece;
  const { purpose, priority } = rank ?? rankOf(piece, room.blueprint);
  return { structureType, x, y, purpose, priority, cost: costOf(room, piece), state, replaces: [] };
}

/**
 * How many more of a type the plan can have at this level. What it has for a later level serves as
 * well, and so does all that the player has in a room that has fallen below it.
 */
function placesLeft(room: Comparison, type: StructureType): number {
  const allowed = room.rules.allowedAt(room.level, type);
  const own = room.counted(type).filter((piece) => !piece.isForeign);
  return own.length > allowed ? 0 : allowed - own.filter((piece) => room.plan.has(piece)).length;
}

class BuildFinder implements Builds {
  readonly builds: Build[] = [];
  readonly blockers: Blocker[] = [];
  readonly free: Builds["free"];
  private readonly places: Partial<Record<StructureType, number>> = {};
  private wayOut: number[] | undefined;

  constructor(private readonly room: Comparison) {
    const { rules, level, now, covers, due } = room;
    this.free = byStructure((type) => rules.allowedAt(level, type) - room.counted(type).length);
    for (const cover of covers.pieces) if (!now.has(cover)) this.add(cover, cover.rank);
    const missing = due.filter((piece) => !now.has(piece) && !covers.has(piece));
    // Where the limit has no place for all, those on free tiles get one.
    const occupied = missing.filter(
      (piece) => !room.sites.has(piece) && room.occupantsOf(piece).length > 0,
    );
    for (const piece of missing) if (!occupied.includes(piece)) this.add(piece);
    for (const piece of occupied) this.add(piece);
  }

  private add(piece: Site, rank?: Rank): void {
    const { room, places } = this;
    const type = piece.structureType;
    if (room.sites.has(piece)) {
      this.builds.push(buildOf(room, room.sites.at(tileOf(piece))[0], "open", rank));
      return;
    }
    const left = (places[type] ??= placesLeft(room, type));
    if (left <= 0) {
      if (room.level < TOP_LEVEL) return;
      const most = countedStructures(room.rules.allowedAt(TOP_LEVEL, type), type);
      this.blockers.push(
        blockerAt(piece, `The game allows only ${most}. Correct the plan with setPlan.`),
      );
      return;
    }
    const obstacle = this.obstacleTo(piece);
    if (obstacle) this.blockers.push(blockerAt(piece, obstacle));
    else places[type] = left - 1;
    const state = obstacle ? "waiting" : this.stateOf(piece, rank !== undefined);
    if (state === "ready") this.free[type]--;
    this.builds.push(buildOf(room, piece, state, rank));
  }

  /** Why the piece cannot be built, whatever is demolished. */
  private obstacleTo(piece: Site): string | undefined {
    const { room } = this;
    const type = piece.structureType;
    if (!room.blueprint.ground.suits(piece))
      return `The game allows no ${nounOf(type)} here. Correct the plan with setPlan.`;
    if (room.occupantsOf(piece).some((old) => room.plan.has(old)))
      return "The plan has two structures on this tile. Correct it with setPlan.";
    const isInWayOut = () => (this.wayOut ??= wayOutOfOldSpawns(room)).includes(tileOf(piece));
    if (isObstacle(piece) && type !== "spawn" && isInWayOut())
      return "It would shut in your only spawn, and is built once that has moved.";
    if (opensOldPerimeter(room, [], piece) && !mayOpenOldPerimeter(room))
      return "It would open your old perimeter, and is dug once the new one is closed.";
    return undefined;
  }

  private stateOf(piece: Site, isUrgent: boolean): Build["state"] {
    const { room } = this;
    if (room.occupantsOf(piece).length > 0 || this.free[piece.structureType] <= 0)
      return "obstructed";
    if (piece.structureType !== "rampart" || isUrgent) return "ready";
    // A rampart follows the building under it, unless it must relieve a wall of the old perimeter.
    const isAwaited = (under: Planned) =>
      isObstacle(under) && room.due.includes(under) && !room.now.has(under);
    const tile = tileOf(piece);
    return room.plan.at(tile).some(isAwaited) && !room.now.at(tile).some(isBarrier)
      ? "waiting"
      : "ready";
  }
}

export const findBuilds = (room: Comparison): Builds => new BuildFinder(room);
