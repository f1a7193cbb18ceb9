// A game for `tendRooms`, which runs in a sandbox. As in the real one, orders take effect at the end
// of the tick, Memory goes through JSON, and every tick has new objects.
const { Base, flood, neighbors, OBSTACLES, tileAt } = require("../support/base");
const { RoomPosition, Terrain } = require("../support/game-mocks");
const { contentsOf } = require("../support/lived-in");
const { CODES, FIND, mockRoom, structuresOf, UNOWNED } = require("../support/live-room");
const { loadInSandbox, WATCH_WASM } = require("../support/sandbox");

const ERR_BUSY = -4;
const EVENT_HARVEST = 5;
const MOST_TICKS = 600;
const REPAIRED_HITS = 10_000;
const MOST_HITS = 3e7;
const DONE = { state: "done", progress: 1, energyLeft: 0, blockers: [] };
const key = ({ structureType, x, y }) => `${structureType} ${x} ${y}`;
const at = (structureType, x, y, more) => ({ structureType, x, y, ...more });

/** The way to each value in some JSON, as lists of keys. */
const pathsOf = (value) =>
  Object.entries(value ?? {}).flatMap(([field, inner]) => [
    [field],
    ...(typeof inner === "object" ? pathsOf(inner).map((path) => [field, ...path]) : []),
  ]);

class Place {
  hasHostiles = false;
  isMine = true;
  isInSight = true;
  /** Fields of its controller, such as another player's `owner` or `reservation`. */
  claims = {};
  sites = [];
  nukes = [];
  /** The creeps, as `{x, y, my, harvests}`. One that `harvests` a source does so in every tick. */
  creeps = [];
  drawn = "";

  constructor(fixture, { level = fixture.rcl ?? 1, structures = contentsOf(fixture) } = {}) {
    Object.assign(this, { fixture, name: fixture.name, level, structures: [...structures] });
  }

  all(type) {
    return this.structures.filter((each) => each.structureType === type);
  }

  /** A downgrade, which leaves the controller with most of the progress of its new level. */
  fallTo(level) {
    this.level = level;
    this.claims = { progress: 180 };
  }

  /** The start of a respawn: all that has an owner goes, and walls, roads and containers stay. */
  abandon() {
    this.isMine = false;
    this.structures = this.structures.filter(({ structureType }) =>
      UNOWNED.includes(structureType),
    );
    this.sites = [];
  }

  /** By a creep, or with a first spawn. */
  claim(spawn) {
    Object.assign(this, { isMine: true, level: 1, claims: { progress: 0 } });
    if (spawn) this.structures.push(spawn);
  }

  /** What the plan has at the room's level, and the player has not. The hub's container retires. */
  lacks(plan) {
    const own = new Set(this.structures.filter(({ my }) => my !== false).map(key));
    const hasStorage = this.all("storage").some(({ my }) => my !== false);
    if (hasStorage && plan.spots?.hub)
      own.add(key({ structureType: "container", ...plan.spots.hub }));
    return structuresOf(plan, this.level).filter((each) => !own.has(key(each)));
  }

  /** The exits and features that a creep cannot get to from the spawns. */
  shutOff() {
    const base = new Base(this.fixture, { buildings: { road: this.all("road") } });
    const blocks = ({ structureType, my }) =>
      OBSTACLES.includes(structureType) || (structureType === "rampart" && my === false);
    const solid = new Set(this.structures.filter(blocks).map(tileAt));
    const doors = this.all("spawn")
      .filter(({ my }) => my !== false)
      .flatMap(neighbors);
    const walk = flood(doors, (tile) => base.isGround(tile) && !solid.has(tile));
    const natural = flood(doors, (tile) => base.isGround(tile));
    const isReached = (tile) => neighbors(tile).some((next) => walk.has(next));
    return [...base.exits.filter((exit) => natural.has(exit)), ...base.features].filter(
      (tile) => !isReached(tile),
    );
  }
}

