// One room through whatever may befall it, with a ledger of who built what. It throws at the first
// order that breaks a promise.

const { OBSTACLES } = require("../support/base");
const { LIMITS, mockRoom, UNOWNED } = require("../support/live-room");
const { allTiles, range } = require("../support/tiles");
const { World, at, key } = require("./world");

const INNER = allTiles({ width: 50, height: 50 }).filter(
  ({ x, y }) => Math.min(x, y) > 1 && Math.max(x, y) < 48,
);
const STORES = ["storage", "terminal", "lab", "container", "nuker"];
const MOST_ADVICE = 30;

const WORK = {
  all: () => true,
  none: () => false,
  noRoads: ({ structureType }) => structureType !== "road",
  some: ({ x, y }) => (x + y) % 3 === 0,
};

class Life {
  /** How often each kind of thing has happened, so that a test can tell that its rules were met. */
  static seen = {};
  #snapshot = {};
  /** What was placed or destroyed under the current plan. */
  #placed = new Set();
  #destroyed = new Set();
  #plan;

  constructor(fixture, demolish) {
    this.world = new World(fixture);
    this.home = this.world.home;
    this.world.settings = { demolish, cpu: 1000, options: { effort: "quick" } };
    this.world.onOrder = (order, piece) => this.#judge(order, piece);
    this.open = INNER.filter(({ x, y }) => fixture.terrain[y * 50 + x] % 2 === 0);
  }

  tick({ count = 1, work = "all" } = {}) {
    const { world } = this;
    world.builds = WORK[work];
    for (let done = 0; done < count; done++) {
      const [logs, destroyed] = [world.logs.length, world.ordersOf("destroy").length];
      if (work === "some")
        for (const site of this.home.sites) if (site.x % 2 === 0) site.progress = 1;
      world.tick();
      const logged = world.logs.slice(logs).filter((line) => / demolishes the \w+ at/.test(line));
      expect(logged).toHaveLength(world.ordersOf("destroy").length - destroyed);
    }
    expect(this.home.refused).toBeUndefined();
  }

  levelUp() {
    this.home.level = Math.min(this.home.level + 1, 8);
  }

  levelDown({ pick }) {
    if (this.home.level > 1) this.home.fallTo(1 + (pick % (this.home.level - 1)));
  }

  loseStructures({ pick }) {
    this.home.structures = this.home.structures.filter((_, index) => (index + pick) % 4 !== 0);
  }

  reset() {
    this.world.reset();
  }

  timeOut() {
    this.world.run(({ tendRooms }) => tendRooms(this.world.settings), { timesOut: true });
  }

  saveMemory() {
    this.#snapshot = structuredClone(this.world.memory);
  }

  rollBack() {
    this.#forget(structuredClone(this.#snapshot));
  }

  wipe() {
    this.#forget({});
  }

  replan() {
    this.world.setPlan(null);
  }

  toggleHostiles() {
    this.home.hasHostiles = !this.home.hasHostiles;
  }

  setDemolish({ pick }) {
    this.world.settings.demolish = ["foreign", "none", "all"][pick % 3];
  }

  playerBuilds({ pick, types }) {
    for (const piece of this.#scatter(types, pick, this.home.level)) {
      const isSite = pick % 3 === 0;
      const store = !isSite &&
        pick % 2 === 0 &&
        STORES.includes(piece.structureType) && { store: { H: 5 } };
      (isSite ? this.home.sites : this.home.structures).push({ ...piece, by: "player", ...store });
    }
  }

