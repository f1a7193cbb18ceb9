// Plays the move through on a copy of the room, level by level. At each level it builds what costs
// nothing, then what takes a demolition, and last what opens the old perimeter. A build that is not
// safe yet is tried again after the others. What was never in the way goes at the very end.

import { BastionError } from "../errors";
import { readPlanData } from "../input/plan";
import { type StructureType, TOP_LEVEL } from "../model/facts";
import { showPosition, tileOf } from "../model/geometry";
import type { PlanData, PlanLike } from "../model/plan";
import type { Site } from "../model/rules";
import { allowedAt } from "./allowance";
import { Floor, isBarrier, isObstacle } from "./floor";
import type { Piece } from "./floor";
import type { LiveRoom } from "./live-room";
import { Move, type Planned, plannedIn } from "./move";
import { type BuiltRoom, type OldBase, readOldBase } from "./old-base";
import { findObstructions } from "./ways";

export interface MigrationStep extends Site {
  action: "build" | "demolish";
  /** The level that this step waits for, if the room has not reached it. */
  rcl?: number;
  /** On a storage or terminal, unless it is known to be empty. */
  emptyFirst?: true;
  /** The step finishes or removes a construction site that is there already. */
  isSite?: true;
  /** For people to read. */
  reason: string;
}

/** The most that a build may cost. */
type Price = "nothing" | "demolition" | "opening";

/** A way goes through this many of another player's structures rather than one of the player's. */
const OWN_RELUCTANCE = 50;

class Migration {
  private readonly steps: MigrationStep[] = [];
  private readonly now: Floor;
  private readonly goal: Floor;
  private readonly move: Move;
  private level: number;
  private isNewPerimeterClosed = false;

  constructor(
    private readonly base: OldBase,
    private readonly plan: PlanData,
    private readonly planned: readonly Planned[],
  ) {
    this.now = new Floor(base.terrain, base.structures);
    this.goal = new Floor(base.terrain, planned);
    this.move = new Move(this.now, this.goal);
    this.level = Math.max(base.level, 1);
  }

  run(): MigrationStep[] {
    for (const site of this.base.sites) this.settleSite(site);
    this.openWays();
    this.buildLevel();
    while (this.level < TOP_LEVEL && this.planned.some((piece) => !this.now.has(piece))) {
      this.level++;
      this.buildLevel();
    }
    this.clearLeftovers();
    return this.steps;
  }

  private report(action: MigrationStep["action"], piece: Piece, reason: string): MigrationStep {
    const { structureType, x, y } = piece;
    const step: MigrationStep = { action, structureType, x, y, reason };
    if (this.level > this.base.level) step.rcl = this.level;
    this.steps.push(step);
    return step;
  }

  private demolish(piece: Piece, reason: string): void {
    const step = this.report("demolish", piece, reason);
    const isStore = piece.structureType === "storage" || piece.structureType === "terminal";
    if (isStore && !piece.isEmpty) step.emptyFirst = true;
    this.now.remove(piece);
  }

  /** A site holds a tile and counts towards a limit, so each is finished or removed first. */
  private settleSite(site: Piece): void {
    const isWanted = this.goal.has(site) && !this.move.opens([], site);
    const reason = isWanted ? "its site is placed" : "its site is not wanted now";
    this.report(isWanted ? "build" : "demolish", site, reason).isSite = true;
    if (isWanted) this.now.add({ ...site, isSite: false });
  }

  private due(): Planned[] {
    return this.planned.filter((piece) => piece.rcl <= this.level && !this.now.has(piece));
  }

  /** Another player's ramparts and structures, where they shut the player's creeps off. */
  private openWays(): void {
    const { move, base, plan, planned } = this;
    const reluctanceFor = (piece: Piece) => (piece.isForeign ? 1 : OWN_RELUCTANCE);
    for (const { piece, place } of findObstructions(
      move,
      [base.room, plan, planned],
      reluctanceFor,
    )) {
      if (piece.isForeign) this.demolish(piece, `it shuts off ${place}`);
    }
  }

