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
export function liveSiegeOf(
  room: OwnRoom,
  { attackers, answer }: Siege,
  threatened: LiveStructure[],
  costMatrix: GameCostMatrix,
): LiveSiege {
  const rangeOf = (tile: Position) =>
    Math.min(...attackers.map((each) => rangeBetween(each, tile)));
  const posts = leastFirst(answer.posts, rangeOf);

  const targets = threatened.length > 0 ? threatened.map(({ pos }) => pos) : posts.slice(0, 1);
  const isInReach = (tile: Position) => (each: Position) =>
    rangeBetween(each, tile) <= REPAIR_RANGE;
  const targetOf = (tile: Position) => targets.findIndex(isInReach(tile));
  const work = [...targets, ...answer.covers];
  const postTiles = new Set(posts.map(tileOf));
  // A tile beside an attacker is left to the defenders.
  const spots = answer.covered.filter((tile) => targetOf(tile) >= 0 && rangeOf(tile) > 1);
  // Of the spots for one barrier, those that reach the most work come first, and a post last.
  const missedFrom = (tile: Position) =>
    postTiles.has(tileOf(tile)) ? work.length : work.length - work.filter(isInReach(tile)).length;
  const repairSpots = leastFirst(
    spots,
    (tile) => (work.length + 1) * targetOf(tile) + missedFrom(tile),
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
