// Plays the move through on a copy of the room, level by level. At each level it builds what costs
// nothing, then what takes a demolition, and last what opens the old perimeter. A build that is not
// safe yet is tried again after the others. What was never in the way goes at the very end.

import { BastionError } from "../errors";
import { showPosition, tileOf } from "../geometry";
import { type PlanLike, readPlanData } from "../plan/plan";
import { OBSTACLE_TYPES, type StructureType, TOP_LEVEL } from "../wasm/facts";
import { Handover } from "./handover";
import { isBarrier, Layout, type Piece, reachFromExits, someNeighbor } from "./layout";
import type { LiveRoom } from "./live-room";
import { type BuiltRoom, type OldBase, readOldBase } from "./old-base";
import { allowedAt, BUILD_ORDER, canShareTile, type Site } from "./rules";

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

interface Planned extends Site {
  rcl: number;
}

/** The most that a build may cost. */
type Price = "nothing" | "demolition" | "opening";

const isObstacle = ({ structureType }: Piece) => OBSTACLE_TYPES.includes(structureType);
const isWalkable = (layout: Layout, tile: number) =>
  layout.isGround(tile) && !layout.at(tile).some(isObstacle);
const touches = (piece: Piece, tiles: Uint8Array) =>
  someNeighbor(tileOf(piece), (next) => tiles[next] === 1);

class Migration {
  private readonly steps: MigrationStep[] = [];
  private readonly base: OldBase;
  private readonly planned: readonly Planned[];
  private readonly now: Layout;
  private readonly goal: Layout;
  private readonly handover: Handover;
  /** False for most rooms, which saves a flood for each build. */
  private readonly couldShutInSpawn: boolean;
  private level: number;
  private isNewPerimeterClosed = false;

  constructor(base: OldBase, planned: readonly Planned[]) {
    this.base = base;
    this.planned = planned;
    this.now = new Layout(base.terrain, base.structures);
    this.goal = new Layout(base.terrain, planned);
    this.handover = new Handover(this.now, this.goal);
    this.level = Math.max(base.level, 1);
    const alwaysFree = reachFromExits(
      (tile) => isWalkable(this.now, tile) && isWalkable(this.goal, tile),
    );
    this.couldShutInSpawn = this.ownSpawns().some((spawn) => !touches(spawn, alwaysFree));
  }

  run(): MigrationStep[] {
    for (const site of this.base.sites) this.settleSite(site);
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
    const isWanted = this.goal.has(site) && !this.opens(site, []);
    const reason = isWanted ? "its site is placed" : "its site is not wanted now";
    this.report(isWanted ? "build" : "demolish", site, reason).isSite = true;
    if (isWanted) this.now.add(site);
  }

  private due(): Planned[] {
    return this.planned.filter((piece) => piece.rcl <= this.level && !this.now.has(piece));
  }

  private ownSpawns(): Piece[] {
    return this.now.all("spawn").filter((spawn) => !spawn.isForeign);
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
    const tunnels = this.isNewPerimeterClosed ? undefined : this.handover.tunnelsPastNewPerimeter();
    if (!tunnels) return;
    for (const tunnel of tunnels) this.demolish(tunnel, "old tunnels lead past the new perimeter");
    this.isNewPerimeterClosed = true;
  }

  /** An old spawn that waits for a higher level keeps its perimeter too. */
  private mayOpen(): boolean {
    if (!this.isNewPerimeterClosed) return false;
    return this.level === TOP_LEVEL || this.ownSpawns().every((spawn) => this.goal.has(spawn));
  }

