// The figures of play by their definitions, with a flood for each question.

const { Base, flood, isNear, neighbors, tileAt, touches, within } = require("./base");
const { range } = require("./tiles");

const VISITED = ["spawn", "extension", "tower", "lab"];
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** The least cost from `origins` to each tile that has a finite `costOf`. */
function costsFrom(origins, costOf) {
  const costs = new Map(origins.map((tile) => [tile, 0]));
  for (const waiting = [...origins]; waiting.length > 0;) {
    const tile = waiting.shift();
    for (const next of neighbors(tile)) {
      const cost = costs.get(tile) + costOf(next);
      if (cost >= (costs.get(next) ?? Infinity)) continue;
      costs.set(next, cost);
      waiting.push(next);
    }
  }
  return costs;
}

/** A base with its hub creep and its sources' miners parked. */
class Traffic extends Base {
  constructor(room, plan, options) {
    super(room, plan, options);
    const { hub, miners = [] } = plan.spots ?? {};
    this.parked = new Set([hub, ...miners].filter(Boolean).map(tileAt));
    this.doors = this.tiles("storage")
      .flatMap(neighbors)
      .filter((tile) => this.isFree(tile));
  }

  isFree(tile) {
    return this.canStand(tile) && !this.parked.has(tile);
  }

  isSafe(tile) {
    return this.isFree(tile) && !this.outside.has(tile) && !this.isUnderFire(tile);
  }

  ticksOnto(tile) {
    if (!this.isFree(tile)) return Infinity;
    return this.roads.has(tile) ? 1 : this.terrainAt(tile) === 2 ? 10 : 2;
  }

  /** How many of the visited structures a creep on `idle` shuts off. */
  shutOffBy(idle) {
    const inReach = (blocked) => {
      const walk = flood(
        this.doors,
        (tile) => tile !== blocked && this.isFree(tile) && !this.outside.has(tile),
      );
      return this.tiles(...VISITED).filter((tile) => touches(tile, walk)).length;
    };
    return (this.allInReach ??= inReach(undefined)) - inReach(idle);
  }

  figures() {
    const feeders = this.tiles("link", "container", "storage");
    const towers = this.tiles("tower");
    const ticks = this.ticks();
    const toLab = (lab) => Math.min(...neighbors(lab).map((tile) => ticks.get(tile) ?? Infinity));
    const steps = costsFrom(this.doors, (tile) =>
      this.isFree(tile) || this.exits.includes(tile) ? 1 : Infinity,
    );
    const gates = ["x", "y"].flatMap((axis) =>
      [0, 49].map((side) =>
        Math.min(
          ...this.exits
            .filter((exit) => exit[axis] === side)
            .map((exit) => steps.get(exit) ?? Infinity),
        ),
      ),
    );
    const rally = costsFrom(this.doors, (tile) =>
      this.outside.has(tile) ? Infinity : this.ticksOnto(tile),
    );
    const fromExits = costsFrom(this.exits, (tile) => (this.outside.has(tile) ? 1 : Infinity));
    const lanes = [...this.roads].filter((road) => !this.outside.has(road));
    return {
      built: this.barriers.size,
      choke: Math.max(0, ...lanes.map((road) => this.shutOffBy(road))),
      labs: Number(mean(this.tiles("lab").map(toLab)).toFixed(1)),
      upgraders: within(this.room.controller, 3).filter(
        (tile) => this.isFree(tile) && !this.roads.has(tile) && isNear(tile, feeders, 1),
      ).length,
      gates: Number(mean(gates.filter(Number.isFinite)).toFixed(1)),
      rally: Math.max(...this.perimeter.map((tile) => rally.get(tile) ?? 0)),
      nuked: Math.max(
        ...towers
          .flatMap((tower) => within(tower, 2))
          .map((landing) => towers.filter((tower) => range(tower, landing) <= 2).length),
      ),
      doorstep: [...this.outside].filter(
        (tile) => fromExits.get(tile) <= 3 && isNear(tile, this.perimeter, 1),
      ).length,
    };
  }
}

module.exports = { Traffic, VISITED, costsFrom };
