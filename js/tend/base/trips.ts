// The fillers' trips through a room as it stands. They follow the stored route, and take in what that lacks.

import { type Inventory, isByFillerSpot, isDrained, type Item } from "./inventory";
import { tileOf } from "../../model/geometry";
import type { Routine } from "../store";

export interface Stop {
  target: Item;
  /** The tile from which the route fills it, if the route has it. */
  stand?: number;
  /** A later trip has it too, and brings the rest. */
  isPartial?: boolean;
}

export interface Trip {
  /** The tile from which the route withdraws for it. */
  door?: number;
  stops: Stop[];
}

export class Trips {
  /** The trips to the spawns and extensions, in the order in which those are drained. */
  readonly spawning: Trip[] = [];
  readonly towers: Trip;
  /** Each active spawn and extension once: a fast filler's, and then the others in that order. */
  readonly energyOrder: Item[];

  constructor(inventory: Inventory, routine: Routine) {
    const lastStops = new Map<Item, Stop>();
    for (const [door, ...tiles] of routine.trips) {
      const stops: Stop[] = [];
      for (let index = 0; index + 1 < tiles.length; index += 2) {
        const target = inventory.activeAt(tiles[index + 1], isDrained);
        if (!target) continue;
        const earlier = lastStops.get(target);
        if (earlier) earlier.isPartial = true;
        stops.push({ target, stand: tiles[index] });
        lastStops.set(target, stops[stops.length - 1]);
      }
      this.spawning.push({ door, stops });
    }
    const active = inventory.structures.pieces
      .filter(({ isActive }) => isActive)
      .sort((one, other) => tileOf(one) - tileOf(other));
    const others = active.filter((item) => isDrained(item) && !lastStops.has(item));
    this.spawning.push({ stops: others.map((target) => ({ target })) });
    this.towers = {
      stops: active.filter((item) => item.structureType === "tower").map((target) => ({ target })),
    };
    const drained = [...Array.from(lastStops.keys()), ...others];
    const isQuick = (item: Item) => isByFillerSpot(item, inventory);
    this.energyOrder = [...drained.filter(isQuick), ...drained.filter((item) => !isQuick(item))];
  }
}