  /** Builds the piece and demolishes what that takes, or does nothing. */
  private tryBuild(piece: Piece, price: Price): boolean {
    const { now, goal } = this;
    const type = piece.structureType;
    if (now.has(piece) || this.waitsForStructure(piece)) return false;
    const inTheWay = now.at(tileOf(piece)).filter((old) => !canShareTile(old.structureType, type));
    const surplus = this.surplusOf(type, inTheWay);
    if (!surplus || inTheWay.some((old) => goal.has(old))) return false;
    const doomed = [...inTheWay, ...surplus];
    if (doomed.length > 0 && (price === "nothing" || this.takesLastSpawn(doomed))) return false;
    if (price !== "opening" && this.opens(piece, doomed)) return false;
    if (this.shutsInOldSpawn(piece)) return false;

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
    if (piece.structureType !== "rampart" || this.handover.isOnNewPerimeter(tile)) return false;
    return this.goal.at(tile).some((under) => isObstacle(under) && !this.now.has(under));
  }

  /** What else must go for the level to allow one more; undefined if too few are off the plan. */
  private surplusOf(type: StructureType, going: readonly Piece[]): Piece[] | undefined {
    const freed = going.filter((old) => old.structureType === type).length;
    const excess = this.now.count(type) - freed + 1 - allowedAt(this.level, type);
    if (excess <= 0) return [];
    const strays = this.now.all(type).filter((old) => !this.goal.has(old) && !going.includes(old));
    if (strays.length < excess) return undefined;
    const blocks = (old: Piece) =>
      this.goal.at(tileOf(old)).some(({ structureType }) => !canShareTile(structureType, type));
    const foreign = strays.filter((old) => old.isForeign);
    return Array.from(new Set([...foreign, ...strays.filter(blocks), ...strays])).slice(0, excess);
  }

  private takesLastSpawn(doomed: readonly Piece[]): boolean {
    const spawns = this.ownSpawns();
    return spawns.length > 0 && spawns.every((spawn) => doomed.includes(spawn));
  }

  private opens(piece: Piece, doomed: readonly Piece[]): boolean {
    const remains = (other: Piece) => isBarrier(other) && !doomed.includes(other);
    const leavesGap = (old: Piece) => isBarrier(old) && !this.now.at(tileOf(old)).some(remains);
    const gaps = doomed.filter(leavesGap);
    if (this.now.isTunnel(piece)) gaps.push(piece);
    return gaps.some((gap) => this.handover.wouldOpen(tileOf(gap)));
  }

  /** The plan leaves no way out of a spawn that it does not know, and the room may have no other. */
  private shutsInOldSpawn(piece: Piece): boolean {
    if (!this.couldShutInSpawn || !isObstacle(piece) || piece.structureType === "spawn")
      return false;
    const { now, goal } = this;
    const spawns = this.ownSpawns();
    if (spawns.length === 0 || spawns.some((spawn) => goal.has(spawn))) return false;
    const hasWayOut = (closed?: number) => {
      const reached = reachFromExits((tile) => tile !== closed && isWalkable(now, tile));
      return spawns.some((spawn) => touches(spawn, reached));
    };
    return !hasWayOut(tileOf(piece)) && hasWayOut();
  }

  /** The old perimeter goes last, and stays if no new one is closed. */
  private clearLeftovers(): void {
    const strays: Piece[] = [];
    for (const type of BUILD_ORDER) {
      strays.push(...this.now.all(type).filter((old) => !this.goal.has(old)));
    }
    for (const old of strays) {
      if (!isBarrier(old) && !this.takesLastSpawn([old])) this.demolish(old, "the plan lacks it");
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
  const { buildings } = readPlanData(plan);
  const planned: Planned[] = [];
  for (const structureType of BUILD_ORDER) {
    for (const building of buildings[structureType]) planned.push({ structureType, ...building });
  }
  const misplaced = planned.filter((piece) => !base.suits(piece));
  if (misplaced.length > 0) {
    const [first] = misplaced;
    throw new BastionError(
      "INVALID_INPUT",
      `the plan does not fit this room: no ${first.structureType} can stand at ${showPosition(first)}`,
      misplaced.map(({ x, y }) => ({ x, y })),
    );
  }
  return new Migration(base, planned).run();
}
