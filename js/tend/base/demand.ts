// What the spawns, extensions and towers of a room lack, and which trip is the next to serve.

import { type OwnRoom, tickNow } from "../../game/host";
import { energyLackedBy, objectWithId } from "../../game/objects";
import type { Item } from "./inventory";
import type { Stop, Trip, Trips } from "./trips";

/** A tower that lacks more than this of its 1,000 comes before the spawns and extensions. */
const LOW_TOWER_LACK = 500;

/** How hard a structure is to get to. Each kind waits for those before it, and the last for good. */
export const Access = { OPEN: 0, DETOUR: 1, BEHIND_CREEPS: 2, NONE: 3 } as const;
export type Access = (typeof Access)[keyof typeof Access];
/** For how many ticks each kind is believed. Trying a detour again takes a walk. */
const BELIEVED_TICKS = [0, 100, 10, 10];

/** A filler's stops, and the energy that it brings to them. What they lack beyond that is left to others. */
export interface Delivery {
  stops: Stop[];
  supply: number;
}

export interface ChosenTrip extends Trip {
  need: number;
  access: Access;
}

export class Demand {
  /** What each structure that was read in this tick lacks, less what it was given since. */
  private readonly lacks = new Map<Item, number>();
  /** What all spawns and extensions lack in this tick. */
  private roomLack = 0;
  private readonly accesses = new Map<Item, { access: Access; until: number }>();

  constructor(private readonly trips: Trips) {}

  beginTick(room: OwnRoom): void {
    this.roomLack = room.energyCapacityAvailable - room.energyAvailable;
    this.lacks.clear();
    this.accesses.forEach(
      ({ until }, target) => until <= tickNow() && this.accesses.delete(target),
    );
  }

  get isMet(): boolean {
    return this.roomLack <= 0 && !this.towersLack(0);
  }

  lackOf(target: Item): number {
    let lack = this.lacks.get(target);
    if (lack === undefined) {
      const object = objectWithId(target.id);
      this.lacks.set(target, (lack = object ? energyLackedBy(object) : 0));
    }
    return lack;
  }

  noteTransfer(target: Item, amount: number): void {
    this.lacks.set(target, this.lackOf(target) - amount);
  }

  accessTo(target: Item): Access {
    return this.accesses.get(target)?.access ?? Access.OPEN;
  }

  /** Notes that the stops are at least this hard to get to. */
  putOff(stops: readonly Stop[], access: Access): void {
    for (const { target } of stops) {
      if (access > this.accessTo(target))
        this.accesses.set(target, { access, until: tickNow() + BELIEVED_TICKS[access] });
    }
  }

  /** The next trip for a filler, beside the `deliveries` of the others. Undefined if they leave none. */
  nextTrip(capacity: number, deliveries: Iterable<Delivery>): ChosenTrip | undefined {
    const promised = this.promisesOf(deliveries);
    const hardest = this.accesses.size > 0 ? Access.BEHIND_CREEPS : Access.OPEN;
    for (let access = Access.OPEN as Access; access <= hardest; access++) {
      const trip = this.gather(capacity, promised, access);
      if (trip.stops.length > 0) return trip;
    }
    return undefined;
  }

  private towersLack(least: number): boolean {
    return this.trips.towers.stops.some(({ target }) => this.lackOf(target) > least);
  }

  /**
   * The trips up to the last one that lacks energy. Reading a store is slow, and the first trips are
   * drained first, so the room's total tells where to stop.
   */
  private *tripsInNeed(): Iterable<Trip> {
    const { towers, spawning } = this.trips;
    const isTowerLow = this.towersLack(LOW_TOWER_LACK);
    if (isTowerLow) yield towers;
    let unseen = this.roomLack;
    for (let index = 0; index < spawning.length && unseen > 0; index++) {
      yield spawning[index];
      for (const { target, isPartial } of spawning[index].stops)
        if (!isPartial) unseen -= this.lackOf(target);
    }
    if (!isTowerLow) yield towers;
  }

  /** The energy that is on its way to each structure. */
  private promisesOf(deliveries: Iterable<Delivery>): Map<Item, number> {
    const promised = new Map<Item, number>();
    for (const { stops, supply } of deliveries) {
      let left = supply;
      for (const { target, isPartial } of stops) {
        const amount = isPartial ? 0 : Math.min(left, this.lackOf(target));
        promised.set(target, (promised.get(target) ?? 0) + amount);
        left -= amount;
      }
    }
    return promised;
  }

  /** The stops of the first trip that lacks energy, and of the next ones while all of theirs fits in too. */
  private gather(capacity: number, promised: Map<Item, number>, access: Access): ChosenTrip {
    const chosen: ChosenTrip = { stops: [], need: 0, access };
    for (const { stops, door } of this.tripsInNeed()) {
      const open = stops
        .filter(({ target }) => this.accessTo(target) <= access)
        .map((stop) => ({
          stop,
          lack: this.lackOf(stop.target) - (promised.get(stop.target) ?? 0),
        }))
        .filter(({ lack }) => lack > 0);
      if (open.every(({ stop }) => stop.isPartial)) continue;
      const need = open.reduce((sum, { lack }) => sum + lack, 0);
      if (chosen.stops.length > 0 && chosen.need + need > capacity) break;
      chosen.door ??= door;
      for (const { stop, lack } of open) {
        if (chosen.need >= capacity) break;
        chosen.stops.push(stop);
        chosen.need += lack;
        promised.set(stop.target, Infinity);
      }
      if (chosen.need >= capacity) break;
    }
    return chosen;
  }
}
