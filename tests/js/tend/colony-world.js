const { worldAround } = require("../support/colony");
const { RoomPosition } = require("../support/game-mocks");
const { structuresOf } = require("../support/live-room");
const { World } = require("./world");

const ROOMS = worldAround("W5N5", 1);
const copyOf = (value) => JSON.parse(JSON.stringify(value));

const withPlainPositions = (_, value) =>
  value instanceof RoomPosition ? { x: value.x, y: value.y, roomName: value.roomName } : value;

/** A home at level 4, and its neighbours in sight. */
function colonyWorld(rooms = ROOMS, homes = [rooms[0].name]) {
  const world = new World();
  for (const room of rooms) {
    const isMine = homes.includes(room.name);
    Object.assign(world.add(room, { level: isMine ? 4 : 0 }), { isMine });
  }
  world.settings = { ...world.settings, remotes: { open: Infinity } };
  world.remotesOf = (name = rooms[0].name) =>
    copyOf(world.run(({ getRemotes }) => getRemotes(name)));
  world.place = (name) => world.places.find((place) => place.name === name);
  world.tickUntil = (holds) => {
    for (let ticks = 0; !holds(world.tick()); ticks++) expect(ticks).toBeLessThan(300);
  };
  world.tickUntilPlanned = () =>
    world.tickUntil(() =>
      Object.values(world.statuses).every(({ remotes }) => remotes?.state === "planned"),
    );
  /** Plans all, with nothing built for the mines, in a home that has all of its level. */
  world.settle = (remotes = true, level = 4) => {
    Object.assign(world, { builds: false, settings: { ...world.settings, remotes: { open: 0 } } });
    world.tickUntilPlanned();
    const structures = structuresOf(world.planOf(), level).map((each) => ({
      ...each,
      hits: 1e7,
      hitsMax: 1e7,
    }));
    Object.assign(world.home, { level, structures, sites: [] });
    world.settings.remotes = remotes;
    world.tickUntilPlanned();
    world.tick(3);
    return world;
  };
  world.work = ({ room, x, y, container }) =>
    world.place(room).creeps.push({ ...container, my: true, harvests: { x, y } });
  /** Calls `read(base)` after a tick's `tendRooms`. */
  world.read = (read) =>
    world.run(({ getBase, tendRooms }) => {
      tendRooms(world.settings);
      return JSON.parse(JSON.stringify(read(getBase(rooms[0].name)), withPlainPositions));
    });
  return world;
}

const remoteSitesOf = (world) =>
  world.places.filter(({ isMine }) => !isMine).flatMap(({ sites }) => sites);

module.exports = { colonyWorld, remoteSitesOf, ROOMS };
