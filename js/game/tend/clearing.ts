// Decides for each structure in the plan's way whether it goes now, or what it waits for.

import { GAME_LIMITS, type StructureType, TOP_LEVEL } from "../../model/facts";
import { tileOf } from "../../model/geometry";
import type { Site } from "../../model/rules";
import { allowedAt } from "../allowance";
import { blocksCreeps } from "../floor";
import type { Piece } from "../floor";
import type { LiveStructure } from "../live-room";
import type { Move } from "../move";
import type { LivePiece } from "../old-base";
import type { Demolish } from "./settings";
import type { Blocker } from "./status";

/** Their energy is all that may ever be lost. */
const ENERGY_TANKS: readonly string[] = ["spawn", "extension", "tower", "link"];

export function holdsStock({ structureType, store }: LiveStructure): boolean {
  if (!store || ENERGY_TANKS.includes(structureType)) return false;
  // A lab, a nuker or a power spawn may have no total, but every store lists what is in it.
  const amounts: unknown[] = [...(Object.values(store) as unknown[]), store.getUsedCapacity?.()];
  return amounts.some((amount) => typeof amount === "number" && amount > 0);
}

/** Whether destroying it in this tick would lose resources or a creep. */
export const isInUse = (object: LiveStructure) =>
  holdsStock(object) || (!!object.spawning && object.my !== false);

export interface Demolition extends Site {
  isSite: boolean;
  /** How it is in the way, as the start of a blocker's reason. */
  offence: string;
}

export interface Powers {
  demolish: Demolish;
  level: number;
  /** The pieces without an owner that count as another player's. */
  inherited: ReadonlySet<Piece>;
  /** False if the plan seems to be for another room. */
  isPlanSound: boolean;
}

/** What a way through a structure costs, as a number of another player's. */
const OWN_RELUCTANCE = 20;
const HELD_RELUCTANCE = 60;

export class Clearing {
  readonly demolitions: Demolition[] = [];
  readonly blockers: Blocker[] = [];
  /** The types of the blockers that may go as soon as they are no longer in use. */
  readonly awaited = new Set<string>();
  /** Something of the player's goes once what is under way stands. */
  isWaiting = false;
  private readonly settled = new Set<Piece>();
  private readonly going: Piece[] = [];
  private knownMayOpen: boolean | undefined;

  /** Of the player's own, only one of a type is down at a time: none of a type in `underWay` goes. */
  constructor(
    private readonly move: Move,
    private readonly powers: Powers,
    private readonly underWay: Set<StructureType>,
  ) {}

  isForeign(piece: Piece): boolean {
    return !!piece.isForeign || this.powers.inherited.has(piece);
  }

  reluctanceFor(piece: Piece): number {
    const isHeld = holdsStock((piece as LivePiece).object) || this.move.takesLastSpawn([piece]);
    return isHeld ? HELD_RELUCTANCE : this.isForeign(piece) ? 1 : OWN_RELUCTANCE;
  }

  /** Whether the old perimeter may have a gap by now. */
  mayOpen(): boolean {
    const { move, powers } = this;
    return (this.knownMayOpen ??=
      !move.needsOldPerimeter(powers.level) &&
      move.handover.tunnelsPastNewPerimeter()?.length === 0);
  }

  /**
   * Takes `pieces` out of the way. The player's own go only if all of them can, since else they
   * would be lost for nothing.
   */
  clear(pieces: readonly Piece[], offenceOf: (piece: Piece) => string): void {
    const open = pieces.filter((piece) => !this.settled.has(piece));
    const hindrances = open.map((piece) => this.hindranceOf(piece as LivePiece, pieces));
    const isHopeless =
      hindrances.some(Boolean) ||
      pieces.some((piece) => this.settled.has(piece) && !this.going.includes(piece));
    const waits = open.some(
      (piece) => !this.isForeign(piece) && this.underWay.has(piece.structureType),
    );
    open.forEach((piece, index) => {
      const { structureType, x, y, isSite = false } = piece;
      const [offence, hindrance] = [offenceOf(piece), hindrances[index]];
      if (hindrance) {
        this.settled.add(piece);
        this.blockers.push({ x, y, structureType, reason: `${offence}. ${hindrance}` });
        this.uncover(piece);
      } else if (this.isForeign(piece) || !(isHopeless || waits)) {
        this.settled.add(piece);
        this.going.push(piece);
        this.demolitions.push({ x, y, structureType, isSite, offence });
        if (!this.isForeign(piece)) this.underWay.add(structureType);
      } else if (!isHopeless) this.isWaiting = true;
    });
  }

  /** Another player's rampart keeps the stock under it from being withdrawn. */
  private uncover(piece: Piece): void {
    const covers = (other: Piece) => other.structureType === "rampart" && blocksCreeps(other);
    if (!holdsStock((piece as LivePiece).object)) return;
    this.clear(
      this.move.now.at(tileOf(piece)).filter(covers),
      () => "It covers resources that must be taken out",
    );
  }

  /** Why a piece cannot go now, and what the player can do. */
  private hindranceOf(piece: LivePiece, together: readonly Piece[]): string | undefined {
    const { move, powers } = this;
    const { object, structureType, isSite } = piece;
    const isForeign = this.isForeign(piece);
    const needed = isForeign ? "foreign" : "all";
    const isAllowed = powers.demolish === "all" || powers.demolish === needed;
    const remedy = `${isSite ? "remove its site" : "destroy it"}, or set demolish to "${needed}"`;
    const then = isAllowed ? "it goes by itself" : remedy;
    if (move.ownSpawns().includes(piece) && move.takesLastSpawn([...this.going, ...together])) {
      return `It is your last spawn. Once a second one stands, from level ${secondSpawnLevel()} on, ${then}.`;
    }
    if (holdsStock(object)) {
      this.awaited.add(structureType);
      return `It holds resources. Empty it; then ${then}.`;
    }
    if (!isAllowed) return `It is ${isForeign ? "another player's" : "yours"}: ${remedy}.`;
    if (isForeign) return undefined;
    if (!powers.isPlanSound) return "It stays, since the plan does not fit this room: see setPlan.";
    if (move.opens(together) && !this.mayOpen()) {
      return "It is part of your old perimeter, and goes by itself once the new one is closed.";
    }
    if (!isInUse(object)) return undefined;
    this.awaited.add(structureType);
    return "It is spawning. Leave it idle for a tick, and it goes by itself.";
  }
}

function secondSpawnLevel(): number {
  const index = GAME_LIMITS.spawn.findIndex((_, below) => allowedAt(below + 1, "spawn") > 1);
  return index < 0 ? TOP_LEVEL : index + 1;
}
