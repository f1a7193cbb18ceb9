// One room with stores and creeps, by the game's rules: a creep acts once and steps once in a tick,
// two creeps may swap, and a loaded one tires off the roads.

const { packPlan } = require("screeps-bastion");
const { OBSTACLES } = require("../support/base");
const { RoomPosition, Terrain } = require("../support/game-mocks");
const { FIND, LIMITS, structuresOf, UNOWNED } = require("../support/live-room");
const { loadInSandbox, WATCH_WASM } = require("../support/sandbox");
const { STEPS, range } = require("../support/tiles");

const HOLDS = { spawn: 300, tower: 1000, container: 2000, storage: 1e6, terminal: 3e5 };
const isDrained = ({ structureType }) => structureType === "spawn" || structureType === "extension";

class LiveWorld {
  time = 1;
  structures = [];
  sites = [];
  creeps = [];
  settings = {};
  #ids = 0;

  /** What the plan has at `level` stands, full and whole. */
  constructor(fixture, plan, level = 8) {
    Object.assign(this, { fixture, plan, level });
    this.memory = { bastion: { version: 1, rooms: { [fixture.name]: { plan: packPlan(plan) } } } };
    for (const each of structuresOf(plan, level)) this.add(each);
    this.reset();
  }

  add(structure) {
    const whole = {
      id: `id${this.#ids++}`,
      hits: 2e7,
      hitsMax: 2e7,
      energy: this.capacityOf(structure),
      ...structure,
    };
    this.structures.push(whole);
    return whole;
  }

  addCreep({ x, y }, capacity = 0) {
    this.creeps.push({ name: `creep${this.#ids++}`, x, y, capacity, energy: 0, fatigue: 0 });
    return this.creeps.at(-1);
  }

  all(...types) {
    return this.structures.filter(({ structureType }) => types.includes(structureType));
  }

  capacityOf({ structureType, capacity }) {
    return (
      capacity ??
      (structureType === "extension"
        ? ({ 7: 100, 8: 200 }[this.level] ?? 50)
        : HOLDS[structureType])
    );
  }

  reset() {
    this.sandbox = loadInSandbox("screeps-bastion.js", WATCH_WASM);
    this.sandbox.context.console = { log() {} };
  }

  /** How many of the two WebAssembly modules have been compiled since the reset. */
  get loadedModules() {
    return this.sandbox.context.made.Module.length;
  }

  /** One tick: `tendRooms`, and then `job(base, creeps)` with the game's objects. */
  tick(job = () => {}) {
    const { context, bastion } = this.sandbox;
    const [acts, moves] = [new Map(), new Map()];
    const { room, creeps, objects } = this.#room(acts, moves);
    context.Memory = this.memory;
    context.Game = {
      time: this.time++,
      rooms: { [room.name]: room },
      constructionSites: { ...room.find(FIND.SITES).filter(({ my }) => my) },
      getObjectById: (id) => objects.get(id),
      cpu: { getUsed: () => 0 },
    };
    bastion.tendRooms(this.settings);
    const result = job(bastion.getBase(room.name), creeps);
    this.memory = JSON.parse(JSON.stringify(context.Memory));
    for (const act of acts.values()) act();
    this.#move(moves);
    return result;
  }

  #isActive(structure) {
    const own = this.all(structure.structureType).filter(({ my }) => my !== false);
    return own.indexOf(structure) < LIMITS[structure.structureType][this.level];
  }

  #room(acts, moves) {
    const { fixture } = this;
    const posOf = ({ x, y }) => new RoomPosition(x, y, fixture.name);
    const storeOf = (holder) => ({
      energy: holder.energy,
      getFreeCapacity: () => this.capacityOf(holder) - holder.energy,
    });
    const pour = (creep, from, to) => {
      const amount = () => Math.min(from.energy, this.capacityOf(to) - to.energy);
      if (range(from, to) > 1 || amount() <= 0) return -9;
      acts.set(creep, (moved = amount()) => [(from.energy -= moved), (to.energy += moved)]);
      return 0;
    };
    const structures = this.structures.map((each) => ({
      ...(!UNOWNED.includes(each.structureType) && { my: true }),
      ...each,
      real: each,
      pos: posOf(each),
      store: each.energy === undefined ? undefined : storeOf(each),
      isActive: () => this.#isActive(each),
    }));
    const creeps = this.creeps.map((each) => ({
      ...each,
      pos: posOf(each),
      store: storeOf(each),
      move: (direction) =>
        moves.set(each, {
          x: each.x + STEPS[direction - 1][0],
          y: each.y + STEPS[direction - 1][1],
        }),
      transfer: ({ real }) => pour(each, each, real),
      withdraw: ({ real }) => pour(each, real, each),
    }));
    const found = {
      [FIND.STRUCTURES]: structures,
      [FIND.SITES]: this.sites.map((each) => ({ my: true, ...each, pos: posOf(each) })),
      [FIND.SOURCES]: fixture.sources,
      [FIND.MINERALS]: [fixture.mineral],
      [FIND.CREEPS]: creeps,
    };
    const drained = this.structures.filter((each) => isDrained(each) && this.#isActive(each));
    const room = {
      name: fixture.name,
      controller: { pos: fixture.controller, level: this.level, my: true },
      energyAvailable: drained.reduce((sum, { energy }) => sum + energy, 0),
      energyCapacityAvailable: drained.reduce((sum, each) => sum + this.capacityOf(each), 0),
      getTerrain: () => new Terrain(fixture.terrain),
      getPositionAt: (x, y) => posOf({ x, y }),
      find: (type) => found[type] ?? [],
      lookForAt: (_, x, y) => creeps.filter((creep) => creep.x === x && creep.y === y),
      createConstructionSite: (x, y, structureType) =>
        acts.set({}, () => this.sites.push({ x, y, structureType })) && 0,
    };
    return { room, creeps, objects: new Map(structures.map((each) => [each.id, each])) };
  }

  #move(moves) {
    const on = (tile) =>
      this.structures.filter((each) => range(each, tile) === 0).map((each) => each.structureType);
    const ticksOnto = (tile) =>
      on(tile).includes("road")
        ? 1
        : [2, Infinity, 10, Infinity][this.fixture.terrain[tile.y * 50 + tile.x]];
    for (const [creep, to] of moves) {
      if (ticksOnto(to) === Infinity || on(to).some((type) => OBSTACLES.includes(type)))
        throw new Error(`A step into (${to.x}, ${to.y})`);
      const isContested = [...moves].some(
        ([other, goal]) => other.name < creep.name && range(goal, to) === 0,
      );
      if (creep.fatigue > 0 || isContested) moves.delete(creep);
    }
    const isBlocked = ([, to]) =>
      this.creeps.some((other) => !moves.has(other) && range(other, to) === 0);
    for (let stuck; (stuck = [...moves].find(isBlocked));) moves.delete(stuck[0]);
    for (const creep of this.creeps) {
      const to = moves.get(creep);
      creep.fatigue = to && creep.energy > 0 ? ticksOnto(to) - 1 : Math.max(creep.fatigue - 1, 0);
      Object.assign(creep, to);
    }
  }
}

module.exports = { LiveWorld };
