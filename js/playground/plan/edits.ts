// Changes to a plan's structures. Each gives a new list, or throws a `Refusal`.

import type { PlanLike, Site, StructureType } from "screeps-bastion";
import type { FileRoom } from "../../formats";
import { readPartialPlan } from "../../input/plan";
import { STRUCTURE_TYPES } from "../../model/facts";
import { type Position, showPosition } from "../../model/geometry";
import { canShareTile } from "../../model/rules";
import { byStructure, nounOf } from "../../model/structures";
import { isAmong, isSameTile, suitsRoom } from "../document/design";

/** A structure of a plan that is being edited. */
export interface PlanStructure extends Site {
  rcl?: number;
  isPlaced: boolean;
}

export type PlanStructures = readonly PlanStructure[];

export class Refusal extends Error {}

export function structuresOf(plan: PlanLike | undefined, placed: readonly Site[]): PlanStructures {
  const { buildings } = readPartialPlan(plan ?? { buildings: {} });
  return STRUCTURE_TYPES.flatMap((structureType) =>
    buildings[structureType].map(({ x, y, rcl }) => {
      const site = { structureType, x, y };
      return { ...site, rcl: rcl || undefined, isPlaced: isAmong(placed, site) };
    }),
  );
}

export function planOf(structures: PlanStructures, before: PlanLike | undefined): PlanLike {
  return {
    ...before,
    buildings: byStructure((type) =>
      structures.filter(({ structureType }) => structureType === type),
    ),
  };
}

/** The structure that a tool picks on a tile: a building before its rampart, and that before its road. */
export function topAt(structures: PlanStructures, tile: Position): PlanStructure | undefined {
  const here = structures.filter((structure) => isSameTile(structure, tile));
  const ofType = (type: StructureType) => here.find(({ structureType }) => structureType === type);
  return (
    here.find(({ structureType }) => !["road", "rampart"].includes(structureType)) ??
    ofType("rampart") ??
    ofType("road")
  );
}

export function checkGround(room: FileRoom, site: Site): void {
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
  const isRoadUnderBuilding =
    types.includes("road") && !types.includes("container") && !types.includes("rampart");
  return (
    isSameTile(one, other) &&
    (isRoadUnderBuilding || !canShareTile(one.structureType, other.structureType))
  );
}

/** A building takes the place of what it cannot share the tile with. A road goes around buildings. */
export function added(room: FileRoom, structures: PlanStructures, site: Site): PlanStructures {
  checkGround(room, site);
  const inTheWay = structures.filter((structure) => clashes(structure, site));
  if (isAmong(structures, site) || (site.structureType === "road" && inTheWay.length > 0))
    return structures;
  return [
    ...structures.filter((structure) => !inTheWay.includes(structure)),
    { ...site, isPlaced: true },
  ];
}

export function erased(structures: PlanStructures, site: Site | undefined): PlanStructures {
  return site && isAmong(structures, site)
    ? structures.filter((structure) => !isAmong([site], structure))
    : structures;
}

/** A building in the way swaps places with the moved structure. A road in the way is removed. */
export function moved(
  room: FileRoom,
  structures: PlanStructures,
  structure: PlanStructure,
  { x, y }: Position,
): PlanStructures {
  if (isSameTile(structure, { x, y })) return structures;
  const arrived = { ...structure, x, y, isPlaced: true };
  checkGround(room, arrived);
  const inTheWay = structures.filter((other) => clashes(other, arrived));
  const swapped = inTheWay
    .filter(({ structureType }) => structureType !== "road")
    .map((other) => ({ ...other, x: structure.x, y: structure.y, isPlaced: true }));
  for (const other of swapped) checkGround(room, other);
  const stays = (other: PlanStructure) =>
    other !== structure &&
    !inTheWay.includes(other) &&
    !swapped.some((each) => clashes(each, other));
  return [...structures.filter(stays), arrived, ...swapped];
}
