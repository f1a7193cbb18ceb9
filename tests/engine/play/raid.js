/* global FIND_EXIT, FIND_STRUCTURES, Game, Memory, WORK */
// Runs in the sandbox, as the attackers' main module. `Memory.fronts` has the places to attack, each
// with its `target` and the `tiles` for the creeps. They take turns, for `Memory.ticksPerFront` ticks each.

const isBarrier = ({ structureType }) => ["rampart", "constructedWall"].includes(structureType);
const towersIn = (room) =>
  room.find(FIND_STRUCTURES).filter(({ structureType }) => structureType === "tower");

/** A way keeps off the exits, and away from the towers. */
function costCallback(name, costs) {
  const room = Game.rooms[name];
  const terrain = room.getTerrain();
  for (const { pos } of towersIn(room)) {
    for (let y = Math.max(pos.y - 8, 0); y <= Math.min(pos.y + 8, 49); y++) {
      for (let x = Math.max(pos.x - 8, 0); x <= Math.min(pos.x + 8, 49); x++)
        if (terrain.get(x, y) !== 1 && costs.get(x, y) < 200) costs.set(x, y, costs.get(x, y) + 3);
    }
  }
  for (const { x, y } of room.find(FIND_EXIT)) costs.set(x, y, 255);
  return costs;
}

/** The front's own barrier, and once that has fallen the weakest behind it. */
function strike(creep, front) {
  const range = creep.getActiveBodyparts(WORK) > 0 ? 1 : 3;
  const [target] = creep.pos
    .findInRange(FIND_STRUCTURES, range)
    .filter((each) => isBarrier(each) && each.pos.isNearTo(front))
    .sort((a, b) => a.pos.getRangeTo(front) - b.pos.getRangeTo(front) || a.hits - b.hits);
  if (!target) return;
  creep.dismantle(target);
  creep.rangedAttack(target);
}

/** Heals the most hurt, and while none is, the one that the towers are nearest to. */
function heal(creep, squad) {
  const [tower] = towersIn(creep.room);
  const rangeOf = ({ pos }) => pos.getRangeTo(tower);
  const near = squad.filter((each) => creep.pos.isNearTo(each));
  creep.heal(near.sort((a, b) => a.hits - b.hits || rangeOf(a) - rangeOf(b))[0]);
}

module.exports.loop = () => {
  const squad = Object.values(Game.creeps).sort((a, b) => a.name.localeCompare(b.name));
  const [leader, healer] = squad;
  if (!healer) return;
  const turn = Math.floor((Memory.attacked || 0) / Memory.ticksPerFront);
  const { target, tiles } = Memory.fronts[turn % Memory.fronts.length];
  const [front, first] = [target, tiles[0]].map(({ x, y }) => leader.room.getPositionAt(x, y));

  // A 2×2 stays where it is. A pair steps into the gap that it has made.
  const goal = front.lookFor("structure").some(isBarrier) ? first : front;
  if (leader.pos.isEqualTo(goal)) Memory.attacked = (Memory.attacked || 0) + 1;
  else if (tiles.length === 2) {
    if (leader.pos.isNearTo(healer))
      leader.moveTo(goal, { maxRooms: 1, ignoreCreeps: true, reusePath: 20, costCallback });
    healer.moveTo(leader, { maxRooms: 1, ignoreCreeps: true, reusePath: 0 });
  }
  for (const creep of squad) {
    heal(creep, squad);
    strike(creep, front);
  }
};
