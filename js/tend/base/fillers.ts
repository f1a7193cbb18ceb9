// The fillers of one room. Each takes a trip's stops for itself, so that several share the work. All
// of this state is in globals: after a reset a filler simply takes the first trip that lacks energy.

import { type OwnRoom, tickNow } from "../../game/host";
import type { LiveStructure } from "../../game/live-room";
import { energyIn, energyLackedBy, type LiveCreep, objectWithId } from "../../game/objects";
import { OK } from "../../game/orders";
import { type Position, rangeBetween, tileOf } from "../../model/geometry";
import { Access, type Delivery, Demand } from "./demand";
import type { Inventory, Item } from "./inventory";
import type { Trips } from "./trips";
import { Walker } from "./walker";
import { type Goal, isBeside, Ways } from "./ways";

/** A structure to which no free way of this many steps leads waits for the others. */
const LONGEST_DETOUR = 10;

const ENERGY = "energy" as never;

interface Filler extends Delivery {
  /** Where it must withdraw before its first stop. */
  depot?: Goal & { target: Item };
  walker: Walker;
  seenAt: number;
}

function accessBy({ detour }: Walker): Access {
  if (detour === Infinity) return Access.BEHIND_CREEPS;
  return detour > LONGEST_DETOUR ? Access.DETOUR : Access.OPEN;
}

export class Fillers {
  private readonly byName = new Map<string, Filler>();
  private readonly demand: Demand;
  private readAt = -Infinity;
  private ways: Ways | undefined;

  constructor(
    private readonly inventory: Inventory,
    trips: Trips,
    private readonly parking: readonly Position[],
  ) {
    this.demand = new Demand(trips);
  }

  /** One tick of a filler. False if nothing lacks energy. */
  fill(creep: LiveCreep, room: OwnRoom): boolean {
    const filler = this.fillerOf(creep, room);
    let load = energyIn(creep);
    const capacity = load + energyLackedBy(creep);
    const hasWork = this.choose(filler, creep, load, capacity);
    if (!hasWork && this.demand.isMet) return false;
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

  private fillerOf({ name }: LiveCreep, room: OwnRoom): Filler {
    const time = tickNow();
    if (this.readAt !== time) {
      this.readAt = time;
      this.demand.beginTick(room);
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

  /** Makes sure that the filler has a stop to go to, and the energy for it. False if it has none. */
  private choose(filler: Filler, creep: LiveCreep, load: number, capacity: number): boolean {
    while (filler.stops.length > 0 && this.demand.lackOf(filler.stops[0].target) <= 0)
      filler.stops.shift();
    if (filler.stops.length > 0 && (filler.depot || load > 0)) return true;

    filler.stops = [];
    filler.depot = undefined;
    const trip = this.demand.nextTrip(capacity, this.byName.values());
    if (!trip) return false;
    const { stops, need, door, access } = trip;
    let depot = load < Math.min(need, capacity) ? this.depotFor(creep, need - load) : undefined;
    // A container may lie at a far source, and a detour is long, so there a filler first spends what it has.
    if (depot && load > 0 && (access !== Access.OPEN || depot.structureType === "container")) {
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
        rangeBetween(creep.pos, target) <= 1 &&
        (at === 0 || !isPartial) &&
        this.demand.lackOf(target) > 0,
    );
    if (index < 0) return load;
    const [{ target }] = stops.splice(index, 1);
    const amount = Math.min(load, this.demand.lackOf(target));
    if (creep.transfer(objectWithId(target.id) as never, ENERGY) !== OK) return load;
    this.demand.noteTransfer(target, amount);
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
    const access = stop ? accessBy(walker) : Access.NONE;
    if (!stop || access > this.demand.accessTo(stop.target)) {
      this.demand.putOff(stops, access);
      filler.stops = [];
      return false;
    }
    stops.unshift(...stops.splice(stops.indexOf(stop), 1));
    walker.step(creep);
    return true;
  }
}
