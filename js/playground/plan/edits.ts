// Changes to a plan's structures. Each gives a new draft, or throws a `Refusal`.

import type { PlanLike, Site, StructureType } from "screeps-bastion";
import type { FileRoom } from "../../formats";
import { readPartialPlan } from "../../input/plan";
import { STRUCTURE_TYPES } from "../../model/facts";
import { type Position, showPosition } from "../../model/geometry";
import { canShareTile } from "../../model/rules";
import { byStructure, nounOf } from "../../model/structures";
import { isAmong, isSameTile, suitsRoom } from "../document/design";

/** A structure of a plan that is being edited. */
export interface Piece extends Site {
  rcl?: number;
  isPlaced: boolean;
}

export type Pieces = readonly Piece[];

export class Refusal extends Error {}

export function piecesOf(plan: PlanLike | undefined, placed: readonly Site[]): Pieces {
  const { buildings } = readPartialPlan(plan ?? { buildings: {} });
  return STRUCTURE_TYPES.flatMap((structureType) =>
    buildings[structureType].map(({ x, y, rcl }) => {
      const site = { structureType, x, y };
      return { ...site, rcl: rcl || undefined, isPlaced: isAmong(placed, site) };
    }),
  );
}

export function planOf(pieces: Pieces, before: PlanLike | undefined): PlanLike {
  return {
    ...before,
    buildings: byStructure((type) => pieces.filter(({ structureType }) => structureType === type)),
  };
}

/** What a tool takes hold of on a tile: a building before its rampart, and that before its road. */
export function topAt(pieces: Pieces, tile: Position): Piece | undefined {
  const here = pieces.filter((piece) => isSameTile(piece, tile));
  const ofType = (type: StructureType) => here.find(({ structureType }) => structureType === type);
  return (
    here.find(({ structureType }) => !["road", "rampart"].includes(structureType)) ??
    ofType("rampart") ??
    ofType("road")
  );
}

function checkGround(room: FileRoom, site: Site): void {
  const { controller, sources, mineral } = room;
  const isOnFeature =
    site.structureType !== "extractor" &&
    [controller, ...sources, mineral].some((at) => isSameTile(at, site));
  if (isOnFeature || !suitsRoom(site, room))
    throw new Refusal(`The game allows no ${nounOf(site.structureType)} at ${showPosition(site)}.`);
}

/** The game lets a road lie under a building, but there it only costs upkeep. */
function clashes(one: Site, other: Site): boolean {
  const types = [one.structureType, other.structureType];
  const isBuried =
    types.includes("road") && !types.includes("container") && !types.includes("rampart");
  return (
    isSameTile(one, other) && (isBuried || !canShareTile(one.structureType, other.structureType))
  );
}

/** A building takes the place of what it cannot share the tile with. A road goes around buildings. */
export function added(room: FileRoom, pieces: Pieces, site: Site): Pieces {
  checkGround(room, site);
  const inTheWay = pieces.filter((piece) => clashes(piece, site));
  if (isAmong(pieces, site) || (site.structureType === "road" && inTheWay.length > 0))
    return pieces;
  return [...pieces.filter((piece) => !inTheWay.includes(piece)), { ...site, isPlaced: true }];
}

export function erased(pieces: Pieces, site: Site | undefined): Pieces {
  return site && isAmong(pieces, site) ? pieces.filter((piece) => !isAmong([site], piece)) : pieces;
}

/** A building that is in the way goes to where the piece was. A road that is goes for good. */
export function moved(room: FileRoom, pieces: Pieces, piece: Piece, { x, y }: Position): Pieces {
  if (isSameTile(piece, { x, y })) return pieces;
  const arrived = { ...piece, x, y, isPlaced: true };
  checkGround(room, arrived);
  const inTheWay = pieces.filter((other) => clashes(other, arrived));
  const swapped = inTheWay
    .filter(({ structureType }) => structureType !== "road")
    .map((other) => ({ ...other, x: piece.x, y: piece.y, isPlaced: true }));
  for (const other of swapped) checkGround(room, other);
  const stays = (other: Piece) =>
    other !== piece && !inTheWay.includes(other) && !swapped.some((each) => clashes(each, other));
  return [...pieces.filter(stays), arrived, ...swapped];
}
