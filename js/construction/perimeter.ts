// The change from the perimeter that stands to the planned one. The old one stays shut until the new
// one is closed.

import { ROOM_SIDE, TOP_LEVEL } from "../model/facts";
import { positionAt, tileOf } from "../model/geometry";
import type { Comparison } from "./comparison";
import { borderTiles, reachFrom, tilesAround } from "./floods";
import { isBarrier, isBuilding, type Piece } from "./piece";

/** Whether attackers who could cross `gaps` would get to a building that barriers shelter now. */
function exposesBuildings({ now }: Comparison, gaps: readonly number[]): boolean {
  const open = now.openToAttack();
  const isOutside = reachFrom(borderTiles(), open);
  for (const tile of gaps) open[tile] = 1;
  const wouldBeOutside = reachFrom(borderTiles(), open);
  const isExposed = (tile: number) =>
    wouldBeOutside(tile) && !isOutside(tile) && !gaps.includes(tile);
  return now.pieces.some((piece) => isBuilding(piece) && tilesAround(piece).some(isExposed));
}

/** Whether the old perimeter has a gap once `doomed` are gone and `built` stands. */
export function opensOldPerimeter(
  room: Comparison,
  doomed: readonly Piece[],
  built?: Piece,
): boolean {
  const { now } = room;
  const remains = (other: Piece) => isBarrier(other) && !doomed.includes(other);
  const leavesGap = (old: Piece) =>
    isBarrier(old) && !old.site && !now.at(tileOf(old)).some(remains);
  const gaps = doomed.filter(leavesGap).map(tileOf);
  if (
    built &&
    now.isTunnel(built) &&
    now.pieces.some((old) => isBarrier(old) && room.isOffPlan(old))
  )
    gaps.push(tileOf(built));
  if (gaps.length === 0) return false;
  return room.recall(`gaps ${gaps.join()}`, () => [Number(exposesBuildings(room, gaps))])[0] !== 0;
}

/** 0 while the new perimeter has a gap. Else 1, and then the tiles of the old tunnels past it. */
function searchNewPerimeter(room: Comparison): number[] {
  const { now, plan } = room;
  const planned = plan.openToAttack();
  const isOutside = reachFrom(borderTiles(), planned);
  const isInside = (tile: number) => planned[tile] === 1 && !isOutside(tile);
  const isSheltered = (piece: Piece) => isBuilding(piece) && !tilesAround(piece).some(isOutside);
  if (!plan.pieces.some(isSheltered)) return [0];

  const open = plan.groundWithout((piece) => isBarrier(piece) && now.has(piece));
  const reachInside = () => {
    const isReached = reachFrom(borderTiles(), open);
    return open.some((_, tile) => isReached(tile) && isInside(tile)) ? isReached : undefined;
  };
  if (reachInside()) return [0];
  const tunnels = now.all("road").filter((road) => now.isTunnel(road) && room.isOffPlan(road));
  for (const tunnel of tunnels) open[tileOf(tunnel)] = 1;
  if (tunnels.length === 0 || !reachInside()) return [1];
  // Closing a tunnel's inner mouth is enough.
  const isReached = reachFrom(
    borderTiles(),
    open.map((isOpen, tile) => (isInside(tile) ? 0 : isOpen)),
  );
  const isMouth = (tile: number) =>
    isReached(tile) && tilesAround(positionAt(tile, ROOM_SIDE)).some(isInside);
  return [1, ...tunnels.map(tileOf).filter(isMouth)];
}

/** The old tunnels that lead past the new perimeter. Undefined while that has a gap, or the plan has none. */
export function tunnelsPastNewPerimeter(room: Comparison): Piece[] | undefined {
  const [isClosed, ...tiles] = room.recall("perimeter", () => searchNewPerimeter(room));
  if (!isClosed) return undefined;
  return room.now.all("road").filter((road) => tiles.includes(tileOf(road)));
}

/** An old spawn that waits for a higher level keeps its perimeter, also once the new one is closed. */
export function mayOpenOldPerimeter(room: Comparison): boolean {
  const hasOldSpawn = room.now.own("spawn").some((spawn) => room.isOffPlan(spawn));
  return !(hasOldSpawn && room.level < TOP_LEVEL) && tunnelsPastNewPerimeter(room)?.length === 0;
}
