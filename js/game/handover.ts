import { OBSTACLE_TYPES } from "../model/facts";
import { tileOf } from "../model/geometry";
import {
  type Floor,
  isBarrier,
  isObstacle,
  reachFrom,
  reachFromExits,
  someNeighbor,
  TILES,
  tilesBeside,
} from "./floor";
import type { Piece } from "./floor";

/** Judges the change from the perimeter that stands `now` to that of the `goal`. */
export class Handover {
  private readonly now: Floor;
  private readonly goal: Floor;
  /** 1 for the ground behind the goal's outermost barriers. */
  private readonly inside: Uint8Array;
  private readonly hasPerimeter: boolean;

  constructor(now: Floor, goal: Floor) {
    this.now = now;
    this.goal = goal;
    const outside = reachFromExits((tile) => goal.isOpenToAttack(tile));
    const isOutside = (tile: number) => outside[tile] === 1;
    this.inside = new Uint8Array(TILES).map((_, tile) =>
      Number(!isOutside(tile) && goal.isGround(tile) && !someNeighbor(tile, isOutside)),
    );
    this.hasPerimeter = OBSTACLE_TYPES.some((type) =>
      goal.all(type).some((piece) => !isBarrier(piece) && this.inside[tileOf(piece)] === 1),
    );
  }

  isOnNewPerimeter(tile: number): boolean {
    return this.inside[tile] === 0 && someNeighbor(tile, (next) => this.inside[next] === 1);
  }

  /**
   * The old tunnels that must go for the new perimeter to hold by itself. Undefined while it has a
   * gap, and for a plan that has none.
   */
  tunnelsPastNewPerimeter(): Piece[] | undefined {
    const { now, goal } = this;
    const isNewBarrier = (piece: Piece) => isBarrier(piece) && goal.has(piece);
    const reachOver = (isGround: (tile: number) => boolean) =>
      reachFromExits((tile) => isGround(tile) && !now.at(tile).some(isNewBarrier));
    const leaks = (reached: Uint8Array) => reached.some((is, tile) => is & this.inside[tile]);
    if (!this.hasPerimeter || leaks(reachOver((tile) => goal.isGround(tile)))) return undefined;
    const reached = reachOver((tile) => goal.isGround(tile) || now.isGround(tile));
    if (!leaks(reached)) return [];
    const isOldTunnel = (road: Piece) => now.isTunnel(road) && !goal.has(road);
    return now.all("road").filter((road) => isOldTunnel(road) && reached[tileOf(road)] === 1);
  }

  /** Whether attackers who could cross its tile would get to what barriers now shelter. */
  wouldOpen(gap: Piece): boolean {
    const { now } = this;
    if (now.count("rampart") + now.count("constructedWall") === 0) return false;
    const reached = reachFromExits((each) => now.isOpenToAttack(each));
    if (!someNeighbor(tileOf(gap), (next) => reached[next] === 1)) return false;
    const isBehind = (each: number) => reached[each] === 0 && now.isOpenToAttack(each);
    const behind = reachFrom(tilesBeside([gap]), isBehind);
    const isSheltered = (piece: Piece) =>
      !piece.isForeign &&
      isObstacle(piece) &&
      !isBarrier(piece) &&
      (behind[tileOf(piece)] === 1 || someNeighbor(tileOf(piece), (next) => behind[next] === 1));
    return now.pieces().some(isSheltered);
  }
}
