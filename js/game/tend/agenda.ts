// Compares a room with its plan at the controller's level, and finds what is to be done.

import type { StructureType } from "../../model/facts";
import { type Position, tileOf } from "../../model/geometry";
import type { PlanData } from "../../model/plan";
import type { Site } from "../../model/rules";
import { byStructure } from "../../model/structures";
import { allowedAt } from "../allowance";
import { blocksCreeps, Floor, isObstacle } from "../floor";
import type { Piece } from "../floor";
import { Move, type Planned, plannedIn } from "../move";
import type { Ground, LivePiece } from "../old-base";
import { findObstructions } from "../ways";
import { Clearing, type Demolition, type Powers } from "./clearing";
import type { RampartPace } from "./ramparts";
import type { Blocker } from "./status";

/** A plan, read onto its room. */
export class Goal {
  readonly planned: readonly Planned[];
  readonly floor: Floor;
  /** What the game would refuse on this ground. */
  readonly misfits: ReadonlySet<Planned>;

  constructor(
    readonly ground: Ground,
    readonly plan: PlanData,
  ) {
    this.planned = plannedIn(plan);
    this.floor = new Floor(ground.terrain, this.planned);
    this.misfits = new Set(this.planned.filter((piece) => !ground.suits(piece)));
  }
}

export interface Wanted extends Site {
  /** The room's first spawn or first tower, or a rampart against a nuke. */
  isVital: boolean;
}

export interface Agenda {
  /** The sites that the game accepts now, the most useful first. */
  wanted: Wanted[];
  demolitions: Demolition[];
  blockers: Blocker[];
  /** Whether a part of the plan is a site already, or waits for nothing but other parts. */
  isUnderWay: boolean;
  /** The types whose hits or stores decide what comes next. */
  watched: Set<string>;
  /** The share of this level that stands. */
  progress: number;
}

export interface Contents {
  structures: readonly LivePiece[];
  sites: readonly LivePiece[];
  /** The tiles that need a rampart against nukes, the most valuable first. */
  covers: readonly Position[];
}

const NEGLECT =
  "The last new rampart decayed. Have a tower or a creep repair them; until then one is placed at a time.";

class Examination {
  private readonly move: Move;
  private readonly clearing: Clearing;
  private readonly due: readonly Planned[];
  private readonly wanted: Wanted[] = [];
  private readonly blockers: Blocker[] = [];
  private readonly siteAt = new Map<number, LivePiece>();
  /** The tiles of `wanted`. */
  private readonly claimed = new Set<number>();
  /** How many more of each type the level allows, once all that is wanted and doomed is done. */
  private readonly left: Record<StructureType, number>;
  /** Those that hold a place under the limits and are not doomed yet. */
  private readonly spare = new Map<StructureType, Piece[]>();
  private readonly underWay = new Set<StructureType>();
  /** The planned pieces that need others out of the way, which wait for all that do not. */
  private readonly deferred: Planned[] = [];
  private isUnderWay = false;

  constructor(
    private readonly goal: Goal,
    private readonly contents: Contents,
    private readonly powers: Powers,
    private readonly pace: RampartPace,
  ) {
    const now = new Floor(goal.ground.terrain, contents.structures);
    this.move = new Move(now, goal.floor, contents.sites);
    this.clearing = new Clearing(this.move, powers, this.underWay);
    this.due = goal.planned.filter(({ rcl }) => rcl <= powers.level);
    this.left = byStructure((type) => allowedAt(powers.level, type) - now.count(type));
    for (const site of contents.sites) {
      this.siteAt.set(tileOf(site), site);
      this.left[site.structureType]--;
      if (goal.floor.has(site)) this.underWay.add(site.structureType);
    }
  }

  run(): Agenda {
    this.coverAgainstNukes();
    const missing = this.due.filter((piece) => !this.move.now.has(piece));
    for (const piece of missing) this.consider(piece);
    for (const piece of this.deferred) this.makeRoomFor(piece);
    this.clearWays();
    const { demolitions, blockers, awaited, isWaiting } = this.clearing;
    if (missing.some(({ structureType }) => structureType === "rampart") || this.pace.hasFresh) {
      awaited.add("rampart");
    }
    return {
      wanted: [
        ...this.wanted.filter((site) => site.isVital),
        ...this.wanted.filter((site) => !site.isVital),
      ],
      demolitions,
      blockers: [...blockers, ...this.blockers],
      isUnderWay: this.isUnderWay || isWaiting,
      watched: awaited,
      progress: 1 - missing.length / Math.max(this.due.length, 1),
    };
  }

  private coverAgainstNukes(): void {
    for (const { x, y } of this.contents.covers) {
      const rampart = { x, y, structureType: "rampart" } as const;
      const tile = tileOf(rampart);
      if (this.move.now.at(tile).some(({ structureType }) => structureType === "rampart")) continue;
      this.isUnderWay = true;
      if (this.siteAt.has(tile) || this.wanted.length >= this.pace.allowedAgainstNukes) continue;
      this.wanted.push({ ...rampart, isVital: true });
      this.claimed.add(tile);
    }
  }

  private block({ x, y, structureType }: Planned, reason: string): void {
    this.blockers.push({ x, y, structureType, reason });
  }

