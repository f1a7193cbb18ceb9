// The fillers of one room. Each takes a trip's stops for itself, so that several share the work. All
// of this state is in globals: after a reset a filler simply takes the first trip that lacks energy.

import { type OwnRoom, tickNow } from "../../game/host";
import type { LiveStructure } from "../../game/live-room";
import { energyIn, energyLackedBy, type LiveCreep, objectWithId } from "../../game/objects";
import { OK } from "../../game/orders";
import { type Position, rangeBetween, tileOf } from "../../model/geometry";
import type { Inventory, Item } from "./inventory";
import type { Stop, Trip, Trips } from "./trips";
import { Walker } from "./walker";
import { type Goal, isBeside, Ways } from "./ways";

/** A tower that lacks more than this of its 1,000 comes before the spawns and extensions. */
const LOW_TOWER_LACK = 500;
/** A structure to which no free way of this many steps leads comes last, for this many ticks. */
const LONGEST_DETOUR = 10;
const POSTPONED_TICKS = 100;
/** One to which no way leads at all is not tried for this many ticks. */
const SHUT_OFF_TICKS = 10;

const ENERGY = "energy" as never;

interface Filler {
  stops: Stop[];
  /** Where it must withdraw before its first stop. */
  depot?: Goal & { target: Item };
  /** The energy that it brings to its stops. What they lack beyond that is left to the others. */
  supply: number;
  walker: Walker;
  seenAt: number;
}

const isListed = (until: ReadonlyMap<Item, number>, target: Item) =>
  until.size > 0 && (until.get(target) ?? 0) > tickNow();

export class Fillers {
  private readonly byName = new Map<string, Filler>();
  private readonly postponedUntil = new Map<Item, number>();
  private readonly shutOffUntil = new Map<Item, number>();
  /** What each structure that was read in the tick `readAt` lacks, less what it was given since. */
  private readonly lacks = new Map<Item, number>();
  private readAt = -Infinity;
  /** What all spawns and extensions lack in this tick. */
  private roomLack = 0;
  private ways: Ways | undefined;

  constructor(
    private readonly inventory: Inventory,
    private readonly trips: Trips,
    private readonly parking: readonly Position[],
  ) {}

  /** One tick of a filler. False if nothing lacks energy. */
  fill(creep: LiveCreep, room: OwnRoom): boolean {
    this.roomLack = room.energyCapacityAvailable - room.energyAvailable;
    const filler = this.fillerOf(creep);
    let load = energyIn(creep);
    const capacity = load + energyLackedBy(creep);
    const hasWork = this.choose(filler, creep, load, capacity);
    if (!hasWork && this.roomLack <= 0 && !this.towersLack(0)) return false;
    if (hasWork && !creep.spawning) {
      load = filler.depot
        ? this.withdraw(filler, creep, load, capacity)
        : this.transfer(filler, creep, load);
      this.choose(filler, creep, load, capacity);
    }
    filler.supply = filler.depot ? capacity : load;
    if (creep.fatigue || creep.spawning) return true;
    while (!this.walk(filler, creep, room)) this.choose(filler, creep, load, capacity);
    return true;
  }

  private fillerOf({ name }: LiveCreep): Filler {
    const time = tickNow();
    if (this.readAt !== time) {
      this.readAt = time;
      this.lacks.clear();
      // A filler that has died, or has other work, gives its stops up.
      this.byName.forEach((each, other) => each.seenAt < time - 1 && this.byName.delete(other));
    }
    const filler = this.byName.get(name) ?? {
      stops: [],
      supply: 0,
      walker: new Walker(),
      seenAt: time,
    };
    filler.seenAt = time;
    this.byName.set(name, filler);
    return filler;
  }

