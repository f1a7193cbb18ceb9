// Where creeps work, and how far that is. Any plan will do, also one that names no spots.
const { BLOCKED, findPath } = require("./travel");

/** Roads and structures change slowly, so an answer serves for this many ticks. */
const FRESH_TICKS = 100;
const answers = new Map();

function remembered(key, find) {
  const known = answers.get(key);
  if (!known || Game.time >= known.until)
    answers.set(key, { value: find(), until: Game.time + FRESH_TICKS });
  return answers.get(key).value;
}

const homeOf = (room) => room.storage || room.find(FIND_MY_SPAWNS)[0] || room.controller;

/** The steps of a way, and as `cost` its ticks for a loaded creep that is built for roads. */
const wayBetween = (from, to) =>
  remembered(`way ${from} ${to}`, () => {
    const { path, cost } = findPath(from, to, 1);
    return { steps: path.length, cost };
  });

/** The tiles in range 1 on which a creep can stand, those off the roads first. */
const tilesBy = (pos, { costMatrix }) =>
  remembered(`tiles ${pos}`, () => {
    const room = Game.rooms[pos.roomName];
    const costOf = ({ x, y }) => costMatrix.get(x, y);
    const tiles = room
      .lookForAtArea(LOOK_TERRAIN, pos.y - 1, pos.x - 1, pos.y + 1, pos.x + 1, true)
      .filter((tile) => tile.terrain !== "wall" && costOf(tile) < BLOCKED)
      .map(({ x, y }) => room.getPositionAt(x, y));
    const isRoad = (tile) => costOf(tile) === 1;
    const home = homeOf(room);
    // The side that faces home stays free for as long as it can.
    return tiles.sort((a, b) => isRoad(a) - isRoad(b) || b.getRangeTo(home) - a.getRangeTo(home));
  });

/** The upgraders' `seats`, and the `store` from which they take energy, or else a pile's `pos`. */
function upgradingPlace(room, base) {
  const { controller, storage } = room;
  const seatsBy = (pos) => tilesBy(pos, base).filter((tile) => tile.inRangeTo(controller, 3));
  const stores = [base.links.hub && base.links.controller, storage, base.containers.controller];
  const store = stores.find((each) => each && seatsBy(each.pos).length > 0);
  if (store) return { store, pos: store.pos, seats: seatsBy(store.pos) };
  const pos = remembered(`pile ${room.name}`, () => {
    const home = homeOf(room).pos;
    const end = findPath(home, controller.pos, 3).path.pop() || home;
    const [roomiest] = [...tilesBy(end, base)].sort(
      (a, b) => seatsBy(b).length - seatsBy(a).length,
    );
    return roomiest;
  });
  return { pos, seats: seatsBy(pos).filter((tile) => !tile.isEqualTo(pos)) };
}

module.exports = { homeOf, tilesBy, upgradingPlace, wayBetween };