  /** What is off the plan and keeps a piece from being built on its tile, or a road from being used. */
  private occupantsOf(piece: Planned): Piece[] {
    const { move, goal } = this;
    const site = this.siteAt.get(tileOf(piece));
    const here = [...move.now.at(tileOf(piece)), ...(site ? [site] : [])];
    const clashing = move.inTheWayOf(piece, here);
    const isInTheWay = (old: Piece) =>
      clashing.includes(old) ||
      (old === site && !!old.isForeign) ||
      (piece.structureType === "road" && blocksCreeps(old) && !goal.floor.has(old));
    return here.filter(isInTheWay);
  }

  private consider(piece: Planned): void {
    const { move, goal, clearing } = this;
    const type = piece.structureType;
    const tile = tileOf(piece);
    const site = this.siteAt.get(tile);
    const occupants = this.occupantsOf(piece);
    if (goal.misfits.has(piece)) {
      this.block(piece, `The game allows no ${type} here. Correct the plan with setPlan.`);
    } else if (site?.structureType === type && !site.isForeign) this.isUnderWay = true;
    else if (occupants.some((old) => goal.floor.has(old))) {
      this.block(piece, "The plan has two structures on this tile. Correct it with setPlan.");
    } else if (occupants.length > 0 || this.left[type] <= 0) this.deferred.push(piece);
    else if (site || this.claimed.has(tile)) this.isUnderWay = true;
    else if (move.shutsInOldSpawn(piece)) {
      this.block(piece, "It would shut in your only spawn, and is built once that has moved.");
    } else if (move.opens([], piece) && !clearing.mayOpen()) {
      this.block(piece, "It would open your old perimeter, and is dug once the new one is closed.");
    } else if (type !== "rampart" || this.isRampartDue(piece)) this.want(piece);
  }

  private isRampartDue(piece: Planned): boolean {
    const { move, pace } = this;
    const isAwaited = (under: Planned) =>
      isObstacle(under) && under.rcl <= this.powers.level && !move.now.has(under);
    if ((move.goal.at(tileOf(piece)) as Planned[]).some(isAwaited)) return false;
    const placed = this.wanted.filter(({ structureType }) => structureType === "rampart").length;
    if (placed < pace.allowed) return true;
    if (!pace.isNeglected) this.isUnderWay = true;
    else if (!this.blockers.some(({ reason }) => reason === NEGLECT)) this.block(piece, NEGLECT);
    return false;
  }

  private want({ x, y, structureType }: Planned): void {
    const { structures, sites } = this.contents;
    const isLike = (other: Piece) => other.structureType === structureType && !other.isForeign;
    const isVital =
      (structureType === "spawn" || structureType === "tower") &&
      ![...structures, ...sites, ...this.wanted].some(isLike);
    this.wanted.push({ x, y, structureType, isVital });
    this.claimed.add(tileOf({ x, y }));
    this.underWay.add(structureType);
    this.left[structureType]--;
  }

  /** Those of a type that are off the plan, the one to go first at the front. */
  private spareOf(type: StructureType): Piece[] {
    let spare = this.spare.get(type);
    if (!spare) {
      const isStray = (site: Piece) => site.structureType === type && !this.move.goal.has(site);
      const strays = [...this.contents.sites.filter(isStray), ...this.move.straysOf(type)];
      const rankOf = (piece: Piece) =>
        this.clearing.reluctanceFor(piece) * strays.length + strays.indexOf(piece);
      this.spare.set(type, (spare = [...strays].sort((one, other) => rankOf(one) - rankOf(other))));
    }
    return spare;
  }

  private makeRoomFor(piece: Planned): void {
    const type = piece.structureType;
    const occupants = this.occupantsOf(piece);
    const freed = this.spareOf(type).filter((old) => occupants.includes(old));
    const others = this.spareOf(type).filter((old) => !occupants.includes(old));
    const excess = Math.max(1 - this.left[type] - freed.length, 0);
    // Else the limit is filled by what the plan has for a later level, which serves as well.
    if (others.length < excess) return;
    const surplus = others.splice(0, excess);
    this.spare.set(type, others);
    this.left[type] += freed.length + excess - 1;
    this.clearing.clear([...occupants, ...surplus], (old) =>
      occupants.includes(old)
        ? `It stands on the tile of a planned ${type}`
        : `It takes the place of a planned ${type} under this level's limit`,
    );
  }

  private clearWays(): void {
    const { move, goal, clearing, due } = this;
    const isLane = (piece: Planned) =>
      piece.structureType === "road" || (piece.structureType === "rampart" && move.now.has(piece));
    for (const piece of due) {
      const strays = move.now
        .at(tileOf(piece))
        .filter((old) => blocksCreeps(old) && !move.goal.has(old));
      if (strays.length === 0 || !isLane(piece) || !move.goal.isWalkable(tileOf(piece))) continue;
      clearing.clear(strays, () => `It stands on the tile of a planned ${piece.structureType}`);
    }
    const reluctanceFor = (piece: Piece) => clearing.reluctanceFor(piece);
    for (const { piece, place } of findObstructions(
      move,
      [goal.ground.room, goal.plan, due],
      reluctanceFor,
    )) {
      clearing.clear([piece], () => `It shuts your creeps off from ${place}`);
    }
    if (!move.straysOf("road").some((road) => move.now.isTunnel(road))) return;
    const tunnels = move.handover.tunnelsPastNewPerimeter() ?? [];
    clearing.clear(tunnels, () => "It is a tunnel that lets attackers past the perimeter");
  }
}

export function examine(goal: Goal, contents: Contents, powers: Powers, pace: RampartPace): Agenda {
  return new Examination(goal, contents, powers, pace).run();
}