class World {
  places = [];
  logs = [];
  /** Every order that the game took, as `{order, room, structureType, x, y}`. */
  orders = [];
  time = 1;
  memory = {};
  bucket = 10_000;
  /** What a reading of the clock costs. A work unit takes one reading. */
  readingMs = 1;
  /** Whether sites are built, and ramparts repaired, within a tick. `builds` may be a test of a site. */
  builds = true;
  repairs = true;
  /** The player's sites in rooms that are not theirs. */
  sitesElsewhere = 0;
  /** Changes each list that `find` gives. */
  shuffle = (list) => list;
  /** Is told of each order as it takes effect, with the structure or site itself. */
  onOrder = () => {};
  settings = { options: { effort: "quick" } };

  constructor(...fixtures) {
    for (const fixture of fixtures) this.add(fixture);
    [this.home] = this.places;
    this.reset();
  }

  add(fixture, state) {
    this.places.push(new Place(fixture, state));
    this.home ??= this.places[0];
    return this.places.at(-1);
  }

  /** A global reset. */
  reset() {
    this.sandbox = loadInSandbox("screeps-bastion.js", WATCH_WASM);
    this.sandbox.context.RoomPosition = RoomPosition;
    this.sandbox.context.console = { log: (line) => this.logs.push(line) };
  }

  get hasLoadedWasm() {
    return this.sandbox.context.made.Module.length > 0;
  }

  ordersOf(order) {
    return this.orders.filter((each) => each.order === order);
  }

  /** Runs `job(bastion)` as a tick's loop. One that times out loses its orders and its Memory. */
  run(job, { timesOut = false } = {}) {
    const { context, bastion } = this.sandbox;
    const effects = [];
    this.used = 0;
    context.Memory = JSON.parse(JSON.stringify(this.memory));
    context.Game = this.#game(effects, context.Memory);
    const result = JSON.parse(JSON.stringify(job(bastion) ?? null));
    if (!timesOut) {
      this.memory = JSON.parse(JSON.stringify(context.Memory));
      this.#work();
      for (const effect of effects) effect();
    }
    this.time++;
    return result;
  }

  tick(count = 1) {
    for (let done = 0; done < count; done++) {
      this.statuses = this.run(({ tendRooms }) => tendRooms(this.settings));
    }
    return this.statuses[this.home.name];
  }

  /** Ticks until no room is in one of `states`, and returns the first room's status. */
  tickWhile(...states) {
    for (let ticks = 0; ticks < MOST_TICKS; ticks++) {
      const status = this.tick();
      if (!Object.values(this.statuses).some(({ state }) => states.includes(state))) return status;
    }
    throw new Error(`Still ${JSON.stringify(this.statuses)}`);
  }

  tickUntilIdle() {
    return this.tickWhile("planning", "building");
  }

  growTo(level) {
    for (this.tickUntilIdle(); this.home.level < level; this.tickUntilIdle()) this.home.level++;
    return this.statuses[this.home.name];
  }

  planOf(name = this.home.name) {
    const { context, bastion } = this.sandbox;
    context.Memory = JSON.parse(JSON.stringify(this.memory));
    return JSON.parse(JSON.stringify(bastion.getPlan(name)));
  }

  setPlan(plan, name = this.home.name) {
    this.run(({ setPlan }) => setPlan(name, plan));
  }