  respawn({ pick, isSeen }) {
    this.home.abandon();
    if (isSeen) this.world.run(({ tendRooms }) => tendRooms());
    this.home.claim();
    for (const spawn of this.#scatter(["spawn"], pick, 1))
      this.home.structures.push({ ...spawn, by: "player" });
  }

  rivalHolds({ pick, types, isSeen }) {
    const { home, world } = this;
    if (pick % 2 === 0) home.abandon();
    home.isMine = false;
    if (isSeen) world.run(({ tendRooms }) => tendRooms());
    for (const piece of this.#scatter(types, pick, 8)) {
      const owner = !UNOWNED.includes(piece.structureType) && { my: false };
      const store = pick % 3 === 0 && STORES.includes(piece.structureType) && { store: { G: 5 } };
      home.structures.push({ ...piece, by: "rival", ...owner, ...store });
    }
    home.claim();
  }

  /** Grows to level 8 in peace, and does as the blockers say. Gives the last status. */
  finish() {
    const { world, home } = this;
    home.hasHostiles = false;
    world.builds = true;
    let status = world.growTo(8);
    for (let round = 0; status.state === "blocked" && round < MOST_ADVICE; round++) {
      const blockers = status.blockers;
      expect([blockers, blockers.filter((blocker) => this.#follow(blocker)).length]).not.toEqual([
        blockers,
        0,
      ]);
      Life.note("advice");
      status = world.tickUntilIdle();
    }
    return status;
  }

  static note(kind) {
    Life.seen[kind] = (Life.seen[kind] ?? 0) + 1;
  }

  /** Does what a blocker says, if the game allows that now. */
  #follow({ reason, ...place }) {
    const { home, world } = this;
    if (/Have a tower or a creep repair/.test(reason)) return !!world.tick(101);
    const piece = [...home.structures, ...home.sites].find((each) => key(each) === key(place));
    if (/Empty it/.test(reason)) {
      expect(piece.structureType).not.toBe("nuker");
      const isShut = (other) =>
        other.structureType === "rampart" && other.my === false && range(other, piece) === 0;
      return !(piece.my === false && home.structures.some(isShut)) && delete piece.store;
    }
    if (
      !/^[^.]*\. It is (yours|another player's|loaded): (destroy it|remove its site)/.test(reason)
    )
      return false;
    home.structures = home.structures.filter((each) => each !== piece);
    home.sites = home.sites.filter((each) => each !== piece);
    return true;
  }

  #forget(memory) {
    this.world.memory = memory;
    // In a room that has just been claimed, only Memory tells who built a wall.
    if (this.home.level > 1 || this.home.claims.progress > 0) return;
    for (const wall of this.home.all("constructedWall")) wall.by = "unknown";
  }

  /** The types on tiles near each other, as far as the game accepts them at `level`. */
  #scatter(types, pick, level) {
    const { home, open } = this;
    const middle = (pick % 5 > 0 && home.all("spawn")[0]) || open[pick % open.length];
    const near = open.filter((tile) => range(tile, middle) <= 4);
    const room = mockRoom(home.fixture, { ...home, level });
    const features = [home.fixture.controller, home.fixture.mineral, ...home.fixture.sources];
    return types
      .map((type, index) => ({ ...near[(pick + 7 * index) % near.length], structureType: type }))
      .filter((piece) =>
        features.every(
          (feature) => range(feature, piece) > (OBSTACLES.includes(piece.structureType) ? 1 : 0),
        ),
      )
      .filter(({ x, y, structureType }) => room.createConstructionSite(x, y, structureType) === 0)
      .map(({ x, y, structureType }) => at(structureType, x, y));
  }

  #judge(order, piece) {
    const { home, world } = this;
    const { demolish } = world.settings;
    const plan = world.memory.bastion.rooms[home.name].plan;
    if (plan !== this.#plan)
      [this.#plan, this.#placed, this.#destroyed] = [plan, new Set(), new Set()];
    const broken = (promise) =>
      new Error(`${order} ${JSON.stringify(piece)} under ${demolish}: ${promise}`);
    Life.note(`${order} ${piece.by ?? "ours"}`);
    if (order === "place") {
      if (this.#destroyed.has(key(piece))) throw broken("it was demolished before");
      this.#placed.add(key(piece));
    } else if (order === "remove") {
      if (demolish !== "all" && (piece.by === "player" || piece.progress))
        throw broken("the site must stay");
    } else {
      const isLeftover =
        piece.my === false ||
        (piece.structureType === "constructedWall" && ["rival", "unknown"].includes(piece.by));
      if (demolish === "none" || (demolish === "foreign" && !isLeftover))
        throw broken("it may be the player's");
      if (piece.store && !(piece.structureType === "nuker" && piece.my === false))
        throw broken("it holds resources");
      if (
        piece.structureType === "spawn" &&
        !isLeftover &&
        home.all("spawn").filter(({ my }) => my !== false).length === 1
      )
        throw broken("it is the last spawn");
      if (!piece.by && this.#placed.has(key(piece))) throw broken("it was built for this plan");
      if (piece.my !== false) this.#destroyed.add(key(piece));
    }
  }
}

module.exports = { Life, TYPES: Object.keys(LIMITS).filter((type) => type !== "extractor"), WORK };
