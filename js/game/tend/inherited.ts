// Walls, roads and containers have no owner. Roads and containers can be built at any level, so they
// may always be the player's. Walls take level 2, so they are a former owner's in a room that the
// player has never had above level 1.

import { tileOf } from "../../model/geometry";
import { packPlan } from "../../stored/packed-plan";
import { allowedAt } from "../allowance";
import type { Piece } from "../floor";
import type { OwnRoom } from "./host";
import type { Visit } from "./planning";

/** A controller that falls to level 1 is left with at least this progress, of 200. */
const PROGRESS_AFTER_DOWNGRADE = 180;

const isWall = ({ structureType }: Piece) => structureType === "constructedWall";

function pack(walls: readonly Piece[]): string {
  if (walls.length === 0) return "";
  const constructedWall = [...walls].sort((one, other) => tileOf(one) - tileOf(other));
  return packPlan({ buildings: { constructedWall } });
}

/** Whether anything suggests that the player has had the room above level 1. */
function wasHigher({ controller }: OwnRoom, structures: readonly Piece[]): boolean {
  const own = structures.filter((piece) => !piece.isForeign && !isWall(piece));
  const isTooMany = ({ structureType }: Piece) =>
    own.filter((other) => other.structureType === structureType).length >
    allowedAt(1, structureType);
  const hasFallen = (controller.progress ?? 0) >= PROGRESS_AFTER_DOWNGRADE;
  return controller.level > 1 || hasFallen || own.some(isTooMany);
}

export function noteInherited({ room, record }: Visit, structures: readonly Piece[]): void {
  record.inherited = pack(wasHigher(room, structures) ? [] : structures.filter(isWall));
}

/** The inherited walls that still stand. One that has gone is struck off, since the player may build on its tile. */
export function inheritedAmong(
  { room, store, record }: Visit,
  structures: readonly Piece[],
): Set<Piece> {
  const noted =
    record.inherited && store.unpack(room.name, "inherited", record.inherited)?.buildings;
  if (!noted) return new Set();
  const tiles = new Set(noted.constructedWall.map(tileOf));
  const left = structures.filter((piece) => isWall(piece) && tiles.has(tileOf(piece)));
  if (left.length < tiles.size) record.inherited = pack(left);
  return new Set(left);
}
