// What stands in a room and works, as plain data that lasts until the room changes.

import type { Ground } from "../../construction/ground";
import { blocksCreeps, isObstacle, isWall, type Piece } from "../../construction/piece";
import { StructureMap } from "../../construction/structure-map";
import { costMatrixOf } from "../../draw/plan-matrix";
import { pieceOf } from "../../game/contents";
import { SERVER_RULES } from "../../game/game-rules";
import type { OwnRoom } from "../../game/host";
import { type LiveStructure, sitesIn, structuresIn } from "../../game/live-room";
import type { GameCostMatrix } from "../../input/cost-matrix";
import { BLOCKED, STRUCTURE_TYPES, TOP_LEVEL } from "../../model/facts";
import { type Position, rangeBetween, tileOf } from "../../model/geometry";
import type { PartialPlan } from "../../model/plan";
import { byStructure } from "../../model/structures";

export interface Item extends Piece {
  id: string | undefined;
  /** False for a structure that the room's level no longer allows, and for another player's. */
  isActive: boolean;
}

export const isDrained = ({ structureType }: Item) =>
  structureType === "spawn" || structureType === "extension";

/** Whether a creep that stands in the plan's fast filler reaches a structure. */
export const isByFillerSpot = (item: Item, { plan }: Inventory) =>
  plan.spots.fillers.some((spot) => rangeBetween(spot, item) <= 1);

/** A text that changes with a room's level, its structures, and its sites. */
export function layoutStampOf(room: OwnRoom): string {
  const sites = sitesIn(room);
  let tiles = 0;
  for (const { pos } of sites) tiles += tileOf(pos);
  return `${room.controller.level} ${structuresIn(room).length} ${sites.length} ${tiles}`;
}

function itemsIn(room: OwnRoom): Item[] {
  const objects = new Map<Item, LiveStructure & { isActive?(): boolean }>();
  for (const object of structuresIn(room)) {
    const piece = pieceOf(object);
    if (piece)
      objects.set(
        { ...piece, id: object.id, isPublic: object.isPublic, isActive: !piece.isForeign },
        object,
      );
  }
  const items = Array.from(objects.keys());
  // The game's `isActive` is slow, and only a type with more than the level allows needs it.
  for (const type of STRUCTURE_TYPES) {
    const own = items.filter((item) => item.structureType === type && item.isActive);
    if (own.length <= SERVER_RULES.allowedAt(room.controller.level, type)) continue;
    for (const item of own) item.isActive = objects.get(item)?.isActive?.() ?? true;
  }
  return items;
}

export class Inventory {
  readonly structures: StructureMap<Item>;
  /** The player's sites of obstacles, which block the player's creeps. */
  private readonly blockingSites: Piece[];
  private matrix: GameCostMatrix | undefined;

  constructor(
    room: OwnRoom,
    readonly ground: Ground,
    readonly plan: PartialPlan,
  ) {
    this.structures = new StructureMap(ground.terrain, itemsIn(room));
    this.blockingSites = sitesIn(room)
      .map(pieceOf)
      .filter((site): site is Piece => !!site && !site.isForeign && isObstacle(site));
  }

  /** The active structure of a type on a tile. */
  activeAt(tile: number, isOfType: (item: Item) => boolean): Item | undefined {
    return this.structures.at(tile).find((item) => item.isActive && isOfType(item));
  }

  /** The room as a plan that is due now, with the plan's spots. What blocks but does not work counts as a wall. */
  asPlan(): PartialPlan {
    const buildings = byStructure((): (Position & { rcl: number })[] => []);
    for (const item of this.structures.pieces) {
      const { structureType, x, y, isActive } = item;
      if (isActive || isWall(item)) buildings[structureType].push({ x, y, rcl: 1 });
      else if (blocksCreeps(item)) buildings.constructedWall.push({ x, y, rcl: 1 });
    }
    return { ...this.plan, buildings };
  }

  /** The costs for `PathFinder`. The matrix is shared, and must not be changed. */
  costMatrix(): GameCostMatrix {
    if (this.matrix) return this.matrix;
    const matrix = costMatrixOf(this.asPlan(), TOP_LEVEL);
    for (const { x, y } of this.blockingSites) matrix.set(x, y, BLOCKED);
    return (this.matrix = matrix);
  }
}
