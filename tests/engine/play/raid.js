/* global EVENT_OBJECT_DESTROYED, FIND_EXIT, FIND_HOSTILE_CREEPS, FIND_STRUCTURES, Game, Memory, PathFinder, WORK */
// Runs in the sandbox, as the attackers' main module. `Memory.fronts` has the places to attack, each
// with its `target` and the `tiles` for the creeps. They take turns, for `Memory.ticksPerFront` ticks each.
// `Memory.heldFor` is the ticks that passed until the attackers could walk to the storage.

const BLOCKED = 255;
/** The path cost of a barrier is 1 for this many hits. */
const HITS_PER_STEP = 5000;
/** What `rangedMassAttack` deals at each range, where `rangedAttack` deals 10. */
const MASS_DAMAGE = [10, 10, 4, 1];

const isBarrier = ({ structureType }) => ["rampart", "constructedWall"].includes(structureType);
const barrierAt = (pos) => pos.lookFor("structure").find(isBarrier);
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
  for (const { x, y } of room.find(FIND_EXIT)) costs.set(x, y, BLOCKED);
  return costs;
}

/** The way to the storage, where only barriers hinder, each by `costOf` it, and the `creeps` off them. */
function wayIn({ pos, room }, costOf, creeps = []) {
  const costs = new PathFinder.CostMatrix();
  const all = room.find(FIND_STRUCTURES);
  for (const each of all) if (each.structureType === "road") costs.set(each.pos.x, each.pos.y, 1);
  for (const each of creeps) costs.set(each.pos.x, each.pos.y, BLOCKED - 1);
  for (const each of all.filter(isBarrier)) costs.set(each.pos.x, each.pos.y, costOf(each));
  const options = { maxRooms: 1, maxOps: 10000, swampCost: 1, roomCallback: () => costs };
  return PathFinder.search(pos, { pos: room.storage.pos, range: 1 }, options);
}

/** The next tile on the way through the fewest hits, and round a defender who stands in a gap. */
function nextTileIn(creep) {
  const costOf = ({ hits }) => Math.min(2 + Math.floor(hits / HITS_PER_STEP), BLOCKED - 2);
  return wayIn(creep, costOf, creep.room.find(FIND_HOSTILE_CREEPS)).path[0];
}

/** Shoots at all ramparts in range where that deals more, and else at the front or the weakest behind it. */
function shoot(creep, front) {
  const barriers = creep.pos.findInRange(FIND_STRUCTURES, 3).filter(isBarrier);
  const massDamage = barriers
    .filter(({ structureType }) => structureType === "rampart")
    .reduce((sum, each) => sum + MASS_DAMAGE[creep.pos.getRangeTo(each)], 0);
  const [behind] = barriers
    .filter(({ pos }) => pos.isNearTo(front))
    .sort((a, b) => a.hits - b.hits);
  if (barrierAt(front) && massDamage > MASS_DAMAGE[0]) creep.rangedMassAttack();
  else creep.rangedAttack(barrierAt(front) || behind);
}

/** A pair walks to its front. Once that has fallen, it digs on toward the storage. */
function dig([leader, healer], front, stand) {
  if (!barrierAt(front)) Memory.isInside = true;
  const target = Memory.isInside ? nextTileIn(leader) : front;
  const barrier = barrierAt(target);
  const isAtWork = !!barrier && leader.pos.isNearTo(barrier);
  const areTogether = leader.pos.isNearTo(healer);
  const options = { maxRooms: 1, ignoreCreeps: true };
  if (isAtWork) leader.dismantle(barrier);
  else if (areTogether && Memory.isInside) leader.move(leader.pos.getDirectionTo(target));
  else if (areTogether) leader.moveTo(stand, { ...options, reusePath: 20, costCallback });
  if (!isAtWork || !areTogether) healer.moveTo(leader, { ...options, reusePath: 0 });
}

/** Heals the most hurt, and while none is, the one that the towers are nearest to. */
function heal(creep, squad) {
  const [tower] = towersIn(creep.room);
  const rangeOf = ({ pos }) => (tower ? pos.getRangeTo(tower) : 0);
  const near = squad.filter((each) => creep.pos.isNearTo(each));
  creep.heal(near.sort((a, b) => a.hits - b.hits || rangeOf(a) - rangeOf(b))[0]);
}

module.exports.loop = () => {
  const squad = Object.values(Game.creeps).sort((a, b) => a.name.localeCompare(b.name));
  const [leader] = squad;
  if (squad.length < 2 || Memory.heldFor) return;
  Memory.ticks = (Memory.ticks || 0) + 1;
  const hasBroken = leader.room.getEventLog().some(({ event }) => event === EVENT_OBJECT_DESTROYED);
  if (hasBroken && !wayIn(leader, () => BLOCKED).incomplete) Memory.heldFor = Memory.ticks;

  const turn = Math.floor((Memory.attacked || 0) / Memory.ticksPerFront);
  const { target, tiles } = Memory.fronts[turn % Memory.fronts.length];
  const [front, stand] = [target, tiles[0]].map(({ x, y }) => leader.room.getPositionAt(x, y));
  if (leader.pos.isNearTo(front) && !Memory.isInside) Memory.attacked = (Memory.attacked || 0) + 1;
  if (leader.getActiveBodyparts(WORK) > 0) dig(squad, front, stand);
  else for (const creep of squad) shoot(creep, front);
  for (const creep of squad) heal(creep, squad);
};
