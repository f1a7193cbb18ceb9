// Worlds for tests, and remote mines checked with plain maps and floods.

const { neighbors, tileAt } = require("./base");
const { rooms } = require("./fixtures");
const { Traffic } = require("./play");
const { range } = require("./tiles");

const nameAt = (x, y) => (x < 0 ? `W${-1 - x}` : `E${x}`) + (y < 0 ? `N${-1 - y}` : `S${y}`);
function placeOf(name) {
  const [, across, x, down, y] = /([WE])(\d+)([NS])(\d+)/.exec(name);
  return [across === "W" ? -1 - x : +x, down === "N" ? -1 - y : +y];
}
const isExit = ({ x, y }) => x % 49 === 0 || y % 49 === 0;
const featuresOf = ({ controller, sources = [], mineral }) =>
  [controller, mineral, ...sources].filter(Boolean).map(tileAt);

/** A fixture whose only exits are the middle ten tiles of each side, so that any two rooms meet. */
function withGates(room, name) {
  const terrain = [...room.terrain].map((digit, index) => {
    const [x, y] = [index % 50, Math.floor(index / 50)];
    const isInLine = [x, y].some((along) => along >= 20 && along < 30);
    if (isExit({ x, y })) return isInLine ? "0" : "1";
    return isInLine && Math.min(x, y, 49 - x, 49 - y) < 6 && digit % 2 === 1 ? "0" : digit;
  });
  return { ...room, name, terrain: terrain.join("") };
}

const OPEN = rooms.filter(
  (room) => room.sources.length === 2 && room.terrain.replace(/[13]/g, "").length > 1400,
);

/** The rooms within `reach` of one, that one first. */
function worldAround(name, reach = 2, first = 0) {
  const [left, top] = placeOf(name).map((middle) => middle - reach);
  const side = 2 * reach + 1;
  const names = Array.from({ length: side * side }, (_, index) =>
    nameAt(left + (index % side), top + Math.floor(index / side)),
  );
  return [name, ...names.filter((other) => other !== name)].map((each, index) =>
    withGates(OPEN[(first + index) % OPEN.length], each),
  );
}

/** Where a creep that steps on a tile ends the tick. */
function landing(room, { x, y }) {
  if (!isExit({ x, y })) return { room, x, y };
  const [dx, dy] = [x, y].map((value) => (value === 0 ? -1 : value === 49 ? 1 : 0));
  const [across, down] = placeOf(room);
  return { room: nameAt(across + dx, down + dy), x: x - 49 * dx, y: y - 49 * dy };
}

const keyOf = ({ room, x, y }) => `${room} ${x} ${y}`;

class Colony {
  constructor(world, plan, remotes, home = world[0]) {
    Object.assign(this, {
      home,
      remotes,
      base: new Traffic(home, plan),
      rooms: new Map(world.map((room) => [room.name, room])),
    });
    const listed = (type) =>
      Object.entries(remotes.rooms).flatMap(([room, { buildings }]) =>
        buildings[type].map(({ x, y }) => ({ room, x, y })),
      );
    [this.roads, this.containers] = ["road", "container"].map(listed);
    this.paved = new Set(
      [...this.roads, ...[...this.base.roads].map((tile) => ({ room: home.name, ...tile }))].map(
        keyOf,
      ),
    );
  }

  digitAt({ room, x, y }) {
    return Number(this.rooms.get(room)?.terrain[y * 50 + x] ?? 1);
  }

  isOpen(place) {
    if (place.room === this.home.name && !isExit(place)) return this.base.isFree(tileAt(place));
    return (
      this.digitAt(place) % 2 === 0 &&
      !featuresOf(this.rooms.get(place.room)).includes(tileAt(place))
    );
  }

  /** For each place that roads lead to, the way to it from a door of the storage. */
  ways() {
    const isRoad = (place) => this.isOpen(place) && (isExit(place) || this.paved.has(keyOf(place)));
    const doors = this.base.doors.map((door) => ({ room: this.home.name, ...door })).filter(isRoad);
    const ways = new Map(doors.map((door) => [keyOf(door), [door]]));
    for (const way of ways.values()) {
      const at = way.at(-1);
      for (const tile of neighbors(at)) {
        const next = landing(at.room, tile);
        const isStep =
          !(isExit(at) && isExit(tile)) && isRoad({ room: at.room, ...tile }) && isRoad(next);
        if (isStep && !ways.has(keyOf(next))) ways.set(keyOf(next), [...way, next]);
      }
    }
    return ways;
  }

  /** The shortest way to each source's container. */
  waysToMines() {
    const ways = this.ways();
    return this.remotes.sources.map(
      ({ room, container }) =>
        neighbors(container)
          .map((tile) => ways.get(keyOf({ room, ...tile })))
          .filter(Boolean)
          .sort((one, other) => one.length - other.length)[0],
    );
  }

  expectSound(parts = 300) {
    const { sources } = this.remotes;
    const built = [...this.roads, ...this.containers];
    expect(built.filter((place) => isExit(place) || !this.isOpen(place))).toEqual([]);
    expect(new Set(built.map(keyOf)).size).toBe(built.length);
    expect(this.containers.map(keyOf).sort()).toEqual(
      sources.map(({ room, container }) => keyOf({ room, ...container })).sort(),
    );
    for (const source of sources) {
      expect(this.rooms.get(source.room).sources).toContainEqual({ x: source.x, y: source.y });
      expect(range(source, source.container)).toBe(1);
    }
    const [reached, ways] = [this.ways(), this.waysToMines()];
    expect(this.roads.filter((road) => !reached.has(keyOf(road)))).toEqual([]);
    expect(ways.map((way) => way?.length)).toEqual(sources.map(({ distance }) => distance));

    const sum = (list, valueOf) => list.reduce((total, item) => total + valueOf(item), 0);
    const units = (place) => (isExit(place) ? 0 : [1, 150, 5, 150][this.digitAt(place)]);
    const reserved = [...new Set(sources.map(({ room }) => room))].map((name) =>
      Math.min(...sources.filter(({ room }) => room === name).map(({ distance }) => distance)),
    );
    const net =
      sum(
        ways,
        (way) => 9.5 - 800 / (1500 - way.length) - 0.02 * way.length - 0.0006 * sum(way, units),
      ) -
      sum(reserved, (steps) => 650 / (600 - steps)) -
      0.002 * sum(this.roads, units);
    const spent =
      sum(ways, ({ length }) => 15000 / (1500 - length) + 0.6 * length) +
      sum(reserved, (steps) => 3000 / (600 - steps));
    expect(Math.abs(this.remotes.net - net)).toBeLessThan(0.1);
    expect(this.remotes.parts).toBeCloseTo(spent, 1);
    expect(spent).toBeLessThanOrEqual(parts);
  }
}

module.exports = { Colony, worldAround };
