// A siege in one tick, as `getBase` gives it.

import { inOrder } from "../../construction/queue";
import type { OwnRoom } from "../../game/host";
import { creepsIn, type LiveStructure } from "../../game/live-room";
import type { GameCostMatrix } from "../../input/cost-matrix";
import { BLOCKED } from "../../model/facts";
import { type Position, rangeBetween, tileOf } from "../../model/geometry";
import { barriersNear, type Siege, ticksLeftTo } from "../siege";

/** A path goes round one of the player's creeps if it can. */
const CREEP_COST = 30;
const REPAIR_RANGE = 3;
/** Barriers that lose no hits count as lasting this long, and then by their hits. */
const LASTING_TICKS = 1e9;

export interface LiveSiege {
  /** The ramparts and walls in range of an attacker, the one that will fall the soonest first. */
  threatened: Structure[];
  /** The ramparts on which a defender touches attackers, the nearest to one first. */
  posts: RoomPosition[];
  /** The tiles under cover from which the threatened ones are repaired, in their order. */
  repairSpots: RoomPosition[];
  /** The base's costs, with 255 wherever attackers can hit a creep, and a detour round each creep. */
  costMatrix: GameCostMatrix;
}

function leastFirst<Item>(items: readonly Item[], costOf: (item: Item) => number): Item[] {
  return inOrder(items.map((item) => ({ item, priority: -costOf(item) }))).map(({ item }) => item);
}

export const threatenedIn = (room: OwnRoom, { record, attackers }: Siege): LiveStructure[] =>
  leastFirst(barriersNear(room, attackers), (barrier) =>
    Math.min(ticksLeftTo(barrier, record), LASTING_TICKS + (barrier.hits ?? 0)),
  );

/** `costMatrix` is changed. */
export function liveSiegeOf(room: OwnRoom, siege: Siege, costMatrix: GameCostMatrix): LiveSiege {
  const { attackers, answer } = siege;
  const threatened = threatenedIn(room, siege);
  const rangeOf = (tile: Position) =>
    Math.min(...attackers.map((each) => rangeBetween(each, tile)));
  const posts = leastFirst(answer.posts, rangeOf);

  const targets = threatened.length > 0 ? threatened.map(({ pos }) => pos) : posts.slice(0, 1);
  const targetOf = (tile: Position) =>
    targets.findIndex((each) => rangeBetween(each, tile) <= REPAIR_RANGE);
  const postTiles = new Set(posts.map(tileOf));
  // A post is the last choice, and one beside an attacker is left to the defenders.
  const spots = answer.covered.filter((tile) => targetOf(tile) >= 0 && rangeOf(tile) > 1);
  const repairSpots = leastFirst(
    spots,
    (tile) => 2 * targetOf(tile) + (postTiles.has(tileOf(tile)) ? 1 : 0),
  );

  for (const { pos, my } of creepsIn(room))
    costMatrix.set(pos.x, pos.y, my ? Math.max(costMatrix.get(pos.x, pos.y), CREEP_COST) : BLOCKED);
  for (const { x, y } of answer.underFire) costMatrix.set(x, y, BLOCKED);
  const positionOf = ({ x, y }: Position) => room.getPositionAt(x, y);
  return {
    threatened,
    posts: posts.map(positionOf),
    repairSpots: repairSpots.map(positionOf),
    costMatrix,
  };
}