  private lackOf(target: Item): number {
    let lack = this.lacks.get(target);
    if (lack === undefined) {
      const object = objectWithId(target.id);
      this.lacks.set(target, (lack = object ? energyLackedBy(object) : 0));
    }
    return lack;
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

  /** Makes sure that the filler has a stop to go to, and the energy for it. False if it has none. */
  private choose(filler: Filler, creep: LiveCreep, load: number, capacity: number): boolean {
    while (filler.stops.length > 0 && this.lackOf(filler.stops[0].target) <= 0)
      filler.stops.shift();
    if (filler.stops.length > 0 && (filler.depot || load > 0)) return true;

    filler.stops = [];
    const usual = this.nextTrip(capacity, this.postponedUntil);
    const triesPostponed = usual.stops.length === 0 && this.postponedUntil.size > 0;
    const { stops, need, door } = triesPostponed
      ? this.nextTrip(capacity, this.shutOffUntil)
      : usual;
    let depot = load < Math.min(need, capacity) ? this.depotFor(creep, need - load) : undefined;
    // A container may lie at a far source, and a detour is long, so there a filler first spends what it has.
    if (depot && load > 0 && (triesPostponed || depot.structureType === "container")) {
      if (rangeBetween(creep.pos, depot) > rangeBetween(creep.pos, stops[0].target))
        depot = undefined;
    }
    filler.depot = depot && {
      target: depot,
      stand: isBeside(depot, door) ? door : undefined,
    };
    if (depot || load > 0) filler.stops = stops;
    return filler.stops.length > 0;
  }

  /** The energy that is on its way to each structure. */
  private promises(): Map<Item, number> {
    const promised = new Map<Item, number>();
    this.byName.forEach(({ stops, supply }) => {
      for (const { target, isPartial } of stops) {
        const amount = isPartial ? 0 : Math.min(supply, this.lackOf(target));
        promised.set(target, (promised.get(target) ?? 0) + amount);
        supply -= amount;
      }
    });
    return promised;
  }

  /** The stops of the first trip that lacks energy, and of the next ones while all of theirs fits in too. */
  private nextTrip(
    capacity: number,
    skipped: ReadonlyMap<Item, number>,
  ): { stops: Stop[]; need: number; door?: number } {
    const promised = this.promises();
    const chosen: ReturnType<Fillers["nextTrip"]> = { stops: [], need: 0 };
    for (const { stops, door } of this.tripsInNeed()) {
      const open = stops
        .filter(({ target }) => !isListed(skipped, target))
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

  /** The storage or terminal if it has energy, and else the nearest container, best one that has enough. */
  private depotFor({ pos }: LiveCreep, need: number): Item | undefined {
    const { structures } = this.inventory;
    const energyOf = (item: Item) => energyIn(objectWithId(item.id) ?? { store: {} });
    const stocked = (items: readonly Item[]) => items.filter((item) => energyOf(item) > 0);
    const [store] = stocked([...structures.own("storage"), ...structures.own("terminal")]);
    const ticksForEnergy = (item: Item) =>
      (rangeBetween(pos, item) + 1) / Math.min(energyOf(item), need);
    return (
      store ??
      stocked(structures.all("container")).sort(
        (one, other) => ticksForEnergy(one) - ticksForEnergy(other),
      )[0]
    );
  }

  /** Gives the load that the creep will have in the next tick. */
  private withdraw(filler: Filler, creep: LiveCreep, load: number, capacity: number): number {
    const depot = filler.depot?.target as Item;
    if (rangeBetween(creep.pos, depot) > 1) return load;
    const object = objectWithId(depot.id) as LiveStructure;
    filler.depot = undefined;
    return creep.withdraw(object as never, ENERGY) === OK
      ? Math.min(load + energyIn(object), capacity)
      : load;
  }

  /** Fills the first of the trip's stops that is in reach. Gives the load that is left. */
  private transfer({ stops }: Filler, creep: LiveCreep, load: number): number {
    const index = stops.findIndex(
      ({ target, isPartial }, at) =>
        rangeBetween(creep.pos, target) <= 1 && (at === 0 || !isPartial) && this.lackOf(target) > 0,
    );
    if (index < 0) return load;
    const [{ target }] = stops.splice(index, 1);
    const amount = Math.min(load, this.lackOf(target));
    if (creep.transfer(objectWithId(target.id) as never, ENERGY) !== OK) return load;
    this.lacks.set(target, this.lackOf(target) - amount);
    return load - amount;
  }

  /** False if creeps are in the way, and the filler has put its stops off. */
  private walk(filler: Filler, creep: LiveCreep, room: OwnRoom): boolean {
    const ways = (this.ways ??= new Ways(this.inventory));
    const { stops, depot, walker } = filler;
    if (stops.length === 0 || depot) {
      // A filler without a stop of its own waits out of the others' way.
      const spot = this.parking[Array.from(this.byName.values()).indexOf(filler)];
      const goal = stops.length > 0 ? depot : spot && { target: spot, stand: tileOf(spot) };
      if (goal && walker.headFor([goal], creep, room, ways)) walker.step(creep);
      return true;
    }
    const stop = walker.headFor(stops, creep, room, ways);
    if (stop && (walker.detour <= LONGEST_DETOUR || isListed(this.postponedUntil, stop.target))) {
      stops.unshift(...stops.splice(stops.indexOf(stop), 1));
      walker.step(creep);
      return true;
    }
    for (const { target } of stops) {
      this.postponedUntil.set(target, tickNow() + POSTPONED_TICKS);
      if (!stop) this.shutOffUntil.set(target, tickNow() + SHUT_OFF_TICKS);
    }
    filler.stops = [];
    return false;
  }
}
