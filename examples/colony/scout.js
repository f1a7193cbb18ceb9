/** A side of a room is the game's `FIND_EXIT_TOP` or the like: 1, 3, 5 or 7. */
const opposite = (side) => (side + 4) % 8;

/** Steps into each room next to its home. `tendRooms` remembers what it sees, and plans mines there. */
function scout(creep) {
  const { memory, room } = creep;
  memory.sides = memory.sides || Object.keys(Game.map.describeExits(memory.home)).map(Number);
  if (room.name !== memory.home && memory.wayHome === undefined)
    memory.wayHome = opposite(memory.sides.shift());
  if (room.name === memory.home) delete memory.wayHome;
  const side = memory.wayHome || memory.sides[0];
  if (!side) return creep.suicide();
  creep.moveTo(creep.pos.findClosestByRange(side), { maxRooms: 1, reusePath: 50 });
}

module.exports = { scout };
