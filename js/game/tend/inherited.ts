// Walls, roads and containers have no owner. They count as another player's only if they stood when
// the room was first seen, at level 1.

import type { StructureType } from "../../model/facts";
import { tileOf } from "../../model/geometry";
import { byStructure } from "../../model/structures";
import { packPlan } from "../../stored/packed-plan";
import type { Piece } from "../floor";
import type { Visit } from "./planning";

const OWNERLESS: readonly StructureType[] = ["constructedWall", "road", "container"];

function pack(pieces: readonly Piece[]): string {
  if (pieces.length === 0) return "";
  const inOrder = [...pieces].sort((one, other) => tileOf(one) - tileOf(other));
  return packPlan({
    buildings: byStructure((type) => inOrder.filter((piece) => piece.structureType === type)),
  });
}

export function noteInherited({ room, record }: Visit, structures: readonly Piece[]): void {
  const isOwnerless = ({ structureType }: Piece) => OWNERLESS.includes(structureType);
  record.inherited = pack(room.controller.level === 1 ? structures.filter(isOwnerless) : []);
}

/** Those of `structures`. What has gone is struck off, since the player may build on its tile. */
export function inheritedAmong(
  { room, store, record }: Visit,
  structures: readonly Piece[],
): Set<Piece> {
  const noted =
    record.inherited && store.unpack(room.name, "inherited", record.inherited)?.buildings;
  if (!noted) return new Set();
  const tiles = byStructure((type) => new Set(noted[type].map(tileOf)));
  const left = structures.filter((piece) => tiles[piece.structureType].has(tileOf(piece)));
  const count = OWNERLESS.reduce((sum, type) => sum + tiles[type].size, 0);
  if (left.length < count) record.inherited = pack(left);
  return new Set(left);
}
