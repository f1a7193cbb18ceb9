const { CODES, FIND, mockRoom, structuresOf } = require("../support/live-room");

const key = ({ structureType, x, y }) => `${structureType} ${x} ${y}`;
const WALKABLE = ["road", "container", "rampart"];
const isBarrier = ({ structureType, my }) =>
  structureType === "constructedWall" || (structureType === "rampart" && my !== false);
const indexOf = ({ x, y }) => y * 50 + x;

/** The tiles that can be walked to from the exits, where `blocks` tells what stops the walker. */
function walked({ terrain }, structures, blocks = isBarrier) {
  const open = Array.from(terrain, (digit) => digit % 2 === 0);
  for (const each of structures) if (each.structureType === "road") open[indexOf(each)] = true;
  for (const each of structures) if (blocks(each)) open[indexOf(each)] = false;
  const seen = new Set();
  for (let i = 0; i < 50; i++) {
    for (const tile of [i, 2450 + i, i * 50, i * 50 + 49]) if (open[tile]) seen.add(tile);
  }
  for (const tile of seen) {
    for (const step of [-51, -50, -49, -1, 1, 49, 50, 51]) {
      if (open[tile + step]) seen.add(tile + step);
    }
  }
  return seen;
}

function hasWayOut(fixture, structures) {
  const seen = walked(fixture, structures, (each) => !WALKABLE.includes(each.structureType));
  const isFree = (spawn) =>
    [-51, -50, -49, -1, 1, 49, 50, 51].some((step) => seen.has(indexOf(spawn) + step));
  return structures.some((each) => each.structureType === "spawn" && isFree(each));
}

/** Does the steps in a mock room, expects each to be legal and safe, and gives what then stands. */
function replay(fixture, state, plan, steps) {
  const room = mockRoom(fixture, state);
  const standing = () =>
    room
      .find(FIND.STRUCTURES)
      .slice(1)
      .map(({ structureType, pos: { x, y }, my }) => ({ structureType, x, y, my }));
  const hasSpawn = () => standing().some((each) => each.structureType === "spawn" && each.my);
  const safeAmong = (structures) => {
    const seen = walked(fixture, structures);
    const bare = (each) => !structures.some((o) => isBarrier(o) && indexOf(o) === indexOf(each));
    const buildings = structures.filter((each) => !WALKABLE.includes(each.structureType));
    return buildings
      .filter((each) => each.structureType !== "extractor" && bare(each))
      .map(indexOf)
      .filter((tile) => !seen.has(tile));
  };
  const [oldCore, newCore] = [safeAmong(standing()), safeAmong(structuresOf(plan))];
  const planned = new Set(structuresOf(plan).map(key));
  const holds = (core, structures, blocks) => {
    const seen = walked(fixture, structures, blocks);
    return core.every((tile) => !seen.has(tile));
  };
  const isNewBarrier = (each) => isBarrier(each) && planned.has(key(each));
  const hadSpawn = hasSpawn();

  for (const step of steps) {
    const { action, structureType, x, y, rcl = state.level } = step;
    const faults = [];
    if (rcl < room.controller.level) faults.push("goes back a level");
    room.controller.level = rcl;
    if (action === "demolish") room.demolish(step);
    else if (room.createConstructionSite(x, y, structureType) !== CODES.OK) faults.push("refused");
    room.completeSites();
    if (hadSpawn && !hasSpawn()) faults.push("takes the last spawn");
    const isRisky =
      action === "demolish" ? isBarrier(step) : fixture.terrain[indexOf(step)] % 2 === 1;
    if (isRisky && !holds(oldCore, standing())) {
      if (newCore.length === 0 || !holds(newCore, standing(), isNewBarrier)) faults.push("leaks");
    }
    if (faults.length > 0) throw new Error(`${action} ${key(step)}: ${faults.join(", ")}`);
  }
  return standing();
}

module.exports = { hasWayOut, key, replay };