  private buildLevel(): void {
    const sweep = (price: Price, pieces = this.due()) =>
      pieces.filter((piece) => this.tryBuild(piece, price)).length > 0;
    do {
      sweep("nothing");
      sweep("demolition", this.due().filter(isBarrier));
      this.closeNewPerimeter();
    } while (sweep("demolition") || (this.mayOpen() && sweep("opening")));
  }

  private closeNewPerimeter(): void {
    const tunnels = this.isNewPerimeterClosed
      ? undefined
      : this.move.handover.tunnelsPastNewPerimeter();
    if (!tunnels) return;
    for (const tunnel of tunnels) this.demolish(tunnel, "old tunnels lead past the new perimeter");
    this.isNewPerimeterClosed = true;
  }

  private mayOpen(): boolean {
    return this.isNewPerimeterClosed && !this.move.needsOldPerimeter(this.level);
  }

  /** Builds the piece and demolishes what that takes, or does nothing. */
  private tryBuild(piece: Piece, price: Price): boolean {
    const { now, goal, move } = this;
    const type = piece.structureType;
    if (now.has(piece) || this.waitsForStructure(piece)) return false;
    const inTheWay = move.inTheWayOf(piece);
    const surplus = this.surplusOf(type, inTheWay);
    if (!surplus || inTheWay.some((old) => goal.has(old))) return false;
    const doomed = [...inTheWay, ...surplus];
    if (doomed.length > 0 && (price === "nothing" || move.takesLastSpawn(doomed))) return false;
    if (price !== "opening" && move.opens(doomed, piece)) return false;
    if (move.shutsInOldSpawn(piece)) return false;

    for (const old of inTheWay) this.demolish(old, `the plan has its ${type} on this tile`);
    for (const old of surplus) this.demolish(old, `the level allows no further ${type}`);
    this.report("build", piece, "the plan has it");
    now.add(piece);
    for (const { structureType } of inTheWay) {
      if (structureType === type) continue;
      // The room does without it no longer than it must.
      this.due().some((next) => next.structureType === structureType && this.tryBuild(next, price));
    }
    return true;
  }

  /** A rampart that only covers a structure comes after it. */
  private waitsForStructure(piece: Piece): boolean {
    const tile = tileOf(piece);
    if (piece.structureType !== "rampart" || this.move.handover.isOnNewPerimeter(tile))
      return false;
    return this.goal.at(tile).some((under) => isObstacle(under) && !this.now.has(under));
  }

  /** What else must go for the level to allow one more; undefined if too few are off the plan. */
  private surplusOf(type: StructureType, going: readonly Piece[]): Piece[] | undefined {
    const freed = going.filter((old) => old.structureType === type).length;
    const excess = this.now.count(type) - freed + 1 - allowedAt(this.level, type);
    if (excess <= 0) return [];
    const strays = this.move.straysOf(type).filter((old) => !going.includes(old));
    return strays.length < excess ? undefined : strays.slice(0, excess);
  }

  /** The old perimeter goes last, and stays if no new one is closed. */
  private clearLeftovers(): void {
    const strays = this.now.pieces().filter((old) => !this.goal.has(old));
    for (const old of strays) {
      if (!isBarrier(old) && !this.move.takesLastSpawn([old]))
        this.demolish(old, "the plan lacks it");
    }
    if (!this.isNewPerimeterClosed) return;
    for (const old of strays.filter(isBarrier)) this.demolish(old, "the new perimeter is closed");
  }
}

/**
 * The steps from what stands in a room to a plan, to be done one at a time. No step takes the last
 * spawn, or opens the old perimeter before the new one is closed. It changes nothing in the game.
 */
export function planMigration(room: LiveRoom | BuiltRoom, plan: PlanLike): MigrationStep[] {
  const base = readOldBase(room);
  const data = readPlanData(plan);
  const planned = plannedIn(data);
  const misplaced = planned.filter((piece) => !base.suits(piece));
  if (misplaced.length > 0) {
    const [first] = misplaced;
    throw new BastionError(
      "INVALID_INPUT",
      `the plan does not fit this room: no ${first.structureType} can stand at ${showPosition(first)}`,
      misplaced.map(({ x, y }) => ({ x, y })),
    );
  }
  return new Migration(base, data, planned).run();
}
