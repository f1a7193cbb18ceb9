// The fillers' ways through a room. They are searched by the grids' module, and kept until the room changes.

import { borderTiles, tilesAround } from "../../construction/floods";
import { creepsIn, creepsOn, type LiveRoom } from "../../game/live-room";
import { BLOCKED, ROOM_SIDE, SWAMP_BIT, WALL_BIT } from "../../model/facts";
import { type Position, positionAt, rangeBetween, ROOM_TILES, tileOf } from "../../model/geometry";
import { findPath } from "../../search/distance-map";
import type { Inventory } from "./inventory";

/** The ticks of a loaded filler for a step off the roads. */
const PLAIN_COST = 2;
const SWAMP_COST = 10;

/** Where a creep wants to be: beside `target`, and best on `stand`. */
export interface Goal {
  target: Position;
  stand?: number;
}

/** The tiles of a way that are left, the next one last. */
export type Way = number[];

const at = (tile: number) => positionAt(tile, ROOM_SIDE);

export const isBeside = (position: Position, tile: number | undefined) =>
  tile !== undefined && rangeBetween(position, at(tile)) === 1;

/** A cheapest way to any of `ends`. Empty where there is none. */
function search(from: Position, ends: readonly number[], costs: Uint8Array): Way {
  const open = ends.filter((tile) => costs[tile] < BLOCKED).map(at);
  const path = open.length > 0 ? findPath(from, open, [], { costs }) : null;
  return (path ?? []).slice(1).map(tileOf).reverse();
}

export class Ways {
  private readonly costs = new Uint8Array(ROOM_TILES);
  private readonly known = new Map<string, Way>();
  /** The creeps that have kept a filler from a step, by tile, until they are found gone. */
  private readonly idlers = new Map<number, string>();

  constructor(inventory: Inventory) {
    const { terrain } = inventory.ground;
    const matrix = inventory.costMatrix();
    for (let tile = 0; tile < ROOM_TILES; tile++) {
      const ground = terrain[tile] & SWAMP_BIT ? SWAMP_COST : PLAIN_COST;
      const { x, y } = at(tile);
      this.costs[tile] = matrix.get(x, y) || (terrain[tile] & WALL_BIT ? BLOCKED : ground);
    }
    for (const tile of borderTiles()) this.costs[tile] = BLOCKED;
  }

  /** The way to a goal if no creep is in it. */
  usualWay(from: Position, { target, stand }: Goal): Way {
    const isOpen = stand !== undefined && this.costs[stand] < BLOCKED;
    if (isOpen && isBeside(from, stand)) return [stand];
    const key = `${tileOf(from)} ${stand} ${tileOf(target)}`;
    let way = this.known.get(key);
    if (!way)
      this.known.set(key, (way = search(from, isOpen ? [stand] : tilesAround(target), this.costs)));
    return [...way];
  }

  /** The way to the nearest of `targets` around the creeps that stand still, or with `avoidsAll` around all. */
  wayAround(room: LiveRoom, from: Position, targets: readonly Position[], avoidsAll: boolean): Way {
    const costs = this.costs.slice();
    const taken = avoidsAll
      ? creepsIn(room).map(({ pos }) => tileOf(pos))
      : Array.from(this.idlers.keys());
    for (const tile of taken) if (avoidsAll || this.hasIdler(room, tile)) costs[tile] = BLOCKED;
    return search(
      from,
      ([] as number[]).concat(...targets.map((target) => tilesAround(target))),
      costs,
    );
  }

  /** Notes the creep on a tile, which has not made way. */
  noteIdler(room: LiveRoom, tile: number): void {
    for (const { name } of creepsOn(room, at(tile))) this.idlers.set(tile, name);
  }

  hasIdler(room: LiveRoom, tile: number): boolean {
    const name = this.idlers.get(tile);
    if (name === undefined) return false;
    return (
      creepsOn(room, at(tile)).some((creep) => creep.name === name) || !this.idlers.delete(tile)
    );
  }
}
