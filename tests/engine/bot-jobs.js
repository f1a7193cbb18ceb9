/* global Game, Memory, PathFinder, Room, FIND_EXIT, FIND_MY_SPAWNS, FIND_SOURCES, FIND_STRUCTURES, MOVE */
// What bots.test.js runs inside the sandbox. Each function travels alone, as text.

/** Prints every site that the bot asks for, with the game's answer, until the next reset. */
function reportSites() {
  const create = Room.prototype.createConstructionSite;
  Room.prototype.createConstructionSite = function (x, y, structureType) {
    const answer = create.call(this, x, y, structureType);
    console.log(`${answer} ${this.name} ${structureType} ${x},${y}`);
    return answer;
  };
}

/** The tick never ends by itself. */
function overrunTheTick() {
  require("player-main").loop();
  for (;;);
}

/** The tiles from which an exit can be reached, when only the types in `barriers` stop a creep. */
function reachableFromExits(roomName, tiles, barriers) {
  const room = Game.rooms[roomName];
  const costs = new PathFinder.CostMatrix();
  const structures = room.find(FIND_STRUCTURES);
  for (const { pos, structureType } of structures)
    if (structureType === "road") costs.set(pos.x, pos.y, 1);
  for (const { pos, structureType } of structures)
    if (barriers.includes(structureType)) costs.set(pos.x, pos.y, 255);
  const exits = room.find(FIND_EXIT);
  const options = { maxRooms: 1, maxOps: 10_000, swampCost: 1, roomCallback: () => costs };
  return tiles.filter(
    ({ x, y }) => !PathFinder.search(room.getPositionAt(x, y), exits, options).incomplete,
  );
}

/** One tick of a creep's tour in each room. Returns the places that are still to be visited. */
function tour(roomNames) {
  Memory.tours ??= {};
  return roomNames.flatMap((name) => {
    const room = Game.rooms[name];
    const stops = (Memory.tours[name] ??= [...room.find(FIND_SOURCES), room.controller].map(
      ({ pos }) => ({ room: name, x: pos.x, y: pos.y }),
    ));
    const creep = Game.creeps[name];
    if (!creep) {
      const first = room.find(FIND_MY_SPAWNS).find((spawn) => spawn.store.energy > 0);
      first.spawnCreep([MOVE], name);
    } else if (!creep.spawning && stops.length > 0) {
      const goal = room.getPositionAt(stops[0].x, stops[0].y);
      if (creep.pos.isNearTo(goal)) stops.shift();
      else creep.moveTo(goal, { range: 1, maxRooms: 1, swampCost: 1, reusePath: 50 });
    }
    return stops;
  });
}

module.exports = { overrunTheTick, reachableFromExits, reportSites, tour };
