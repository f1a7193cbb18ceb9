// A tenure lasts from the claim of a room to its loss. The game does not say when one ends, so the
// record notes what stands, and the next look is compared with that.

import { Blueprint } from "../construction/blueprint";
import { fitsAround } from "../construction/fit";
import { type Demolish, isJustClaimed, isNewRoom } from "../construction/ownership";
import { isWall, type Piece, type RoomContents } from "../construction/piece";
import { SERVER_RULES } from "../game/game-rules";
import { log } from "../game/host";
import { structuresIn } from "../game/live-room";
import { tileOf } from "../model/geometry";
import { packPlan } from "../stored/packed-plan";
import { countsOf } from "./changes";
import { planIn } from "./plans";
import type { TenureRecord } from "./store";
import { contentsOf, type TendedRoom, wallsIn } from "./tended-room";

const ownSpawns = (pieces: readonly Piece[]) =>
  pieces.filter((piece) => piece.structureType === "spawn" && !piece.isForeign).map(tileOf);

const countForeign = ({ structures }: RoomContents) =>
  structures.filter((piece) => piece.isForeign).length;

function packWalls(walls: readonly Piece[]): string {
  const constructedWall = [...walls].sort((one, other) => tileOf(one) - tileOf(other));
  return walls.length > 0 ? packPlan({ buildings: { constructedWall } }) : "";
}

/** A player who loses their last room runs no code until the respawn, so a loss may go unseen. */
function hasEndedUnseen({ room }: TendedRoom, last: TenureRecord, contents: RoomContents): boolean {
  const { progress } = room.controller;
  if (!isJustClaimed(contents.level, progress)) return false;
  const spawns = ownSpawns(contents.structures);
  return (
    (spawns.length > 0 && !spawns.some((tile) => last.spawns.includes(tile))) ||
    countForeign(contents) > last.foreign ||
    (last.level > 1 && isNewRoom(contents, progress, SERVER_RULES))
  );
}

/** Tells which walls count as a former owner's. */
function inheritanceOf(
  tended: TendedRoom,
  contents: RoomContents,
  isReturn: boolean,
): (wall: Piece) => boolean {
  const { record, room } = tended;
  const { progress } = room.controller;
  if (isReturn && isJustClaimed(contents.level, progress)) {
    // Only a room's owner can build walls, so those that came while the player was away are another's.
    const own = wallsIn(tended, "ownWalls");
    return own ? (wall) => !own.has(tileOf(wall)) : () => countForeign(contents) > 0;
  }
  if (record.inherited === undefined) {
    const isNew = isNewRoom(contents, progress, SERVER_RULES);
    return () => isNew;
  }
  // A record without a tenure may list the walls of a base that had fallen to level 1.
  if (!record.tenure && contents.level === 1 && !isNewRoom(contents, progress, SERVER_RULES))
    return () => false;
  return (wall) => !!wall.isInherited;
}

/** Drops what was noted in the last tenure, and the plan too if it does not fit what stands now. */
function startAnew(tended: TendedRoom, demolish: Demolish): void {
  const { room, store, record } = tended;
  for (const field of [
    "search",
    "noFit",
    "ramparts",
    "closed",
    "rest",
    "last",
    "stuck",
    "logged",
  ] as const)
    delete record[field];
  const plan = !record.isPlanNew && planIn(store, room.name, record, room);
  if (!plan) return;
  const contents = contentsOf(tended);
  const spawns = ownSpawns(contents.structures);
  const hasFirstSpawn =
    spawns.length === 0 ||
    plan.buildings.spawn.slice(0, 1).some((at) => spawns.includes(tileOf(at)));
  const blueprint = new Blueprint(tended.ground(), plan);
  if (hasFirstSpawn && fitsAround(contents, blueprint, SERVER_RULES, demolish)) return;
  record.formerPlan = record.plan;
  delete record.plan;
  log(
    `${room.name} is yours again, and its plan does not fit what stands now, so it is planned anew. ` +
      `The old plan is in Memory.bastion.rooms.${room.name}.formerPlan`,
  );
}

/** Whether the record's tenure is of the room as it is now. */
export const isTenureCurrent = ({ room, record }: TendedRoom): boolean =>
  record.tenure?.counts === countsOf(room) && !record.isLost && !record.isPlanNew;

/** Brings the record's tenure and its lists of walls up to date. True if a new tenure has begun. */
export function followTenure(tended: TendedRoom, demolish: Demolish): boolean {
  const { room, record } = tended;
  const counts = countsOf(room);
  let isReturn = false;
  if (record.tenure?.counts !== counts || record.isLost) {
    const contents = contentsOf(tended);
    isReturn =
      !!record.isLost || (!!record.tenure && hasEndedUnseen(tended, record.tenure, contents));
    const isInherited = inheritanceOf(tended, contents, isReturn);
    const walls = contents.structures.filter(isWall);
    // A wall that has gone is struck off, since the player may build on its tile.
    record.inherited = packWalls(walls.filter(isInherited));
    record.ownWalls = packWalls(walls.filter((wall) => !isInherited(wall)));
    record.tenure = {
      counts,
      level: contents.level,
      structures: structuresIn(room).length,
      spawns: ownSpawns([...contents.structures, ...contents.sites]),
      foreign: countForeign(contents),
    };
    delete record.isLost;
    if (isReturn) startAnew(tended, demolish);
  }
  if (record.isPlanNew) delete record.isPlanNew;
  return isReturn;
}
