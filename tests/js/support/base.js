// A plan in its room, read with plain sets and floods that share nothing with the package.

const { ROOM_TILES } = require("./fixtures");
const { range } = require("./tiles");

const CORE = `spawn extension tower storage terminal lab factory powerSpawn nuker observer`.split(
  " ",
);
const OBSTACLES = [...CORE, "link", "constructedWall"];
const TYPES = [...OBSTACLES, "extractor", "container", "road", "rampart"];

/** The one object for a position, which sets can hold. */
const tileAt = ({ x, y }) => ROOM_TILES[y * 50 + x];
const isOnBorder = ({ x, y }) => x % 49 === 0 || y % 49 === 0;

function within(middle, radius) {
  const tiles = [];
  for (let y = middle.y - radius; y <= middle.y + radius; y++) {
    for (let x = middle.x - radius; x <= middle.x + radius; x++) {
      if (x >= 0 && y >= 0 && x < 50 && y < 50) tiles.push(tileAt({ x, y }));
    }
  }
  return tiles;
}

const NEIGHBORS = ROOM_TILES.map((tile) => within(tile, 1).filter((other) => other !== tile));
const neighbors = ({ x, y }) => NEIGHBORS[y * 50 + x];

function flood(origins, canEnter) {
  const reached = new Set(origins.filter(canEnter));
  for (const tile of reached) {
    for (const next of neighbors(tile)) if (!reached.has(next) && canEnter(next)) reached.add(next);
  }
  return reached;
}

const touches = (tile, area) => neighbors(tile).some((next) => area.has(next));
const isNear = (tile, others, radius) => others.some((other) => range(tile, other) <= radius);

class Base {
  /** What stands at `rcl`, against attackers from `exits`. */
  constructor(room, plan, { rcl = 8, exits } = {}) {
    Object.assign(this, { room, plan, rcl });
    const { hub, miners, mineralMiner, fillers } = plan.spots ?? { miners: [], fillers: [] };
    this.parked = new Set([hub, ...miners, mineralMiner, ...fillers].filter(Boolean).map(tileAt));
    this.features = new Set(
      [room.controller, ...room.sources, room.mineral].filter(Boolean).map(tileAt),
    );
    this.roads = new Set(this.tiles("road"));
    this.obstacles = new Set(this.tiles(...OBSTACLES));
    this.barriers = new Set(this.tiles("rampart", "constructedWall"));
    this.exits = ROOM_TILES.filter((tile) => isOnBorder(tile) && this.isGround(tile));
    /** Attackers use tunnels, and break whatever has no rampart. */
    this.outside = flood(
      exits?.map(tileAt) ?? this.exits,
      (tile) => this.isGround(tile) && !this.barriers.has(tile),
    );
    this.inside = flood(
      this.tiles("storage"),
      (tile) => this.isGround(tile) && !touches(tile, this.outside),
    );
    this.perimeter = [...this.barriers].filter(
      (tile) => touches(tile, this.outside) && touches(tile, this.inside),
    );
  }

  tiles(...types) {
    return types
      .flatMap((type) => this.plan.buildings[type] ?? [])
      .filter(({ rcl = 0 }) => rcl <= this.rcl)
      .map(tileAt);
  }

  terrainAt({ x, y }) {
    return +this.room.terrain[y * 50 + x];
  }

  isWall(tile) {
    return this.terrainAt(tile) % 2 === 1;
  }

  isGround(tile) {
    return (!this.isWall(tile) || this.roads.has(tile)) && !this.features.has(tile);
  }

  canStand(tile) {
    return this.isGround(tile) && !this.obstacles.has(tile) && !isOnBorder(tile);
  }

  isUnderFire(tile) {
    return !this.barriers.has(tile) && within(tile, 3).some((near) => this.outside.has(near));
  }

  /** Where a creep gets to from the storage's best side, past the parked ones. */
  walk(mayEnter = () => true) {
    const isFree = (tile) => this.canStand(tile) && !this.parked.has(tile) && mayEnter(tile);
    let best = new Set();
    for (const door of this.tiles("storage").flatMap(neighbors)) {
      const reached = best.has(door) ? best : flood([door], isFree);
      if (reached.size > best.size) best = reached;
    }
    return best;
  }

  /** The roads that are joined to the storage. */
  network() {
    return flood(this.tiles("storage").flatMap(neighbors), (tile) => this.roads.has(tile));
  }

  /** The ticks that a loaded hauler needs from beside the storage to each tile. */
  ticks() {
    const doors = this.tiles("storage")
      .flatMap(neighbors)
      .filter((tile) => this.canStand(tile));
    const ticks = new Map(doors.map((door) => [door, 0]));
    for (const waiting = [...doors]; waiting.length > 0;) {
      const tile = waiting.shift();
      for (const next of neighbors(tile).filter((other) => this.canStand(other))) {
        const step = this.roads.has(next) ? 1 : this.terrainAt(next) === 2 ? 10 : 2;
        if (ticks.get(next) <= ticks.get(tile) + step) continue;
        ticks.set(next, ticks.get(tile) + step);
        waiting.push(next);
      }
    }
    return ticks;
  }
}

module.exports = {
  Base,
  CORE,
  OBSTACLES,
  TYPES,
  flood,
  isNear,
  neighbors,
  tileAt,
  touches,
  within,
};