  #work() {
    for (const place of this.places) {
      for (const rampart of place.all("rampart").filter(({ hits }) => hits === 1)) {
        if (this.repairs) rampart.hits = REPAIRED_HITS;
        else if (this.time >= rampart.builtAt + 100)
          place.structures.splice(place.structures.indexOf(rampart), 1);
      }
      const isBuilt = (site) =>
        site.my !== false && (this.builds === true || (this.builds && this.builds(site)));
      const built = place.sites.filter(isBuilt);
      for (const site of built) {
        place.structures.push({
          ...site,
          progress: undefined,
          hits: 1,
          hitsMax: MOST_HITS,
          builtAt: this.time,
        });
      }
      place.sites = place.sites.filter((site) => !built.includes(site));
    }
  }

  #game(effects, memory) {
    const own = this.places.flatMap(({ sites }) => sites.filter(({ my }) => my !== false));
    const count = own.length + this.sitesElsewhere;
    const budget = { left: 100 - count };
    const rooms = this.places
      .filter(({ isInSight }) => isInSight)
      .map((place) => [place.name, this.#room(place, effects, budget, memory)]);
    return {
      time: this.time,
      getObjectById: (id) =>
        rooms.flatMap(([, room]) => room.find(FIND.STRUCTURES)).find((each) => each.id === id),
      rooms: Object.fromEntries(rooms),
      constructionSites: {
        ...[...this.#ownSites(effects), ...Array(this.sitesElsewhere).fill({})],
      },
      map: {
        getRoomTerrain: (name) =>
          new Terrain(this.places.find((place) => place.name === name).fixture.terrain),
      },
      cpu: { bucket: this.bucket, getUsed: () => (this.used += this.readingMs) },
    };
  }

  #ownSites(effects) {
    return this.places.flatMap((place) =>
      place.sites
        .filter(({ my }) => my !== false)
        .map((site) => ({
          ...site,
          pos: { x: site.x, y: site.y, roomName: place.name },
          remove: () =>
            effects.push(() => (place.sites = place.sites.filter((other) => other !== site))),
        })),
    );
  }

  #room(place, effects, budget, memory) {
    const give = (order, piece, effect) => {
      const { structureType, x, y } = piece;
      effects.push(() => {
        this.onOrder(order, piece);
        this.orders.push({ order, room: place.name, structureType, x, y });
        effect();
      });
      return CODES.OK;
    };
    const without = (list, one) => list.filter((other) => other !== one);
    const state = {
      level: place.level,
      my: place.isMine,
      nukes: place.nukes,
      structures: place.structures.map((each) => ({
        ...each,
        destroy: () =>
          place.hasHostiles
            ? ERR_BUSY
            : give("destroy", each, () => (place.structures = without(place.structures, each))),
      })),
      sites: place.sites.map((each) => ({
        ...each,
        remove: () => give("remove", each, () => (place.sites = without(place.sites, each))),
      })),
    };
    const room = mockRoom(place.fixture, state);
    Object.assign(room.controller, place.claims);
    const found = Object.fromEntries(Object.values(FIND).map((type) => [type, room.find(type)]));
    const sourceAt = ({ x, y }) =>
      found[FIND.SOURCES].find(({ pos }) => pos.x === x && pos.y === y);
    found[FIND.CREEPS] = place.creeps.map((each, id) => ({ body: [], ...each, id, pos: each }));
    found[FIND.HOSTILES] = found[FIND.CREEPS].filter(({ my }) => !my);
    const events = found[FIND.CREEPS]
      .filter(({ harvests }) => harvests)
      .map(({ id, harvests }) => ({
        event: EVENT_HARVEST,
        objectId: id,
        data: { targetId: sourceAt(harvests).id },
      }));
    const draw =
      (shape) =>
      (...args) =>
        (place.drawn += `${shape} ${JSON.stringify(args)}\n`);
    place.drawn = "";
    return {
      ...room,
      memory: memory.rooms?.[place.name] ?? {},
      find: (type) => this.shuffle([...found[type]]),
      getPositionAt: (x, y) => new RoomPosition(x, y, place.name),
      getEventLog: () => events,
      visual: {
        ...Object.fromEntries(
          ["circle", "rect", "poly", "line"].map((shape) => [shape, draw(shape)]),
        ),
        export: () => place.drawn || undefined,
        import: (data) => (place.drawn += data),
      },
      createConstructionSite(x, y, structureType) {
        const site = at(structureType, x, y);
        const code =
          place.claims.reservation && place.claims.reservation.username !== "me"
            ? CODES.NOT_OWNER
            : budget.left > 0
              ? room.createConstructionSite(x, y, structureType)
              : CODES.FULL;
        // Every site that `tendRooms` asks for must be one that the game accepts.
        if (code !== CODES.OK) place.refused = [...(place.refused ?? []), `${key(site)}: ${code}`];
        if (code !== CODES.OK) return code;
        budget.left--;
        return give("place", site, () => place.sites.push(site));
      },
    };
  }
}

module.exports = { DONE, World, at, key, pathsOf };
